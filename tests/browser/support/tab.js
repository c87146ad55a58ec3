import { middleOf } from "./boxes.js";
import { Fingers } from "./fingers.js";

/** A page with a console on it, and the things that tests do to one. */
export class Tab {
  constructor(page) {
    this.page = page;
    this.keyboard = page.keyboard;
    /** The paths that the page has asked for. */
    this.requests = [];
    this.console = page.locator("nova-console");
  }

  /** Calls a method of the element. */
  call(method, ...args) {
    return this.console.evaluate((nova, [name, values]) => nova[name](...values), [method, args]);
  }

  async running() {
    await this.until(() => document.querySelector("nova-console")?.paused === false);
  }

  paused() {
    return this.console.evaluate((nova) => nova.paused);
  }

  /** Polls by timer, since the display may be a manual one. */
  until(condition, argument) {
    return this.page.waitForFunction(condition, argument, { polling: 20 });
  }

  /** Refreshes the manual display. At 60 Hz, that is one frame each time. */
  refresh(count = 1, hertz = 60) {
    return this.page.evaluate((args) => window.refresh(...args), [count, hertz]);
  }

  /** Runs frames, four to a refresh, until `condition(nova, argument)` holds in the page. */
  async runUntil(condition, argument = null, limit = 3000) {
    // The frames all run in one task, during which a program that is loading could not arrive.
    await this.until(
      () => document.querySelector("nova-console")?.[Symbol.for("nova-console.door")]?.run.isLive,
    );
    const reached = await this.page.evaluate(`(() => {
      const nova = document.querySelector("nova-console");
      for (let frames = 0; frames < ${limit}; frames += 4) {
        window.refresh(1, 15);
        if ((${condition})(nova, ${JSON.stringify(argument)})) return true;
      }
      return false;
    })()`);
    if (!reached)
      throw new Error(`Never reached ${condition} ${argument}\n${await this.call("screenText")}`);
  }

  shows(text) {
    return this.runUntil((nova, wanted) => nova.screenText().includes(wanted), text);
  }

  /** The rows of the screen that are not blank. */
  async rows() {
    const text = await this.call("screenText");
    return text
      .split("\n")
      .map((row) => row.trim())
      .filter(Boolean);
  }

  /** Types a line at the prompt, and gives it time to be carried out. */
  async enter(line) {
    await this.keyboard.type(`${line}\n`);
    await this.refresh(5);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Picks an item from the More menu of the console's bar. */
  async choose(name) {
    await this.button("More").first().click();
    const menu = this.page.getByRole("dialog", { name: "More" });
    await menu.getByRole("button", { name, exact: true }).click();
  }

  /** Follows the header's link to the list of programs, and there the card with that `title`, if any. */
  async openGames(title) {
    await this.page.getByRole("link", { name: "Games", exact: true }).click();
    if (title)
      await this.page
        .locator("#chooser-games, #chooser-ways")
        .getByText(title, { exact: true })
        .click();
  }

  /** Touches the screen and moves through `points`, which are offsets from its middle. */
  async stroke(...points) {
    const [x, y] = middleOf(await this.page.locator("canvas").boundingBox());
    const fingers = new Fingers(this);
    await fingers.down(0, [x, y]);
    for (const [dx, dy] of points) await fingers.move(0, [x + dx, y + dy]);
    await fingers.up(0);
  }

  /** Presses a button of the mock gamepad for one refresh, then releases it for one. */
  pressPad(index) {
    return this.page.evaluate((button) => {
      for (const pressed of [true, false]) {
        window.gamepad.buttons[button].pressed = pressed;
        window.refresh();
      }
    }, index);
  }
}
