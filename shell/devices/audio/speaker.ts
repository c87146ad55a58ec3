import { assetUrl } from "../../base/assets";
import { preference } from "../preferences";
import { PROCESSOR_NAME, type WorkletMessage } from "./protocol";

/** Milliseconds of silence after which the sound device is released, to save power. */
const IDLE_TIME = 1000;
/** Milliseconds between checks that a context which should be playing is. */
const CHECK_TIME = 2000;

const SAMPLE_NOTE = { hertz: 660, seconds: 0.12, level: 0.25 };

/** For the volume in Settings. The ear hears the square as even steps. */
export const chosenGain = () => (preference("volume") / 100) ** 2;

/**
 * The way out to Web Audio. Without Web Audio, the console plays on in silence. A context that is
 * suspended is resumed, and one that has closed, stalled or lost its device is replaced.
 */
export class Speaker {
  #context: AudioContext | undefined;
  #node: AudioWorkletNode | undefined;
  #listeners = new AbortController();
  #unlocked = false;
  #wanted = false;
  #timer: number | undefined;

  /** Loads the worklet ahead of the first key, so that the first note is not lost. */
  async open(onUnavailable: () => void = ignore): Promise<void> {
    if (this.#context) return;
    // Otherwise an iPhone takes the game for a ring tone, which its silent switch mutes.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession?.type === "auto") audioSession.type = "playback";
    let context: AudioContext | undefined;
    try {
      context = this.#context = new AudioContext({ latencyHint: "interactive" });
      await context.audioWorklet.addModule(assetUrl("nova-audio-worklet.js"));
      if (context === this.#context) this.#connect(context);
    } catch {
      if (context === this.#context) onUnavailable();
    }
  }

  /** Call from a key or a click: browsers allow sound only after one. */
  unlock(): void {
    if (this.sampleRate !== undefined) return;
    this.#unlocked = true;
    this.#update();
  }

  /** Whether frames are coming and should be heard. */
  setWanted(wanted: boolean): void {
    if (wanted === this.#wanted) return;
    if (!wanted) this.#endStream();
    this.#wanted = wanted;
    this.#update();
  }

  /** The rate at which to render sound, or undefined while none would be heard. */
  get sampleRate(): number | undefined {
    const heard = this.#unlocked && this.#wanted && this.#context?.state === "running";
    return heard ? this.#node?.context.sampleRate : undefined;
  }

  /** Plays one frame's samples, and takes their buffer. */
  play(samples: Float32Array): void {
    const gain = chosenGain();
    samples.forEach((sample, index) => (samples[index] = sample * gain));
    this.#node?.port.postMessage(samples, [samples.buffer]);
  }

  /** While no frames are coming, plays a note by which to judge the volume. */
  playSample(): void {
    const context = this.#context;
    if (!context || this.#wanted) return;
    const { hertz, seconds, level } = SAMPLE_NOTE;
    const length = Math.round(seconds * context.sampleRate);
    const wave = (index: number) => Math.sin((2 * Math.PI * hertz * index) / context.sampleRate);
    context.resume().catch(ignore);
    this.play(Float32Array.from({ length }, (_, at) => level * (1 - at / length) * wave(at)));
    this.#endStream();
    this.#update();
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#listeners.abort();
    this.#node?.port.close();
    this.#context?.close().catch(ignore);
    this.#context = this.#node = undefined;
  }

  #connect(context: AudioContext): void {
    this.#node = new AudioWorkletNode(context, PROCESSOR_NAME, {
      numberOfInputs: 0,
      outputChannelCount: [1],
    });
    this.#node.connect(context.destination);

    const { signal } = (this.#listeners = new AbortController());
    const onStateChange = () => {
      if (context.state !== "running") this.#endStream();
      this.#update();
    };
    context.addEventListener("statechange", onStateChange, { signal });
    // A context keeps the sample rate of its first device, which the next may not have.
    const devices = navigator.mediaDevices as MediaDevices | undefined;
    devices?.addEventListener("devicechange", this.#renew, { signal });
    this.#update();
  }

  readonly #renew = (): void => {
    this.close();
    void this.open();
  };

  /** The queue starts afresh with the next samples, so that no delay is carried over. */
  #endStream(): void {
    this.#node?.port.postMessage("stop" satisfies WorkletMessage);
  }

  #update(): void {
    const context = this.#context;
    if (!context || !this.#node) return;
    clearTimeout(this.#timer);
    if (!this.#unlocked || !this.#wanted) {
      this.#timer = setTimeout(() => void context.suspend().catch(ignore), IDLE_TIME);
    } else if (context.state === "closed") {
      this.#renew();
    } else {
      if (context.state !== "running") context.resume().catch(ignore);
      const { state, currentTime } = context;
      this.#timer = setTimeout(() => {
        if (state === "running" && context.currentTime === currentTime) this.#renew();
        else this.#update();
      }, CHECK_TIME);
    }
  }
}

/** A context that is closing or has no device refuses every change. The next check tries again. */
function ignore(): void {
  return;
}
