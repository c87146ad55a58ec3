import assert from "node:assert/strict";
import { middleOf } from "./boxes.js";
import { Fingers } from "./fingers.js";

/** Dear ImGui takes one change of a button in each frame, and shows its effect in the next. */
const FRAMES_TO_SETTLE = 4;

const fits = (text, wanted) => (wanted instanceof RegExp ? wanted.test(text) : text === wanted);

/** The debugger of a Tab. It finds things by the overlay's transcript, and works them by real input. */
export class Panels {
  #fingers;

  constructor(tab, { byTouch = false } = {}) {
    this.tab = tab;
    this.page = tab.page;
    this.byTouch = byTouch;
    this.#fingers = new Fingers(tab);
  }

  /** Null while the debugger is closed. */
  transcript() {
    return this.tab.console.evaluate((nova) => nova[Symbol.for("nova-console.transcript")]());
  }

  /** What was last drawn of one kind, with boxes in the page's coordinates. */
  async entries(kind) {
    const { x, y } = await this.tab.console.locator("canvas").boundingBox();
    const { entries } = await this.transcript();
    return entries
      .filter((entry) => entry.kind === kind)
      .map((entry) => ({ ...entry, x: entry.x + x, y: entry.y + y }));
  }

  async labels(kind) {
    return (await this.entries(kind)).map((entry) => entry.label);
  }

  async find(label, kind = "control") {
    const entries = await this.entries(kind);
    const entry = entries.find((candidate) => fits(candidate.label, label));
    assert.ok(entry, `No ${kind} "${label}" among: ${entries.map((other) => other.label)}`);
    return entry;
  }

  async assertShows(wanted) {
    const texts = await this.labels("text");
    assert.ok(
      texts.some((text) => fits(text, wanted)),
      `No text ${wanted} among:\n${texts.join("\n")}`,
    );
  }

  probes() {
    return this.tab.call("probes");
  }

  async frame() {
    return (await this.probes()).frame;
  }

  /** The layout changes once more when the fonts arrive. */
  async settle(frames = FRAMES_TO_SETTLE) {
    await this.tab.until(() => {
      const nova = document.querySelector("nova-console");
      return nova[Symbol.for("nova-console.transcript")]()?.hasFonts ?? true;
    });
    return this.tab.refresh(frames);
  }

  /** Scrolls to a control if need be, and clicks or taps it. */
  async press(label) {
    await this.pressAt(middleOf(await this.reveal(label)));
  }

  async pressAt([x, y]) {
    if (this.byTouch) await this.page.touchscreen.tap(x, y);
    else await this.page.mouse.click(x, y);
    await this.settle();
  }

  /** Presses a text field, and enters a line in it. */
  async enter(label, line) {
    await this.press(label);
    await this.type(line);
  }

  async type(line) {
    await this.tab.keyboard.type(`${line}\n`);
    await this.settle(FRAMES_TO_SETTLE + 2);
  }

  /** A finger or the mouse goes down at the first point, and moves through the rest. */
  async drag(...points) {
    const { mouse } = this.page;
    for (const [index, [x, y]] of points.entries()) {
      if (this.byTouch) await this.#fingers[index === 0 ? "down" : "move"](0, [x, y]);
      else await mouse.move(x, y).then(() => index === 0 && mouse.down());
      await this.settle(2);
    }
    await (this.byTouch ? this.#fingers.up(0) : mouse.up());
    await this.settle();
  }

  async reveal(label, kind = "control") {
    for (let tries = 0; tries < 20; tries++) {
      const control = await this.find(label, kind);
      if (control.inView) return control;
      const [x, y] = middleOf(control);
      const column = (await this.entries("region")).find(
        (region) => /panels/i.test(region.label) && x > region.x && x < region.x + region.width,
      );
      // In the margin, where nothing that scrolls by itself is in the way.
      const from = [column.x + 4, middleOf(column)[1]];
      const reach = column.height / 2 - 4;
      if (this.byTouch) {
        await this.drag(from, [from[0], from[1] - Math.sign(y - from[1]) * reach]);
      } else {
        await this.page.mouse.move(...from);
        await this.page.mouse.wheel(0, y - from[1]);
        // A wheel's event arrives later than its call returns.
        await this.page.waitForTimeout(30 * (tries + 1));
        await this.settle();
      }
    }
    assert.fail(`Could not scroll to "${label}"`);
  }
}
