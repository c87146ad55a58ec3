import type { PointerState } from "../../machine/reports";

/** A trackpad's tap takes no time at all, and a busy program does not look in every frame. */
const SHORTEST_PRESS_FRAMES = 3;

/** A mouse or the first finger, as a program sees it. No press or release is too short to be seen. */
export class PicturePointer {
  /** The last frame's, and then those that are to come. */
  #states: (PointerState | undefined)[] = [undefined];
  #held: number | undefined;
  #framesDown = 0;
  /** The state of the last press, which no move may replace before a frame has had it. */
  #press: PointerState | undefined;

  /** `picture` lies exactly over the picture, and `screen` takes the events. */
  constructor(screen: HTMLElement, picture: Element) {
    const stateOf = ({ clientX, clientY }: PointerEvent, isPressed: boolean): PointerState => {
      const { left, top, width, height } = picture.getBoundingClientRect();
      return { across: (clientX - left) / width, down: (clientY - top) / height, isPressed };
    };
    /** On a console that is not being played, a finger may be starting to scroll the page. */
    let undecided: PointerState | undefined;

    screen.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button !== 0 || this.#held !== undefined) return;
      const isMouse = event.pointerType === "mouse";
      this.#held = event.pointerId;
      const press = stateOf(event, true);
      undecided = isMouse || screen.matches(":focus-within") ? undefined : press;
      if (!undecided) this.#states.push((this.#press = press));
      if (isMouse && event.target === screen) screen.setPointerCapture(event.pointerId);
    });
    screen.addEventListener("pointermove", (event) => {
      const isHeld = event.pointerId === this.#held;
      if (isHeld ? !undecided : this.#held === undefined && event.pointerType === "mouse") {
        this.#move(stateOf(event, isHeld));
      }
    });
    screen.addEventListener("pointerup", (event) => {
      if (event.pointerId !== this.#held) return;
      if (undecided) this.#states.push(undecided);
      this.#held = undefined;
      this.#states.push(event.pointerType === "mouse" ? stateOf(event, false) : undefined);
    });
    for (const type of ["pointercancel", "pointerleave"] as const) {
      screen.addEventListener(type, ({ pointerId }) => {
        if (pointerId === this.#held) this.#held = undefined;
        if (this.#held === undefined) this.#move(undefined);
      });
    }
  }

  take(): PointerState | undefined {
    const [last, next] = this.#states;
    const isTooSoon =
      last?.isPressed && !next?.isPressed && this.#framesDown < SHORTEST_PRESS_FRAMES;
    if (this.#states.length > 1 && !isTooSoon) this.#states.shift();
    const [state] = this.#states;
    this.#framesDown = state?.isPressed ? this.#framesDown + 1 : 0;
    return state;
  }

  discard(): void {
    this.#states = [undefined];
    this.#held = undefined;
  }

  /** Of several moves between two frames, the last is enough. */
  #move(state: PointerState | undefined): void {
    const last = this.#states.at(-1);
    const isMove =
      !(last && last === this.#press) && Boolean(last?.isPressed) === Boolean(state?.isPressed);
    if (isMove) this.#states.pop();
    this.#states.push(state);
  }
}
