/** The bits of PAD(0). */
export const [UP, LEFT, DOWN, RIGHT, A, B, START] = [1, 2, 4, 8, 16, 32, 64];
/** The indices of a gamepad's buttons. */
export const PAD = { a: 0, b: 1, back: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };

export const SHOW_PAD = "10 CLS:PRINT PAD(0):VSYNC:GOTO 10";
export const COUNT_FRAMES = "10 F=F+1:CLS:PRINT F:VSYNC:GOTO 10";

/** The number that the program prints in each of the next frames. */
export async function nextFrames(tab, count = 1) {
  const numbers = [];
  while (numbers.length < count) {
    await tab.refresh();
    numbers.push(Number((await tab.rows())[0]));
  }
  return numbers;
}

/** A script for the page, which stores settings before the console reads them. */
export function withSettings(settings) {
  return `for (const [name, value] of Object.entries(${JSON.stringify(settings)}))
    localStorage.setItem("nova-console/1/settings/" + name, JSON.stringify(value))`;
}
