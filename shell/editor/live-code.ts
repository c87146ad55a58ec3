import type { Bridge } from "../machine/bridge";
import type { Fault } from "../machine/machine";
import type { Sources } from "../program/running-program";

export interface Findings {
  errors: Fault[];
  warnings: Fault[];
  /** Included files that do not exist. */
  missingFiles: string[];
}

export interface SwapReport {
  /** Why the new code needs a restart. Nothing has changed then. */
  refusal?: string;
  /** The parts of the change that do not take effect at once. */
  notes: Fault[];
}

export interface RunStatus {
  /** Changes whenever the code does. */
  checksum: string;
  /** 0 once the program has ended, and there is nothing to keep or go back to. */
  underWay: 0 | 1;
  /** Whether recorded moves are being played again. */
  retaking: 0 | 1;
  /** The run's own error, or what looks like an endless loop. */
  trouble?: Fault;
  beforeTrouble: 0 | 1;
}

/** What the core does for the editor. web/api/editor.cpp is the other side. */
export class LiveCode {
  constructor(readonly bridge: Bridge) {}

  /** A file in any encoding, as the compiler reads it. */
  decode(file: Uint8Array | string): string {
    this.bridge.pass(file);
    return this.bridge.text(this.bridge.core._nova_decode());
  }

  check(sources: Sources): Findings {
    this.#pass(sources);
    return this.bridge.json(this.bridge.core._nova_check()) as Findings;
  }

  swap(sources: Sources): SwapReport {
    this.#pass(sources);
    return this.bridge.json(this.bridge.core._nova_swap()) as SwapReport;
  }

  status(): RunStatus {
    return this.bridge.json(this.bridge.core._nova_run_status()) as RunStatus;
  }

  /** Plays the last `frames` again, with their recorded input. */
  retake(frames: number): void {
    this.bridge.core._nova_retake(frames);
  }

  goBeforeTrouble(): void {
    this.bridge.core._nova_go_before_trouble();
  }

  #pass({ main, files }: Sources): void {
    for (const [path, text] of files) {
      this.bridge.pass(path, text);
      this.bridge.core._nova_add_file();
    }
    this.bridge.pass(main);
  }
}
