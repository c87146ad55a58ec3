import { make } from "../../base/dom";
import { makeIcon } from "../../base/icons";
import { Button, BUTTON_NAMES, titleOf, directionOf, DIRECTIONS, type ButtonName } from "./buttons";

/** The share of the cross's radius in which a thumb keeps the direction that it had. */
const DEAD_ZONE = 0.2;
/** How far outside a button, in CSS pixels, a thumb still presses it. */
const REACH = 14;

/** The on-screen pad. Two players get a side of it each. */
export class TouchPad {
  readonly players = [new PlayerPad(), new PlayerPad()] as const;
  readonly root = make(
    "div",
    { class: "pad", role: "group", "aria-label": "Pad", hidden: "" },
    this.players[0].root,
  );
  #isShared = false;
  #isCrossOnRight = false;

  /** `onTouch` comes before each press. */
  constructor(onTouch: () => void) {
    this.root.addEventListener("pointerdown", onTouch, { capture: true });
    // The focus stays on the game, and a long press calls up no menu or magnifier.
    for (const type of ["mousedown", "touchstart", "contextmenu"]) {
      this.root.addEventListener(type, (event) => {
        event.preventDefault();
      });
    }
  }

  show(shown: boolean, crossOnRight: boolean): void {
    this.root.hidden = !shown;
    this.#isCrossOnRight = crossOnRight;
    this.#arrange();
  }

  setShared(isShared: boolean): void {
    this.#isShared = isShared;
    this.release(); // The buttons move from under the fingers.
    this.#arrange();
    if (isShared) this.root.append(this.players[1].root);
    else this.players[1].root.remove();
    this.players.forEach(({ root }, player) => {
      root.role = isShared ? "group" : null;
      root.ariaLabel = isShared ? `Player ${player + 1}` : null;
    });
  }

  /** Lets go of everything until the fingers lift: the press that closes a menu is not the game's. */
  release(): void {
    for (const pad of this.players) pad.release();
  }

  #arrange(): void {
    this.root.classList.toggle("shared", this.#isShared);
    this.root.classList.toggle("swapped", this.#isCrossOnRight && !this.#isShared);
  }
}

/** A cross and buttons. Each finger stays with the half it came down on, and may slide about there. */
class PlayerPad {
  readonly root = make("div", { class: "player" });
  readonly #keys = new Map(BUTTON_NAMES.map((name) => [name, this.#makeKey(name)]));
  /** The button that each pointer holds, or 0. */
  readonly #fingers = new Map<number, number>();
  #pressed = 0;

  constructor() {
    const cross = this.#makeGroup("cross", ["up", "left", "right", "down"]);
    const buttons = this.#makeGroup("buttons", ["a", "b", "start"]);
    this.#addHalf(cross, ({ x, y }, held) => {
      const { left, top, width } = cross.getBoundingClientRect();
      const [dx, dy] = [x - left - width / 2, y - top - width / 2];
      return Math.hypot(dx, dy) < (DEAD_ZONE * width) / 2 ? held : directionOf(dx, dy, held);
    });
    this.#addHalf(buttons, (point) => this.#buttonNear(point));
  }

  get held(): number {
    return [...this.#fingers.values()].reduce((buttons, button) => buttons | button, 0);
  }

  /** The buttons that have gone down since the last call, however briefly. */
  takePresses(): number {
    const pressed = this.#pressed;
    this.#pressed = 0;
    return pressed;
  }

  release(): void {
    this.#pressed = 0;
    this.#fingers.clear();
    this.#light();
  }

  #makeKey(name: ButtonName): HTMLElement {
    const title = titleOf(name);
    const face = Button[name] & DIRECTIONS ? makeIcon("chevron") : title;
    const key = make("button", { class: name, tabindex: "-1", "aria-label": title }, face);
    // A screen reader or a switch clicks with no pointer.
    key.addEventListener("click", ({ detail }) => {
      if (detail === 0) this.#pressed |= Button[name];
    });
    return key;
  }

  #makeGroup(kind: string, names: ButtonName[]): HTMLElement {
    return make("div", { class: kind }, ...names.flatMap((name) => this.#keys.get(name) ?? []));
  }

  #addHalf(group: HTMLElement, buttonAt: (point: PointerEvent, held: number) => number): void {
    const half = make("div", { class: "half" }, group);
    const follow = (event: PointerEvent) => {
      const held = this.#fingers.get(event.pointerId);
      if (held === undefined) return;
      const button = buttonAt(event, held);
      if (button === held) return;
      this.#fingers.set(event.pointerId, button);
      this.#light();
      this.#pressed |= button;
    };
    half.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      half.setPointerCapture(event.pointerId);
      this.#fingers.set(event.pointerId, 0);
      follow(event);
    });
    half.addEventListener("pointermove", follow);
    for (const type of ["pointerup", "pointercancel"] as const) {
      half.addEventListener(type, ({ pointerId }) => {
        this.#fingers.delete(pointerId);
        this.#light();
      });
    }
    this.root.append(half);
  }

  #buttonNear({ x, y }: PointerEvent): number {
    let [nearest, least] = [0, REACH];
    for (const [name, key] of this.#keys) {
      const { left, right, top, bottom } = key.getBoundingClientRect();
      const gap = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
      if (!(Button[name] & DIRECTIONS) && gap < least) [nearest, least] = [Button[name], gap];
    }
    return nearest;
  }

  #light(): void {
    const { held } = this;
    for (const [name, key] of this.#keys) key.classList.toggle("held", (held & Button[name]) !== 0);
  }
}
