/** The bits of PAD(0). */
export const [UP, LEFT, DOWN, RIGHT, A, B, START] = [1, 2, 4, 8, 16, 32, 64];
/** The indices of a gamepad's buttons. */
export const PAD = { a: 0, b: 1, back: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };
