import { assetUrl } from "../assets";
import { PROCESSOR_NAME, type WorkletMessage } from "./protocol";

/** Milliseconds of silence after which the sound device is released, to save power. */
const IDLE_TIME = 1000;

/** The way out to Web Audio. Without Web Audio, the console plays on in silence. */
export class Speaker {
  #context: AudioContext | undefined;
  #node: AudioWorkletNode | undefined;
  #unlocked = false;
  #wanted = false;
  #idleTimer: number | undefined;

  /** Loads the worklet ahead of the first key, so that the first note is not lost. */
  async open(onUnavailable: () => void): Promise<void> {
    if (this.#context) return;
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
    this.#unlocked = true;
    this.#update();
  }

  /** Whether frames are coming and should be heard. */
  setWanted(wanted: boolean): void {
    if (this.#wanted && !wanted) this.#node?.port.postMessage("stop" satisfies WorkletMessage);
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
    this.#node?.port.postMessage(samples, [samples.buffer]);
  }

  close(): void {
    clearTimeout(this.#idleTimer);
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
    this.#update();
  }

  #update(): void {
    const context = this.#context;
    if (!context) return;
    clearTimeout(this.#idleTimer);
    if (!this.#unlocked || !this.#wanted) {
      this.#idleTimer = setTimeout(() => void context.suspend().catch(ignore), IDLE_TIME);
    } else if (context.state !== "running") {
      context.resume().catch(ignore);
    }
  }
}

/** A context that is closing or has no device refuses every change. The next key tries again. */
function ignore(): void {
  return;
}
