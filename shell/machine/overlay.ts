import type { Bridge } from "./bridge";
import { loadedFonts } from "./fonts";

/** As in web/overlay/overlay_input.h. */
const POINTER_ACTIONS = { move: 0, down: 1, up: 2, leave: 3 };
export type PointerAction = keyof typeof POINTER_ACTIONS;

/** As in web/overlay/key_cursor.h. */
const CURSOR_KEYS = [
  "enter",
  "leave",
  "up",
  "down",
  "left",
  "right",
  "pageUp",
  "pageDown",
  "press",
] as const;
export type CursorKey = (typeof CURSOR_KEYS)[number];

/** Something that the overlay drew, as in web/overlay/transcript.h. */
export interface TranscriptEntry {
  kind: string;
  label: string;
  on: 0 | 1;
}

/** What the overlay's last frame left for the shell to act on. */
export interface Outcome {
  /** The part of the canvas that is still the game's. */
  maze: { x: number; y: number; width: number; height: number };
  wantsText: 0 | 1;
  pointsAtControl: 0 | 1;
  /** A request to start again with this lesson, or with 0 for none. */
  lesson?: number;
  /** A request to show the line that starts so, from an actor's `code` probe. */
  code?: string;
  /** Text for the clipboard. */
  copy?: string;
  /** "Why did I die?" has been pressed. */
  asksWhy?: 1;
}

/** The core's Dear ImGui overlay, in TypeScript's terms. It measures in device pixels. */
export class OverlayPort {
  readonly #bridge: Bridge;
  #hasFonts = false;

  constructor(bridge: Bridge) {
    this.#bridge = bridge;
  }

  open(): void {
    this.#bridge.core._nova_open_overlay();
  }

  /** Gives each actor that has a `code` probe a link. */
  offerEditor(): void {
    this.#bridge.core._nova_offer_editor();
  }

  close(): void {
    this.#bridge.core._nova_close_overlay();
  }

  /** Call before each frame. It takes the fonts too, once they have arrived. */
  prepare(pixelRatio: number, isTouch: boolean): void {
    const fonts = this.#hasFonts ? undefined : loadedFonts();
    if (fonts) {
      this.#bridge.pass(...fonts);
      this.#bridge.core._nova_overlay_fonts();
      this.#hasFonts = true;
    }
    this.#bridge.core._nova_overlay_medium(pixelRatio, isTouch);
  }

  takeOutcome(): Outcome {
    return this.#bridge.json(this.#bridge.core._nova_overlay_outcome()) as Outcome;
  }

  point(action: PointerAction, x: number, y: number, isFinger: boolean): void {
    this.#bridge.core._nova_overlay_point(POINTER_ACTIONS[action], x, y, isFinger);
  }

  turnWheel(x: number, y: number): void {
    this.#bridge.core._nova_overlay_wheel(x, y);
  }

  type(codes: number[]): void {
    this.#bridge.pass(Uint8Array.from(codes));
    this.#bridge.core._nova_overlay_type();
  }

  pressWithControl(letter: string): void {
    this.#bridge.core._nova_overlay_control_key(letter.charCodeAt(0));
  }

  moveCursor(key: CursorKey): void {
    this.#bridge.core._nova_overlay_cursor(CURSOR_KEYS.indexOf(key));
  }

  pressShortcut(key: string): void {
    this.#bridge.core._nova_overlay_shortcut(key.charCodeAt(0));
  }

  setPaused(paused: boolean): void {
    this.#bridge.core._nova_overlay_pause(paused);
  }

  transcript(): { entries: TranscriptEntry[]; hasFonts: boolean } {
    const reply = this.#bridge.json(this.#bridge.core._nova_overlay_transcript());
    return { ...(reply as { entries: TranscriptEntry[] }), hasFonts: loadedFonts() !== undefined };
  }
}
