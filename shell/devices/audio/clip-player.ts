/** Seconds of sound that are kept ready, so that a busy page leaves no gap. */
const LEAD_TIME = 0.4;
const START_DELAY = 0.03;
/** A sound that is cut off at once clicks. */
const FADE_TIME = 0.01;
const REFILL_MS = 50;

export interface Clip {
  /** The next samples, or none at its end. */
  take(): Float32Array<ArrayBuffer>;
  /** Called once, whether it has been played out or stopped. */
  ended(): void;
}

/** Plays one sound at a time, apart from any game. Unlike the Speaker, it makes its sound ahead. */
export class ClipPlayer {
  #context: AudioContext | undefined;
  #stop: (() => void) | undefined;
  #rest: number | undefined;

  /** Call from a key or a click. `begin` is given the sample rate. */
  play(gain: number, begin: (sampleRate: number) => Clip): void {
    this.stop();
    clearTimeout(this.#rest);
    const context = (this.#context ??= new AudioContext({ latencyHint: "interactive" }));
    const { sampleRate } = context;
    const clip = begin(sampleRate);
    const output = new GainNode(context, { gain });
    output.connect(context.destination);

    // Counted in samples, so that the pieces join exactly.
    let next = 0;
    const refill = () => {
      const now = context.currentTime;
      while (next / sampleRate < now + LEAD_TIME) {
        const samples = clip.take();
        if (samples.length === 0) break;
        if (next / sampleRate <= now)
          next = Math.ceil((context.currentTime + START_DELAY) * sampleRate);
        const buffer = new AudioBuffer({ length: samples.length, sampleRate });
        buffer.copyToChannel(samples, 0);
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(output);
        source.start(next / sampleRate);
        next += samples.length;
      }
      if (next / sampleRate <= now) this.stop();
    };
    const timer = setInterval(refill, REFILL_MS);
    this.#stop = () => {
      clearInterval(timer);
      output.gain.setTargetAtTime(0, context.currentTime, FADE_TIME);
      clip.ended();
    };
    refill();
  }

  stop(): void {
    const stop = this.#stop;
    if (!stop) return;
    this.#stop = undefined;
    stop();
    // An idle context keeps the sound device awake, and the next may be for another device.
    this.#rest = setTimeout(() => {
      void this.#context?.close();
      this.#context = undefined;
    }, 2000);
  }
}
