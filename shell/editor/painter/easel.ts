import { make } from "../../base/dom";
import { widthOf, type Cell, type Grid } from "./grid";
import type { Looks } from "./looks";

/** All that is on the easel. */
export interface Scene {
  grid: Grid;
  looks: Looks;
  /** A map is scrolled rather than shrunk, since its tiles must be told apart. */
  isMap: boolean;
  mirrors: boolean;
  cursor?: Cell | undefined;
  fault?: Cell | undefined;
}

/** A place in the window, as a pointer's event has it. */
export interface Point {
  clientX: number;
  clientY: number;
}

// A cell's size, in CSS pixels.
const SMALLEST_CELL = 2;
const LARGEST_CELL = 64;
const LARGEST_FITTED_CELL = 36;
/** A picture that would need smaller cells than this is scrolled instead. */
const SMALLEST_FITTED_CELL = 7;
const SCROLLED_CELL = 16;
const LARGEST_SCROLLED_CELL = 24;
/** The room that one takes, at most. */
const SCROLLBAR = 18;

const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

/** Shows a picture at any zoom. It draws only what is in view, so a map may be very large. */
export class Easel {
  readonly canvas = make("canvas");
  readonly #extent = make("div", {}, this.canvas);
  readonly root = make("div", { class: "painter-easel" }, this.#extent);
  #scene: Scene | undefined;
  /** Undefined until the user zooms. */
  #chosenSize: number | undefined;
  #size = SCROLLED_CELL;

  constructor() {
    new ResizeObserver(this.#draw.bind(this)).observe(this.root);
    this.root.addEventListener("scroll", this.#draw.bind(this));
  }

  /** Call before showing another picture. */
  reset(): void {
    this.#chosenSize = undefined;
    this.root.scrollTo(0, 0);
  }

  show(scene: Scene): void {
    this.#scene = scene;
    this.#draw();
  }

  /** The cell under a point. It may lie outside the picture. */
  cellAt(point: Point): Cell {
    const { x, y } = this.#placeOf(point);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /** What is at `point`, or else in the middle, stays where it is. */
  zoom(factor: number, point = this.#middle): void {
    const before = this.#placeOf(point);
    this.#chosenSize = clamp(
      (this.#chosenSize ?? this.#size) * factor,
      SMALLEST_CELL,
      LARGEST_CELL,
    );
    this.#draw();
    const after = this.#placeOf(point);
    this.scrollBy((before.x - after.x) * this.#size, (before.y - after.y) * this.#size);
  }

  scrollBy(right: number, down: number): void {
    this.root.scrollBy(right, down);
    this.#draw();
  }

  /** Scrolls no further than it must. */
  reveal({ x, y }: Cell): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.root;
    const scrollFor = (cell: number, now: number, room: number) =>
      clamp(now, (cell + 2) * this.#size - room, (cell - 1) * this.#size) - now;
    this.scrollBy(scrollFor(x, scrollLeft, clientWidth), scrollFor(y, scrollTop, clientHeight));
  }

  get #middle(): Point {
    const { left, top, width, height } = this.root.getBoundingClientRect();
    return { clientX: left + width / 2, clientY: top + height / 2 };
  }

  /** Where the picture's top left corner is on the canvas, in CSS pixels. */
  get #corner(): Cell {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.root;
    const grid = this.#scene?.grid ?? [];
    return {
      x: Math.max(clientWidth - widthOf(grid) * this.#size, 0) / 2 - scrollLeft,
      y: Math.max(clientHeight - grid.length * this.#size, 0) / 2 - scrollTop,
    };
  }

  /** In cells and their fractions. */
  #placeOf({ clientX, clientY }: Point): Cell {
    const [{ left, top }, corner] = [this.root.getBoundingClientRect(), this.#corner];
    return {
      x: (clientX - left - corner.x) / this.#size,
      y: (clientY - top - corner.y) / this.#size,
    };
  }

  #layOut({ grid, isMap }: Scene): void {
    const { root, canvas } = this;
    const tallest = Math.min(root.offsetHeight / grid.length, LARGEST_FITTED_CELL);
    const fitted = Math.min(root.offsetWidth / widthOf(grid), tallest);
    const fits = fitted >= (isMap ? SCROLLED_CELL : SMALLEST_FITTED_CELL);
    const natural = fits
      ? fitted
      : clamp(tallest - SCROLLBAR / grid.length, SCROLLED_CELL, LARGEST_SCROLLED_CELL);
    // Whole device pixels keep the cells' edges sharp.
    const pixels = Math.max(Math.floor((this.#chosenSize ?? natural) * devicePixelRatio), 1);
    this.#size = pixels / devicePixelRatio;
    this.#extent.style.width = `${widthOf(grid) * this.#size}px`;
    this.#extent.style.height = `${grid.length * this.#size}px`;
    const { clientWidth, clientHeight } = root;
    Object.assign(canvas.style, { width: `${clientWidth}px`, height: `${clientHeight}px` });
    canvas.width = Math.round(clientWidth * devicePixelRatio);
    canvas.height = Math.round(clientHeight * devicePixelRatio);
  }

  #draw(): void {
    const [scene, context] = [this.#scene, this.canvas.getContext("2d")];
    if (!scene || !context || this.root.offsetWidth === 0) return;
    this.#layOut(scene);
    const size = Math.round(this.#size * devicePixelRatio);
    const left = Math.round(this.#corner.x * devicePixelRatio);
    const top = Math.round(this.#corner.y * devicePixelRatio);
    const inView = (corner: number, room: number, count: number): Span => [
      Math.max(Math.floor(-corner / size), 0),
      Math.min(Math.ceil((room - corner) / size), count),
    ];
    const columns = inView(left, this.canvas.width, widthOf(scene.grid));
    const rows = inView(top, this.canvas.height, scene.grid.length);
    context.translate(left, top);
    drawCells(context, scene, size, columns, rows);
    drawMarks(context, scene, size);
  }
}

type Span = [first: number, end: number];

function drawCells(
  context: CanvasRenderingContext2D,
  { grid, looks }: Scene,
  size: number,
  [left, right]: Span,
  [top, bottom]: Span,
): void {
  const [width, height] = [(right - left) * size, (bottom - top) * size];
  context.fillStyle = looks.ground;
  context.fillRect(left * size, top * size, width, height);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const letter = grid[y]?.[x];
      if (letter === undefined) {
        context.clearRect(x * size, y * size, size, size);
      } else {
        looks.drawGround(context, x * size, y * size, size);
        looks.drawCell(context, letter, x * size, y * size, size);
      }
    }
  }
  if (size < SMALLEST_FITTED_CELL * devicePixelRatio) return;
  context.fillStyle = "rgb(140 150 200 / 22%)";
  for (let x = left; x <= right; x++) context.fillRect(x * size, top * size, 1, height);
  for (let y = top; y <= bottom; y++) context.fillRect(left * size, y * size, width, 1);
}

function drawMarks(context: CanvasRenderingContext2D, scene: Scene, size: number): void {
  const { grid, mirrors, cursor, fault } = scene;
  const line = Math.round(devicePixelRatio);
  /** A dark edge lets it show on any colour. */
  const stroke = (colour: string, width: number, trace: () => void) => {
    context.beginPath();
    trace();
    Object.assign(context, { strokeStyle: "#000", lineWidth: (width + 2) * line }).stroke();
    Object.assign(context, { strokeStyle: colour, lineWidth: width * line }).stroke();
  };
  context.fillStyle = "rgb(255 210 63 / 60%)";
  if (mirrors) context.fillRect((widthOf(grid) * size - line) / 2, 0, line, grid.length * size);
  if (cursor) {
    stroke("#fff", 2, () => {
      context.rect(cursor.x * size, cursor.y * size, size, size);
    });
  }
  if (fault) {
    const radius = Math.max(size * 0.85, 12 * line);
    stroke("#ff4d63", 3, () => {
      context.arc((fault.x + 0.5) * size, (fault.y + 0.5) * size, radius, 0, 2 * Math.PI);
    });
  }
}
