// Programs that show what reaches them.
export const HELLO = '10 PRINT "HELLO"\n20 VSYNC:GOTO 20';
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
