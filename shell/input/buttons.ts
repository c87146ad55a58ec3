/** The bits of BASIC's `PAD(0)`. */
export const Button = { up: 1, left: 2, down: 4, right: 8, a: 16, b: 32, start: 64 } as const;

/** The direction in which a movement mostly goes. */
export function directionOf(x: number, y: number): number {
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? Button.left : Button.right;
  return y < 0 ? Button.up : Button.down;
}
