export const MAZE_COLUMNS = 28;

/** The painter of a Tab, worked as a user would. */
export class Painter {
  constructor(tab) {
    this.tab = tab;
    this.root = tab.page.locator(".painter");
    this.easel = this.root.locator(".painter-easel");
  }

  async says(text) {
    await this.root.locator(".painter-verdict").getByText(text).waitFor();
  }

  async press(name) {
    await this.root.locator(`button:is(:text-is("${name}"), [aria-label="${name}"])`).click();
  }

  /** Takes up a tool or an ink. */
  async take(name) {
    await this.root.locator(`label:has(span:text-is("${name}"))`).click();
  }

  /** Where the middle of a cell is in the window, in a picture of that many columns. */
  placeOf([x, y], columns) {
    return this.easel.evaluate(
      (easel, [across, down, count]) => {
        const { left, top } = easel.getBoundingClientRect();
        const { style } = easel.firstChild;
        const [width, height] = [style.width, style.height].map(parseFloat);
        const size = width / count;
        return [
          left +
            Math.max(easel.clientWidth - width, 0) / 2 -
            easel.scrollLeft +
            (across + 0.5) * size,
          top +
            Math.max(easel.clientHeight - height, 0) / 2 -
            easel.scrollTop +
            (down + 0.5) * size,
        ];
      },
      [x, y, columns],
    );
  }

  async click(cell, columns) {
    await this.tab.page.mouse.click(...(await this.placeOf(cell, columns)));
  }
}

/** Opens a new maze from the list of programs. */
export async function makeMaze(tab) {
  await tab.page.getByText("Make a maze").click();
  const painter = new Painter(tab);
  await painter.says("No problems");
  return painter;
}
