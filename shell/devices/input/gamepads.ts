import { Button, directionOf } from "./buttons";

/** Back or Select. It is the host's button: programs never see it. */
export const MENU_BUTTON = 128;
/** Either shoulder button. It is the host's too. */
export const REWIND_BUTTON = 256;

/** By index in the Gamepad API's standard layout. */
const BUTTONS_BY_INDEX = [
  [0, Button.a],
  [1, Button.b],
  [4, REWIND_BUTTON],
  [5, REWIND_BUTTON],
  [8, MENU_BUTTON],
  [9, Button.start],
  [12, Button.up],
  [13, Button.down],
  [14, Button.left],
  [15, Button.right],
] as const;

const STICK_DEAD_ZONE = 0.5;

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // A permissions policy or an insecure page withholds the API.
  }
}

export const hasGamepad = () => connectedPads().length > 0;

function buttonsOf(pad: Gamepad, held: number): number {
  const [x = 0, y = 0] = pad.axes;
  let buttons = Math.hypot(x, y) > STICK_DEAD_ZONE ? directionOf(x, y, held) : 0;
  for (const [index, button] of BUTTONS_BY_INDEX) {
    if (pad.buttons[index]?.pressed) buttons |= button;
  }
  return buttons;
}

/** Every connected gamepad, read as one. */
export class Gamepads {
  #held = 0;
  #spent = 0;

  /** The buttons that are down, and those of them that went down since the last poll. */
  poll(): { held: number; pressed: number } {
    const held = connectedPads().reduce((buttons, pad) => buttons | buttonsOf(pad, this.#held), 0);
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
