import type { Core } from "nova-core";
import { Problem } from "../problem";
import type { Program } from "../program/program";

export interface Launch {
  /** Without one, the console switches on empty. */
  program?: Program;
  /** Whether the program runs from the Ready prompt, where it can be stopped, listed and changed. */
  atPrompt: boolean;
}

export interface Settings {
  seed: number;
  speed: "full" | "original";
}

export interface FrameInput {
  keyButtons: number;
  padButtons: number;
  swipeButtons: number;
  keys: Uint8Array;
}

/** An error. Lines and columns count from 1, and are 0 where they do not apply. */
export interface Fault {
  message: string;
  hint: string;
  file: string;
  line: number;
  column: number;
  sourceLine: string;
}

export interface Refusal {
  fault: Fault;
  /** The paths of included files that the host has not supplied. */
  missingFiles: string[];
}

export interface FrameReport {
  /** "typing" is at the prompt or at an INPUT. A program that has a prompt never ends. */
  status: "running" | "typing" | "ended";
  /** Whether an error still stands. `newFault` is there only in the frame in which it happened. */
  hasFault: 0 | 1;
  newFault?: Fault;
  stores: { name: string; value: number; max: 0 | 1 }[];
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** One instance of the WebAssembly core, in TypeScript's terms. */
export class Machine {
  readonly #core: Core;

  constructor(core: Core) {
    this.#core = core;
  }

  /** Opens the display, or opens it anew after its context was lost. */
  openDisplay(): void {
    const error = this.#text(this.#core._nova_open_display());
    if (error) throw new Problem("Could not start the console", `It cannot draw here: ${error}`);
  }

  closeDisplay(): void {
    this.#core._nova_close_display();
  }

  /** In device pixels. */
  resize(width: number, height: number): void {
    this.#core._nova_resize(width, height);
  }

  /** Shows the current frame, and returns its aspect ratio. */
  present(): number {
    return this.#core._nova_present();
  }

  boot(
    { program, atPrompt }: Launch,
    settings: Settings,
    stored: Map<string, number>,
  ): Refusal | null {
    for (const [path, bytes] of program?.files ?? []) {
      this.#pass(path, bytes);
      this.#core._nova_add_file();
    }
    for (const [name, value] of stored) {
      this.#pass(name);
      this.#core._nova_add_stored_number(value);
    }
    this.#pass(program?.main ?? "");
    const reply = this.#core._nova_boot(atPrompt, settings.seed, settings.speed === "original");
    return this.#json(reply) as Refusal | null;
  }

  setSpeed(speed: Settings["speed"]): void {
    this.#core._nova_set_speed(speed === "original");
  }

  step({ keyButtons, padButtons, swipeButtons, keys }: FrameInput): FrameReport {
    this.#pass(keys);
    return this.#json(this.#core._nova_step(keyButtons, padButtons, swipeButtons)) as FrameReport;
  }

  /** A structured program has none, even if it was asked to run at the prompt. */
  get hasPrompt(): boolean {
    return this.#core._nova_has_prompt() === 1;
  }

  /** The samples of the frame that has just run. */
  renderSound(sampleRate: number): Float32Array {
    return new Float32Array(this.#bytes(this.#core._nova_render_sound(sampleRate)).buffer);
  }

  paste(text: string): void {
    this.#pass(text);
    this.#core._nova_paste();
  }

  listing(): string {
    return this.#text(this.#core._nova_listing());
  }

  screenText(): string {
    return this.#text(this.#core._nova_screen_text());
  }

  probes(): unknown {
    return this.#json(this.#core._nova_probes());
  }

  #pass(...values: (string | Uint8Array)[]): void {
    for (const value of values) {
      const bytes = typeof value === "string" ? encoder.encode(value) : value;
      const address = this.#core._nova_argument(bytes.length);
      this.#core.HEAPU8.set(bytes, address);
    }
  }

  #bytes(reply: number): Uint8Array {
    return this.#core.HEAPU8.slice(reply, reply + this.#core._nova_reply_size());
  }

  #text(reply: number): string {
    return decoder.decode(this.#bytes(reply));
  }

  #json(reply: number): unknown {
    return JSON.parse(this.#text(reply));
  }
}
