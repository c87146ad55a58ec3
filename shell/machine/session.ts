import { Speaker } from "../audio/speaker";
import { fetchIncludes, programIdOf } from "../program/program";
import { StoredNumbers } from "../program/stored-numbers";
import { watchDevicePixels } from "./device-pixels";
import { loadCore } from "./load-core";
import {
  Machine,
  type Fault,
  type FrameInput,
  type FrameReport,
  type Launch,
  type Settings,
} from "./machine";

/** A machine, and what the browser lends it: a canvas, a speaker, storage and the network. */
export class Session {
  readonly speaker = new Speaker();
  readonly #closed = new AbortController();
  readonly #onStorageRefused: () => void;
  #numbers: StoredNumbers | undefined;

  static async open(canvas: HTMLCanvasElement, onStorageRefused: () => void): Promise<Session> {
    return new Session(new Machine(await loadCore(canvas)), canvas, onStorageRefused);
  }

  private constructor(
    readonly machine: Machine,
    canvas: HTMLCanvasElement,
    onStorageRefused: () => void,
  ) {
    this.#onStorageRefused = onStorageRefused;
    const { signal } = this.#closed;
    machine.openDisplay();
    watchDevicePixels(canvas, signal, (width, height) => {
      machine.resize(width, height);
    });
    // Cancelling the loss of a WebGL context asks the browser for a new one.
    canvas.addEventListener(
      "webglcontextlost",
      (event) => {
        event.preventDefault();
      },
      { signal },
    );
    canvas.addEventListener(
      "webglcontextrestored",
      () => {
        machine.openDisplay();
      },
      { signal },
    );
    addEventListener("storage", (event) => this.#numbers?.defendMaximum(event), { signal });
    signal.addEventListener("abort", () => {
      // Browsers allow few contexts, and count one until it is collected.
      const context = canvas.getContext("webgl");
      machine.closeDisplay();
      context?.getExtension("WEBGL_lose_context")?.loseContext();
      canvas.remove();
    });
  }

  /**
   * Switches on afresh, fetching included files as the compiler asks for them. If the program is
   * refused, returns why, and the machine goes on as it was.
   */
  async boot(
    launch: Launch,
    settings: Settings,
    superseded: AbortSignal,
  ): Promise<Fault | undefined> {
    const { program } = launch;
    const numbers = this.#numbersOf(programIdOf(launch));
    for (;;) {
      superseded.throwIfAborted();
      const refusal = this.machine.boot(launch, settings, numbers.all());
      if (!refusal) break;
      const { fault, missingFiles } = refusal;
      if (!program || missingFiles.length === 0) return fault;
      try {
        await fetchIncludes(program, missingFiles);
      } catch (error) {
        return { ...fault, hint: error instanceof Error ? error.message : fault.hint };
      }
    }
    this.#numbers = numbers;
    return undefined;
  }

  /** A loaded game may be another program's, and then stores under that one's name. */
  storeAs(programId: string): void {
    this.#numbers = this.#numbersOf(programId);
  }

  runFrame(input: FrameInput): FrameReport {
    const report = this.machine.step(input, this.speaker.sampleRate);
    const samples = this.machine.sound();
    if (samples.length > 0) this.speaker.play(samples);
    for (const { name, value, max } of report.stores) {
      if (!this.#numbers?.store({ name, value, max: max === 1 })) this.#onStorageRefused();
    }
    return report;
  }

  close(): void {
    this.#closed.abort();
    this.speaker.close();
  }

  #numbersOf(programId: string): StoredNumbers {
    return this.#numbers?.programId === programId ? this.#numbers : new StoredNumbers(programId);
  }
}
