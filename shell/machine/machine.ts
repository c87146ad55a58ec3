import type { Core } from "nova-core";
import { Overlay } from "../debugger/overlay";
import { Problem } from "../problem";
import type { Program } from "../program/program";
import type { Fault, Probes } from "../public";
import { Bridge } from "./bridge";
import { States } from "./states";

export interface Launch {
  /** Without one, the console switches on empty. */
  program?: Program;
  /** Whether the program runs from the Ready prompt, where it can be stopped, listed and changed. */
  atPrompt: boolean;
  /** A save or a replay to start from, in place of a program. */
  state?: Uint8Array;
}

export interface Settings {
  seed: number;
  speed: "full" | "original";
  /** What `RECALL("lesson")` gives, or 0 for an ordinary run. */
  lesson: number;
}

export interface FrameInput {
  keyButtons: number;
  padButtons: number;
  swipeButtons: number;
  keys: Uint8Array;
  /** What `PREFERS` tells, in the bits of core/console/input.h. */
  preferences: number;
}

export type { Fault };

export interface Refusal {
  fault: Fault;
  /** The paths of included files that the host has not supplied. */
  missingFiles: string[];
}

/** In frames. At the end, `verdict` is a sentence on whether it ended as recorded. */
export interface ReplayProgress {
  played: number;
  length: number;
  verdict: string;
}

export interface FrameReport {
  /** "typing" is at the prompt or at an INPUT. A program that has a prompt never ends. */
  status: "running" | "typing" | "ended";
  /** Whether an error still stands. `newFault` is there only in the frame in which it happened. */
  hasFault: 0 | 1;
  newFault?: Fault;
  stores: { name: string; value: number; max: 0 | 1 }[];
  /** Whether the run has been rewound, slowed, loaded or edited, and so stores nothing. */
  tampered: 0 | 1;
  slow: 0 | 1;
  replay?: ReplayProgress;
}

/** One instance of the WebAssembly core, in TypeScript's terms. */
export class Machine {
  readonly overlay: Overlay;
  readonly states: States;
  readonly bridge: Bridge;
  readonly #core: Core;

  constructor(core: Core) {
    this.#core = core;
    this.bridge = new Bridge(core);
    this.overlay = new Overlay(this.bridge);
    this.states = new States(this.bridge);
  }

  openDisplay(canvas: HTMLCanvasElement): void {
    this.#core.canvas = canvas;
    const error = this.bridge.text(this.#core._nova_open_display());
    if (error) throw new Problem("Could not start the console", `It cannot draw here: ${error}`);
  }

  closeDisplay(): void {
    this.#core._nova_close_display();
  }

  /** In device pixels. */
  resize(width: number, height: number): void {
    this.#core._nova_resize(width, height);
  }

  /** Shows the current frame. Returns its left, top, width and height on the canvas, from 0 to 1. */
  present(): Float32Array {
    return new Float32Array(this.bridge.bytes(this.#core._nova_present()).buffer);
  }

  boot(
    { program, atPrompt }: Launch,
    { seed, speed, lesson }: Settings,
    stored: Map<string, number>,
  ): Refusal | null {
    for (const [path, bytes] of program?.files ?? []) {
      this.bridge.pass(path, bytes);
      this.#core._nova_add_file();
    }
    for (const [name, value] of stored) {
      this.bridge.pass(name);
      this.#core._nova_add_stored_number(value);
    }
    this.bridge.pass(program?.main ?? "");
    const reply = this.#core._nova_boot(atPrompt, seed, speed === "original", lesson);
    return this.bridge.json(reply) as Refusal | null;
  }

  setSpeed(speed: Settings["speed"]): void {
    this.#core._nova_set_speed(speed === "original");
  }

  /** Goes from any slower speed to the normal one, or else to half. Returns whether it is slow. */
  toggleSlowMotion(): boolean {
    const wasSlow = this.#core._nova_exchange_rate(0.5) < 1;
    if (wasSlow) this.#core._nova_exchange_rate(1);
    return !wasSlow;
  }

  /** A sixtieth of a second. Without a `sampleRate`, no sound is made. */
  step(input: FrameInput, sampleRate = 0): FrameReport {
    const { keyButtons, padButtons, swipeButtons, keys, preferences } = input;
    this.bridge.pass(keys);
    return this.bridge.json(
      this.#core._nova_step(keyButtons, padButtons, swipeButtons, sampleRate, preferences),
    ) as FrameReport;
  }

  /** One frame, even in slow motion. */
  stepWholeFrame(input: FrameInput): FrameReport {
    const rate = this.#core._nova_exchange_rate(1);
    const report = this.step(input);
    this.#core._nova_exchange_rate(rate);
    return report;
  }

  /** A structured program has none, even if it was asked to run at the prompt. */
  get hasPrompt(): boolean {
    return this.#core._nova_has_prompt() === 1;
  }

  /** The samples of the last step. There are none while the debugger pauses or hurries. */
  sound(): Float32Array {
    return new Float32Array(this.bridge.bytes(this.#core._nova_sound()).buffer);
  }

  paste(text: string): void {
    this.bridge.pass(text);
    this.#core._nova_paste();
  }

  /** Whether `text`, if pasted now, should run as an opened file does. */
  isProgram(text: string): boolean {
    this.bridge.pass(text);
    return this.#core._nova_is_program() === 1;
  }

  listing(): string {
    return this.bridge.text(this.#core._nova_listing());
  }

  screenText(): string {
    return this.bridge.text(this.#core._nova_screen_text());
  }

  probes(): Probes {
    return this.bridge.json(this.#core._nova_probes()) as Probes;
  }
}
