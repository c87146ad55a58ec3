// Runs on the audio thread. It ships as its own file, which a strict Content-Security-Policy allows.
import { PROCESSOR_NAME, type WorkletMessage } from "./protocol";
import { SampleQueue } from "./sample-queue";

// The worklet's globals, which TypeScript's DOM library lacks.
declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { readonly port: MessagePort };
declare function registerProcessor(name: string, processor: new () => object): void;

class SpeakerProcessor extends AudioWorkletProcessor {
  readonly #queue = new SampleQueue(sampleRate);

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<WorkletMessage>) => {
      if (data === "stop") this.#queue.stop();
      else if (data === "report") this.port.postMessage(this.#queue.report());
      else this.#queue.push(data);
    };
  }

  process(_inputs: Float32Array[][], outputs: Float32Array[][]): boolean {
    const channel = outputs[0]?.[0];
    if (channel) this.#queue.pull(channel);
    return true;
  }
}

registerProcessor(PROCESSOR_NAME, SpeakerProcessor);
