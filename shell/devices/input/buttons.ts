/** The bits of BASIC's `PAD(0)`. */
export const Button = { up: 1, left: 2, down: 4, right: 8, a: 16, b: 32, start: 64 } as const;

export type ButtonName = keyof typeof Button;
export const BUTTON_NAMES = Object.keys(Button) as ButtonName[];

export const DIRECTIONS = Button.up | Button.left | Button.down | Button.right;

/** The first player and the second. */
export const PLAYERS = [0, 1] as const;
export type Player = (typeof PLAYERS)[number];
/** Buttons of the first controller, and of the second. */
export type ButtonPair = [number, number];

export function titleOf(name: ButtonName): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** How much further the other way a movement must go to leave the axis that it is on. */
const STICKINESS = 1.25;

/** The direction in which a movement mostly goes. Near a diagonal it keeps to `held`. */
export function directionOf(x: number, y: number, held = 0): number {
  const across = Math.abs(x) * (held & (Button.left | Button.right) ? STICKINESS : 1);
  const along = Math.abs(y) * (held & (Button.up | Button.down) ? STICKINESS : 1);
  if (across > along) return x < 0 ? Button.left : Button.right;
  return y < 0 ? Button.up : Button.down;
}
