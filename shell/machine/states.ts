import type { Bridge } from "./bridge";

/** Rows of red, green, blue and alpha bytes. */
export interface Thumbnail {
  width: number;
  pixels: Uint8Array;
}

/** A file that the core has taken, or a sentence that says why it has not. */
export type Opening =
  { refusal: string } | { refusal?: undefined; kind: "save" | "replay"; mainFile: string };

/** The core's saves, replays and rewinding, in TypeScript's terms. */
export class States {
  readonly #bridge: Bridge;

  constructor(bridge: Bridge) {
    this.#bridge = bridge;
  }

  save(): Uint8Array<ArrayBuffer> {
    return this.#bridge.bytes(this.#bridge.core._nova_save());
  }

  /** The run so far. */
  replay(): Uint8Array<ArrayBuffer> {
    return this.#bridge.bytes(this.#bridge.core._nova_replay());
  }

  /** Goes on from a save, or plays a replay. If the file is refused, nothing has changed. */
  open(bytes: Uint8Array, tampered: boolean): Opening {
    this.#bridge.pass(bytes);
    return this.#bridge.json(this.#bridge.core._nova_open_state(tampered)) as Opening;
  }

  /** Whether a run that went on from here would be barred from the high scores. */
  get tampered(): boolean {
    return this.#bridge.core._nova_is_tampered() === 1;
  }

  thumbnail(): Thumbnail {
    return this.picture(true);
  }

  picture(asThumbnail = false): Thumbnail {
    const { core } = this.#bridge;
    return {
      pixels: this.#bridge.bytes(core._nova_picture(asThumbnail)),
      width: core._nova_picture_width(),
    };
  }

  /** While it is set, each step goes back in time. */
  setRewinding(rewinding: boolean): void {
    this.#bridge.core._nova_set_rewinding(rewinding);
  }

  /** Leaves the replay, and plays on from here. */
  takeOver(): void {
    this.#bridge.core._nova_take_over();
  }
}
