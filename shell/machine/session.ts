import { Speaker } from "../audio/speaker";
import { fetchIncludes, programIdOf } from "../program/program";
import { StoredNumbers } from "../program/stored-numbers";
import { Display } from "./display";
import { loadCore } from "./load-core";
import {
  Machine,
  type Fault,
  type FrameInput,
  type FrameReport,
  type Launch,
  type Settings,
} from "./machine";

interface Lender {
  newCanvas: () => HTMLCanvasElement;
  /** The canvas is new or has another size, and must be painted. */
  repaint: () => void;
  onStorageRefused: () => void;
}

/** A machine, and what the browser lends it: a canvas, a speaker, storage and the network. */
export class Session {
  readonly speaker = new Speaker();
  readonly display: Display;
  readonly #onStorageRefused: () => void;
  #numbers: StoredNumbers | undefined;

  /** It lasts until `closed`. */
  static async open(lender: Lender, closed: AbortSignal): Promise<Session> {
    const core = await loadCore();
    closed.throwIfAborted();
    return new Session(new Machine(core), lender, closed);
  }

  private constructor(
    readonly machine: Machine,
    { newCanvas, repaint, onStorageRefused }: Lender,
    signal: AbortSignal,
  ) {
    this.#onStorageRefused = onStorageRefused;
    this.display = new Display(machine, newCanvas, repaint);
    addEventListener("storage", (event) => this.#numbers?.defendMaximum(event), { signal });
    signal.addEventListener("abort", () => {
      this.speaker.close();
      this.display.close();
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
      if (!program?.base || missingFiles.length === 0) return fault;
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
    this.#store(report);
    return report;
  }

  /**
   * Runs one frame in silence, whatever the speed, and even if the debugger has paused. `hasStopped`
   * tells of a breakpoint, or a replay's end.
   */
  stepFrame(input: FrameInput, isDebugging: boolean): { report: FrameReport; hasStopped: boolean } {
    const { overlay } = this.machine;
    if (isDebugging) overlay.setPaused(false);
    const report = this.machine.stepWholeFrame(input);
    const hasStopped = overlay.paused;
    if (isDebugging) overlay.setPaused(true);
    this.#store(report);
    return { report, hasStopped };
  }

  #store({ stores }: FrameReport): void {
    for (const { name, value, max } of stores) {
      if (!this.#numbers?.store({ name, value, max: max === 1 })) this.#onStorageRefused();
    }
  }

  #numbersOf(programId: string): StoredNumbers {
    return this.#numbers?.programId === programId ? this.#numbers : new StoredNumbers(programId);
  }
}
