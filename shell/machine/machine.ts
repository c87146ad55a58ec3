import type { Core } from "nova-core";
import { textOfFile, type Bytes } from "../base/bytes";
import { Problem } from "../base/problem";
import type { Thumbnail } from "../base/thumbnail";
import { mainTextOf, UNNAMED_FILE, type Cartridge, type Sources } from "../cartridge/cartridge";
import type { Findings, Reader } from "../cartridge/resolve";
import type { SaveContents } from "../cartridge/saved-code";
import type { Fault, Probes } from "../public";
import { AuditionPort } from "./audition";
import { Bridge } from "./bridge";
import { InquestPort } from "./inquest";
import { OverlayPort } from "./overlay";
import type {
  Art,
  BootSettings,
  FrameInput,
  FrameReport,
  NamedValue,
  Status,
  SwapReport,
} from "./reports";

type FileList = [path: string, text: string][];

/** The core's name for a listing that has been typed, or typed over. */
const TYPED_LISTING = "program";

function sourcesOf(list: FileList): Sources {
  const [[name, text] = [TYPED_LISTING, ""], ...included] = list;
  const main = name === TYPED_LISTING ? UNNAMED_FILE : name;
  return { main, files: new Map([[main, text], ...included]) };
}

function accepted(reply: unknown): unknown {
  const { refusal } = reply as { refusal?: string };
  if (refusal !== undefined) throw new Problem("Could not open the saved game", refusal);
  return reply;
}

/** One instance of the WebAssembly core, in TypeScript's terms. web/api/ is the other side. */
export class Machine implements Reader {
  readonly overlay: OverlayPort;
  readonly audition: AuditionPort;
  readonly inquest: InquestPort;
  readonly #bridge: Bridge;
  readonly #core: Core;

  constructor(
    core: Core,
    readonly module: WebAssembly.Module,
  ) {
    this.#core = core;
    this.#bridge = new Bridge(core);
    this.overlay = new OverlayPort(this.#bridge);
    this.audition = new AuditionPort(this.#bridge, this.#passSources.bind(this));
    this.inquest = new InquestPort(this.#bridge);
  }

  // Reading files

  decode(file: Uint8Array | string): string | null {
    this.#bridge.pass(typeof file === "string" ? file : (textOfFile(file) ?? file));
    return this.#bridge.json(this.#core._nova_decode()) as string | null;
  }

  check(sources: Parameters<Reader["check"]>[0]): Findings {
    this.#passSources(sources);
    return this.#bridge.json(this.#core._nova_check()) as Findings;
  }

  readState(bytes: Uint8Array): SaveContents {
    this.#bridge.pass(bytes);
    const reply = this.#bridge.json(this.#core._nova_read_state());
    const { kind, hasPrompt, files } = accepted(reply) as {
      kind: string;
      hasPrompt: 0 | 1;
      files: FileList;
    };
    return { ...sourcesOf(files), isReplay: kind === "replay", hasPrompt: hasPrompt === 1 };
  }

  // Starting a run. What is refused leaves the machine as it was.

  /** Gives the fault of a program that is refused. */
  boot(cartridge: Cartridge, settings: BootSettings, values: NamedValue[]): Fault | undefined {
    const { atPrompt } = cartridge;
    const isEmpty = atPrompt && mainTextOf(cartridge) === "";
    this.#passValues(values);
    this.#passSources(isEmpty ? { main: "", files: new Map() } : cartridge);
    const { seed, speed, lesson } = settings;
    const reply = this.#core._nova_boot(atPrompt, seed, speed === "original", lesson);
    return (this.#bridge.json(reply) as { fault: Fault } | null)?.fault;
  }

  /** Goes on from a save, or plays a replay. Throws a Problem if the file is refused. */
  openState(bytes: Uint8Array, helped: boolean): void {
    this.#bridge.pass(bytes);
    accepted(this.#bridge.json(this.#core._nova_open_state(helped)));
  }

  /** Puts other code under the run. */
  swap(sources: Sources): SwapReport {
    this.#passSources(sources);
    return this.#bridge.json(this.#core._nova_swap()) as SwapReport;
  }

  // Running

  /** A sixtieth of a second. Without a `sampleRate`, no sound is made. */
  step(input: FrameInput, sampleRate = 0): FrameReport {
    this.#passInput(input);
    return this.#bridge.json(this.#core._nova_step(sampleRate)) as FrameReport;
  }

  /** One frame in silence, even in slow motion or while the debugger has paused. */
  stepFrame(input: FrameInput): FrameReport {
    this.#passInput(input);
    return this.#bridge.json(this.#core._nova_step_frame()) as FrameReport;
  }

  /** Sets what `RECALL` and `RECALL$` give from the next frame on. */
  setStoredValues(values: NamedValue[]): void {
    this.#passValues(values);
    this.#core._nova_set_stored_values();
  }

  /** What the games call each player's keys, in the order of the buttons' bits. */
  setKeyNames(first: string[], second: string[]): void {
    this.#bridge.pass(...first, ...second);
    this.#core._nova_set_key_names();
  }

  setSpeed(speed: BootSettings["speed"]): void {
    this.#core._nova_set_speed(speed === "original");
  }

  toggleSlowMotion(): void {
    this.#core._nova_toggle_slow_motion();
  }

  /** While it is set, each step goes back in time. */
  setRewinding(rewinding: boolean): void {
    this.#core._nova_set_rewinding(rewinding);
  }

  /** Leaves the replay, and plays on from here. */
  takeOver(): void {
    this.#core._nova_take_over();
  }

  /** Plays the last `frames` again, with their recorded input. */
  retake(frames: number): void {
    this.#core._nova_retake(frames);
  }

  goBeforeTrouble(): void {
    this.#core._nova_go_before_trouble();
  }

  paste(text: string): void {
    this.#bridge.pass(text);
    this.#core._nova_paste();
  }

  // Looking at the run

  status(): Status {
    return this.#bridge.json(this.#core._nova_status()) as Status;
  }

  /** Whether `text`, if pasted now, should run as an opened file does. */
  isProgram(text: string): boolean {
    this.#bridge.pass(text);
    return this.#core._nova_is_program() === 1;
  }

  /** What the next frame will run. */
  code(): Sources {
    return sourcesOf(this.#bridge.json(this.#core._nova_running_code()) as FileList);
  }

  listing(): string {
    return this.#bridge.text(this.#core._nova_listing());
  }

  screenText(): string {
    return this.#bridge.text(this.#core._nova_screen_text());
  }

  probes(): Probes {
    return this.#bridge.json(this.#core._nova_probes()) as Probes;
  }

  art(): Art {
    return this.#bridge.json(this.#core._nova_art()) as Art;
  }

  save(): Bytes {
    return this.#bridge.bytes(this.#core._nova_save());
  }

  /** A run that is in an endless loop is saved as it was just before. */
  saveToContinue(): Bytes {
    return this.#bridge.bytes(this.#core._nova_save_to_continue());
  }

  /** The run so far. */
  replay(): Bytes {
    return this.#bridge.bytes(this.#core._nova_replay());
  }

  /** The samples of the last step. There are none while the debugger pauses or hurries. */
  sound(): Float32Array {
    return new Float32Array(this.#bridge.bytes(this.#core._nova_sound()).buffer);
  }

  picture(size: "full" | "half"): Thumbnail {
    const pixels = this.#bridge.bytes(this.#core._nova_picture(size === "half"));
    return { pixels, width: this.#core._nova_picture_width() };
  }

  // Drawing

  openDisplay(canvas: HTMLCanvasElement): void {
    this.#core.canvas = canvas;
    const error = this.#bridge.text(this.#core._nova_open_display());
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
    return new Float32Array(this.#bridge.bytes(this.#core._nova_present()).buffer);
  }

  #passInput(input: FrameInput): void {
    const { keyButtons, padButtons, swipeButtons, preferences, second, pointer } = input;
    const { buttons = 0, swipe = 0 } = second ?? {};
    this.#bridge.pass(input.keys);
    this.#core._nova_set_input(keyButtons, padButtons, swipeButtons, preferences, buttons, swipe);
    if (pointer) this.#core._nova_set_pointer(pointer.across, pointer.down, pointer.isPressed);
    else this.#core._nova_remove_pointer();
  }

  #passSources({ main, files }: Parameters<Reader["check"]>[0]): void {
    for (const [path, contents] of files) {
      this.#bridge.pass(path, contents);
      this.#core._nova_add_file();
    }
    this.#bridge.pass(main);
  }

  #passValues(values: NamedValue[]): void {
    for (const [name, value] of values) {
      this.#bridge.pass(name);
      if (typeof value === "number") {
        this.#core._nova_add_stored_number(value);
      } else {
        this.#bridge.pass(value);
        this.#core._nova_add_stored_string();
      }
    }
  }
}
