import type { Bridge } from "./bridge";

/** An actor's path, in the screen's pixels. It breaks into lines where it crosses an edge. */
export type Trail = [x: number, y: number][][];

/** The answer to "Why did I die?". */
export interface Findings {
  /** These two are the game's own words, and empty if it has none. */
  catcher: string;
  reason: string;
  /** Missing if no escape was found. `move` is a direction, or empty for letting go. */
  lastChance?: { framesBefore: number; move: string };
  /** Whether every other move was tried. If not, the search ran out of time. */
  isCertain: 0 | 1;
  /** How far back from the death it could look. */
  framesSearched: number;
  screen: [width: number, height: number];
  wayTaken: Trail;
  wayOut: Trail;
  catchersWay: Trail;
  catchersColour?: [red: number, green: number, blue: number];
}

/** The core's side of "Why did I die?". `Status` tells how far it has got. */
export class InquestPort {
  readonly #bridge: Bridge;

  constructor(bridge: Bridge) {
    this.#bridge = bridge;
  }

  open(): void {
    this.#bridge.core._nova_open_inquest();
  }

  close(): void {
    this.#bridge.core._nova_close_inquest();
  }

  /**
   * A short slice of the search, or one frame of a showing, which is silent without a `sampleRate`.
   * Gives whether it is still searching.
   */
  advance(sampleRate = 0): boolean {
    return this.#bridge.core._nova_advance_inquest(sampleRate) === 1;
  }

  findings(): Findings | null {
    return this.#bridge.json(this.#bridge.core._nova_inquest_findings()) as Findings | null;
  }

  watchEscape(): void {
    this.#bridge.core._nova_watch_escape();
  }

  /** Closes the inquest, and takes the game itself back to the last chance. */
  tryEscape(): void {
    this.#bridge.core._nova_try_escape();
  }

  undoEscapeTry(): void {
    this.#bridge.core._nova_undo_escape_try();
  }
}
