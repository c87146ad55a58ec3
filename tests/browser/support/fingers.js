import { middleOf } from "./boxes.js";

/** Phones as their browsers show a page: the screen, less the browser's own bars. */
export const PHONES = Object.fromEntries(
  Object.entries({
    "a small phone upright": [320, 454],
    "a small phone on its side": [568, 270],
    "a phone upright": [390, 664],
    "a phone on its side": [844, 340],
  }).map(([name, [width, height]]) => [
    name,
    { viewport: { width, height }, hasTouch: true, isMobile: true },
  ]),
);

/** Any number of fingers on a Tab, each known by a number. A place is a point or a locator. */
export class Fingers {
  #points = new Map();
  #devtools;

  constructor(tab) {
    this.page = tab.page;
  }

  down(id, place) {
    return this.#put("touchStart", id, place);
  }

  move(id, place) {
    return this.#put("touchMove", id, place);
  }

  async up(id) {
    const lifted = this.#points.get(id);
    this.#points.delete(id);
    await this.#send("touchEnd", [lifted]);
  }

  /** One finger goes from `place` by `[dx, dy]` in small steps, as a scroll needs. */
  async drag(place, [dx, dy]) {
    await this.down(0, place);
    const { x, y } = this.#points.get(0);
    for (let step = 1; step <= 4; step++) {
      await this.move(0, [x + (dx * step) / 4, y + (dy * step) / 4]);
    }
    await this.up(0);
  }

  async #put(type, id, place) {
    const [x, y] = Array.isArray(place) ? place : middleOf(await place.boundingBox());
    this.#points.set(id, { id, x, y });
    await this.#send(type, [...this.#points.values()]);
  }

  async #send(type, touchPoints) {
    this.#devtools ??= await this.page.context().newCDPSession(this.page);
    await this.#devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}
