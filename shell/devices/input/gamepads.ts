import { PadReader, REWIND_BUTTON } from "./pad-layout";

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // A permissions policy or an insecure page withholds the API.
  }
}

export const hasGamepad = () => connectedPads().length > 0;

/** Every connected gamepad, read as one. */
export class Gamepads {
  #readers = new Map<string, PadReader>();
  #held = 0;
  #spent = 0;

  /** The buttons that are down, and those of them that went down since the last poll. */
  poll(): { held: number; pressed: number } {
    const known = this.#readers;
    this.#readers = new Map();
    let held = 0;
    for (const pad of connectedPads()) {
      const name = `${pad.index} ${pad.id}`;
      const reader = known.get(name) ?? new PadReader();
      this.#readers.set(name, reader);
      held |= reader.read(pad, this.#held);
    }
    const pressed = held & ~this.#held;
    this.#held = held;
    this.#spent &= held;
    return { held: held & ~this.#spent, pressed };
  }

  /** Hides what is down until it is released: the press that closes a menu is not the game's. */
  spendHeldButtons(): void {
    this.#spent = this.#held & ~REWIND_BUTTON;
  }
}
