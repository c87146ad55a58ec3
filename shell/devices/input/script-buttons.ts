import type { ButtonName } from "../../public";
import { Button } from "./buttons";

function bitsOf(names: ButtonName[]): number {
  let bits = 0;
  for (const name of names) {
    if (!Object.hasOwn(Button, name)) {
      const known = Object.keys(Button).join(", ");
      throw new TypeError(`There is no button called "${name}". Choose from: ${known}.`);
    }
    bits |= Button[name];
  }
  return bits;
}

/** The buttons that the page's script holds, as a gamepad would. They need no focus. */
export class ScriptButtons {
  #held = 0;
  /** Pressed since the last frame, so that a press and a release in one go still count. */
  #pressed = 0;

  press(names: ButtonName[]): void {
    const bits = bitsOf(names);
    this.#held |= bits;
    this.#pressed |= bits;
  }

  /** With no names, all of them. */
  release(names: ButtonName[]): void {
    this.#held &= names.length > 0 ? ~bitsOf(names) : 0;
  }

  /** Also forgets a press that no frame has seen. */
  clear(): void {
    this.#held = this.#pressed = 0;
  }

  /** The buttons for the next frame. */
  take(): number {
    const buttons = this.#held | this.#pressed;
    this.#pressed = 0;
    return buttons;
  }
}
