// Turns a mouse, fingers and keys on the easel into strokes, scrolling and zooming.
import type { Easel, Point } from "./easel";
import { isSameCell, type Brush, type Cell } from "./grid";

export type Tool = Brush["tool"] | "hand";

export interface GestureOwner {
  tool(): Tool;
  size(): { width: number; height: number };
  /** The cursor has moved, or the stroke that is under way has changed. */
  moved(byKey: boolean): void;
  finished(path: Cell[]): void;
  /** Takes up the ink of a cell. */
  pick(cell: Cell): void;
  /** Takes up the ink with that letter. False if there is none. */
  choose(letter: string): boolean;
}

const STEPS: Record<string, Cell> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const [MAIN_BUTTON, RIGHT_BUTTON] = [0, 2];
/** How far the wheel turns to double the zoom, in pixels. */
const WHEEL_PER_DOUBLING = 200;

function middleOf(points: Point[]): Point {
  const mean = (axis: keyof Point) => points.reduce((sum, it) => sum + it[axis], 0) / points.length;
  return { clientX: mean("clientX"), clientY: mean("clientY") };
}

const spreadOf = ([a, b]: Point[]) =>
  a && b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;

export class Gestures {
  /** The cells of the stroke that is under way, if any. */
  path: Cell[] = [];
  cursor: Cell | undefined;
  readonly #pointers = new Map<number, Point>();
  #isScrolling = false;

  constructor(
    private readonly easel: Easel,
    private readonly owner: GestureOwner,
  ) {
    const { canvas, root } = easel;
    canvas.addEventListener("pointerdown", this.#press.bind(this));
    canvas.addEventListener("pointermove", this.#move.bind(this));
    canvas.addEventListener("pointerup", this.#release.bind(this));
    canvas.addEventListener("pointercancel", this.#release.bind(this));
    // Chromium would end a quick stroke with an unseen glide, which swallows the next tap.
    for (const type of ["contextmenu", "touchmove"]) {
      canvas.addEventListener(type, (event) => {
        event.preventDefault();
      });
    }
    root.addEventListener("wheel", this.#turnWheel.bind(this), { passive: false });
    root.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || !this.#takeKey(event)) return;
      event.preventDefault();
      event.stopPropagation();
    });
  }

  /** Call when the picture is another. */
  reset(): void {
    [this.path, this.cursor] = [[], undefined];
  }

  #within({ x, y }: Cell): Cell {
    const { width, height } = this.owner.size();
    return { x: Math.min(Math.max(x, 0), width - 1), y: Math.min(Math.max(y, 0), height - 1) };
  }

  #press(event: PointerEvent): void {
    const cell = this.easel.cellAt(event);
    const isOnPicture = isSameCell(cell, this.#within(cell));
    this.easel.root.focus({ preventScroll: true });
    if (event.button === RIGHT_BUTTON || event.altKey) {
      this.owner.pick(cell);
      return;
    }
    this.easel.canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, event);
    // A second finger shows that the first was not meant to paint.
    this.#isScrolling =
      this.#pointers.size > 1 || event.button !== MAIN_BUTTON || this.owner.tool() === "hand";
    this.path = isOnPicture && !this.#isScrolling ? [cell] : [];
    this.owner.moved(false);
  }

  #move(event: PointerEvent): void {
    const before = [...this.#pointers.values()];
    const isDown = this.#pointers.has(event.pointerId);
    if (isDown) this.#pointers.set(event.pointerId, event);
    if (isDown && this.#isScrolling) {
      const now = [...this.#pointers.values()];
      const [from, to] = [middleOf(before), middleOf(now)];
      this.easel.scrollBy(from.clientX - to.clientX, from.clientY - to.clientY);
      if (spreadOf(before) > 0) this.easel.zoom(spreadOf(now) / spreadOf(before), to);
      return;
    }
    const pointed = this.easel.cellAt(event);
    const cell = this.#within(pointed);
    const last = isDown ? this.path.at(-1) : this.cursor;
    if (last ? isSameCell(cell, last) : !isSameCell(cell, pointed)) return;
    if (isDown) this.path.push(cell);
    if (event.pointerType !== "touch") this.cursor = cell;
    this.owner.moved(false);
  }

  #release({ pointerId, type }: PointerEvent): void {
    if (!this.#pointers.delete(pointerId)) return;
    if (type === "pointercancel") this.path = [];
    this.#finish(this.path);
  }

  #finish(path: Cell[]): void {
    this.path = [];
    if (path.length > 0) this.owner.finished(path);
    else this.owner.moved(false);
  }

  /** A trackpad's pinch comes as this too. */
  #turnWheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.easel.zoom(2 ** (-event.deltaY / WHEEL_PER_DOUBLING), event);
  }

  #takeKey({ key, shiftKey }: KeyboardEvent): boolean {
    const [step, corner] = [STEPS[key], this.path[0]];
    const from = this.#within(this.cursor ?? { x: 0, y: 0 });
    const to = step ? this.#within({ x: from.x + step.x, y: from.y + step.y }) : from;
    const isPress = key === " " || key === "Enter";
    if (key === "Escape" && corner) {
      this.path = [];
    } else if (step && corner) {
      this.path = [corner, to];
    } else if (step) {
      if (shiftKey) this.#finish([from, to]);
    } else if (isPress && !corner && this.owner.tool() === "box") {
      this.path = [to];
    } else if (isPress || this.owner.choose(key)) {
      this.#finish(corner ? this.path : [to]);
    } else {
      return false;
    }
    this.cursor = to;
    this.easel.reveal(to);
    this.owner.moved(true);
    return true;
  }
}
