/** Seconds of sound that wait ahead of a new frame's samples: enough for a late frame. */
const SHORTEST_LEAD = 0.03;
/** Each gap lengthens the lead, up to a limit, and each frame without one shortens it again. */
const LONGEST_LEAD = 0.1;
const LEAD_PER_GAP = 0.015;
const LEAD_RECOVERY_PER_FRAME = 0.001 / 60;
/** A backlog this far over the lead, as after a stalled device, is thrown away. */
const MAX_BACKLOG = 0.08;
/** A device starts unevenly, so for this many frames any backlog is skipped and not worked off. */
const SETTLING_FRAMES = 30;
/** The change of speed for each second that the delay is off, and its limit: 7 cents of pitch. */
const STEERING = 0.25;
const MAX_CORRECTION = 0.004;
const SMOOTHING = 0.02;
/** Without samples the output decays, since a jump to zero would click. */
const DECAY = 0.99;
const INAUDIBLE = 1e-5;

export interface QueueReport {
  /** Seconds that a frame's sound waits in the queue, smoothed. */
  delay: number;
  /** How often the queue has run dry or overflowed. */
  gaps: number;
}

/**
 * Carries samples from the display's clock to the sound card's. The two drift apart, so the queue
 * plays very slightly fast or slow to hold its delay steady.
 */
export class SampleQueue {
  readonly #sampleRate: number;
  readonly #ring: Float32Array;
  #written = 0;
  /** Falls between samples. */
  #position = 0;
  #speed = 1;
  /** Samples of silence still to play before the ring's. */
  #silence = 0;
  #flowing = false;
  #framesSinceStart = 0;
  #lastSample = 0;
  #lead = SHORTEST_LEAD;
  #delay = SHORTEST_LEAD;
  #gaps = 0;

  constructor(sampleRate: number) {
    this.#sampleRate = sampleRate;
    this.#ring = new Float32Array(Math.ceil(sampleRate / 2));
  }

  /** Adds one frame's samples. */
  push(samples: Float32Array): void {
    const lead = Math.round(this.#lead * this.#sampleRate);
    if (this.#flowing && this.#queued() > lead + MAX_BACKLOG * this.#sampleRate) {
      this.#gaps++;
      this.#flowing = false;
    }
    if (!this.#flowing) {
      this.#flowing = true;
      this.#framesSinceStart = 0;
      this.#position = this.#written;
      this.#silence = lead;
      this.#delay = this.#lead;
    }
    // Frames that catch up after a stall come in a burst, and take the place of the silence.
    this.#silence = Math.max(0, Math.min(this.#silence, lead - this.#queued()));
    if (this.#framesSinceStart++ < SETTLING_FRAMES && this.#queued() > lead + samples.length) {
      this.#position = this.#written - lead;
    }
    this.#steer((this.#silence + this.#queued()) / this.#sampleRate);
    for (const sample of samples) this.#ring[this.#written++ % this.#ring.length] = sample;
  }

  pull(output: Float32Array): void {
    for (let index = 0; index < output.length; index++) {
      output[index] = this.#lastSample = this.#next();
    }
  }

  /** The stream ends on purpose, so running dry is no gap. */
  stop(): void {
    this.#flowing = false;
  }

  report(): QueueReport {
    return { delay: this.#delay, gaps: this.#gaps };
  }

  #queued(): number {
    return this.#written - this.#position;
  }

  #steer(delay: number): void {
    this.#delay += (delay - this.#delay) * SMOOTHING;
    this.#lead = Math.max(SHORTEST_LEAD, this.#lead - LEAD_RECOVERY_PER_FRAME);
    const correction = (this.#delay - this.#lead) * STEERING;
    this.#speed = 1 + Math.max(-MAX_CORRECTION, Math.min(correction, MAX_CORRECTION));
  }

  #next(): number {
    if (this.#silence > 0) {
      this.#silence--;
    } else if (this.#queued() > 2) {
      const sample = this.#interpolate();
      this.#position += this.#speed;
      return sample;
    } else if (this.#flowing) {
      this.#flowing = false;
      this.#gaps++;
      this.#lead = Math.min(this.#lead + LEAD_PER_GAP, LONGEST_LEAD);
    }
    return Math.abs(this.#lastSample) < INAUDIBLE ? 0 : this.#lastSample * DECAY;
  }

  /** Catmull-Rom. A straight line would dull the treble by an amount that wavers. */
  #interpolate(): number {
    const index = Math.floor(this.#position);
    const t = this.#position - index;
    const a = this.#at(index - 1);
    const b = this.#at(index);
    const c = this.#at(index + 1);
    const d = this.#at(index + 2);
    return b + (t / 2) * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  }

  #at(index: number): number {
    return this.#ring[index % this.#ring.length] ?? 0;
  }
}
