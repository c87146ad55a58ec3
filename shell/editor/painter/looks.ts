// Draws letters as their inks say.
import { make } from "../../base/dom";
import type { Art } from "../../machine/reports";
import type { Grid } from "./grid";
import { DIGIT_INKS, guessInk, hasPixels, type Colour, type Ink, type Legend } from "./legend";

type Context = CanvasRenderingContext2D;

export const GROUND = "#05060f";
const CHEQUER = "#191b2e";
const SPRITE_SIZE = 16;
/** As shares of a cell. */
const RADII = { dot: 0.15, disc: 0.42, ring: 0.3 };

/** The looks of one block's letters, in the colours that the console has now. */
export class Looks {
  readonly #inks = new Map<string, Ink>();
  readonly #stamps = new Map<Ink, HTMLCanvasElement>();

  constructor(
    private readonly legend: Legend,
    readonly palette: Ink[],
    private readonly art: Art | undefined,
  ) {
    for (const ink of hasPixels(legend) ? DIGIT_INKS : []) {
      this.#inks.set(ink.letter, ink).set(ink.letter.toLowerCase(), ink);
    }
    for (const ink of palette) this.#inks.set(ink.letter, ink);
  }

  inkOf(letter: string): Ink {
    return this.#inks.get(letter) ?? guessInk(letter);
  }

  /** Its top left corner is at x, y. */
  drawCell(context: Context, letter: string, x: number, y: number, size: number): void {
    const ink = this.inkOf(letter);
    const { colour, shape, background } = ink;
    const fill = background ?? (shape ? undefined : colour);
    if (fill !== undefined) {
      context.fillStyle = this.#css(fill);
      context.fillRect(x, y, size, size);
    }
    const stamp = this.#stampOf(ink);
    context.imageSmoothingEnabled = size < (stamp?.width ?? 0);
    if (stamp) context.drawImage(stamp, x, y, size, size);
    if (!shape) return;

    context.fillStyle = context.strokeStyle = this.#css(colour ?? "#ffffff");
    const [middleX, middleY] = [x + size / 2, y + size / 2];
    if (shape === "bar") {
      context.fillRect(x, y + size * 0.35, size, size * 0.3);
    } else if (shape === "letter") {
      context.font = `bold ${size * 0.85}px monospace`;
      Object.assign(context, { textAlign: "center", textBaseline: "middle" });
      context.fillText(letter, middleX, middleY + size * 0.06);
    } else {
      context.beginPath();
      context.arc(middleX, middleY, size * RADII[shape], 0, 2 * Math.PI);
      context.lineWidth = size / 6;
      context[shape === "ring" ? "stroke" : "fill"]();
    }
  }

  /** What shows through a clear cell. Among pixels that is a chequer, since black is a colour. */
  drawGround(context: Context, x: number, y: number, size: number): void {
    if (!hasPixels(this.legend)) return;
    const half = Math.floor(size / 2);
    context.fillStyle = CHEQUER;
    context.fillRect(x, y, half, half);
    context.fillRect(x + half, y + half, size - half, size - half);
  }

  /** Makes `canvas` a small copy of a picture, with `size` pixels to a cell. */
  drawSmall(canvas: HTMLCanvasElement, grid: Grid, width: number, size: number): HTMLCanvasElement {
    Object.assign(canvas, { width: width * size, height: grid.length * size });
    const context = canvas.getContext("2d");
    grid.forEach((row, y) => {
      row.forEach((letter, x) => {
        if (context) this.drawCell(context, letter, x * size, y * size, size);
      });
    });
    return canvas;
  }

  #css(colour: Colour): string {
    return typeof colour === "string" ? colour : `#${this.art?.colours[colour % 16] ?? "888888"}`;
  }

  /** The sprite that an ink shows, at one pixel to a pixel. */
  #stampOf(ink: Ink): HTMLCanvasElement | undefined {
    const known = this.#stamps.get(ink);
    if (known || !this.art || ink.sprite === undefined) return known;
    const [size, digits, number] = [SPRITE_SIZE, this.art.shapes, ink.sprite];
    const stamp = make("canvas", { width: String(size), height: String(size) });
    const context = stamp.getContext("2d");
    for (let pixel = 0; context && pixel < size * size; pixel++) {
      const colour = Number.parseInt(digits[number * size * size + pixel] ?? "0", 16);
      context.fillStyle = this.#css(colour);
      if (colour !== 0) context.fillRect(pixel % size, Math.floor(pixel / size), 1, 1);
    }
    this.#stamps.set(ink, stamp);
    return stamp;
  }
}
