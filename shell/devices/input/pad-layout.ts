// What a gamepad's buttons and axes mean. Only the "standard" mapping promises any order.
import { Button, directionOf } from "./buttons";

/** Back or Select. It is the host's button: programs never see it. */
export const MENU_BUTTON = 128;
/** Either shoulder button. It is the host's too. */
export const REWIND_BUTTON = 256;

type ButtonsByIndex = Record<number, number>;

const COMMON: ButtonsByIndex = { 0: Button.a, 1: Button.b, 4: REWIND_BUTTON, 5: REWIND_BUTTON };
const WITHOUT_TRIGGERS = { ...COMMON, 6: MENU_BUTTON, 7: Button.start };
const WITH_TRIGGERS = { ...COMMON, 8: MENU_BUTTON, 9: Button.start };
const STANDARD = {
  ...WITH_TRIGGERS,
  12: Button.up,
  13: Button.down,
  14: Button.left,
  15: Button.right,
};

const STICK = [0, 1] as const;
const CROSS = [6, 7] as const;
const HAT = 9;
/** A hat has eight positions from -1 to 1, clockwise from up. At rest it is above 1. */
const HAT_POSITIONS = [
  Button.up,
  Button.up | Button.right,
  Button.right,
  Button.down | Button.right,
  Button.down,
  Button.down | Button.left,
  Button.left,
  Button.up | Button.left,
];

const DEAD_ZONE = 0.5;
/** A pedal or a throttle passes through the middle. Only a stick stays there. */
const POLLS_TO_TRUST = 30;

function layoutOf({ mapping, buttons, axes }: Gamepad): ButtonsByIndex {
  if (mapping === "standard") return STANDARD;
  // An Xbox pad's triggers are axes, so it has eight of those and fewer buttons.
  const isXbox = axes.length === 8 && buttons.length < 13;
  return isXbox || buttons.length < 10 ? WITHOUT_TRIGGERS : WITH_TRIGGERS;
}

/** Reads one device. An axis counts only once it is known to rest in the middle. */
export class PadReader {
  #pollsAtRest: number[] | undefined;
  #hasHat = false;

  /** `held` are the buttons of the last poll. */
  read(pad: Gamepad, held: number): number {
    const axes = this.#trustedAxes(pad);
    const [x = 0, y = 0] = STICK.map((index) => axes[index]);
    let buttons = Math.hypot(x, y) > DEAD_ZONE ? directionOf(x, y, held) : 0;
    for (const [index, button] of Object.entries(layoutOf(pad))) {
      if (pad.buttons[Number(index)]?.pressed) buttons |= button;
    }
    return pad.mapping === "standard" ? buttons : buttons | crossOf(axes) | this.#hatOf(pad);
  }

  #trustedAxes({ axes }: Gamepad): number[] {
    const known = this.#pollsAtRest;
    const polls = (this.#pollsAtRest = axes.map((value, index) => {
      const before = known?.[index] ?? POLLS_TO_TRUST - 1;
      if (before >= POLLS_TO_TRUST) return before;
      return Math.abs(value) < DEAD_ZONE ? before + 1 : 0;
    }));
    return axes.map((value, index) => (polls[index] === POLLS_TO_TRUST ? value : 0));
  }

  #hatOf({ axes }: Gamepad): number {
    const value = axes[HAT] ?? 0;
    // Some browsers give 0 until its first press.
    const isAtRest = value > 1.1 || value === 0;
    this.#hasHat ||= isAtRest;
    const position = ((value + 1) / 2) * (HAT_POSITIONS.length - 1);
    const isOnPosition = this.#hasHat && Math.abs(position - Math.round(position)) < 0.1;
    return isOnPosition ? (HAT_POSITIONS[Math.round(position)] ?? 0) : 0;
  }
}

function crossOf(axes: number[]): number {
  const [x = 0, y = 0] = CROSS.map((index) => axes[index]);
  const along = (value: number, less: number, more: number) =>
    Math.abs(value) < DEAD_ZONE ? 0 : value < 0 ? less : more;
  return along(x, Button.left, Button.right) | along(y, Button.up, Button.down);
}
