// Draws letters as their inks say.
import { charactersOf } from "../../base/bytes";
import { make } from "../../base/dom";
import type { Art, ArtSheet } from "../../machine/reports";
import type { Grid } from "./grid";
import { DIGIT_INKS, guessInk, hasPixels, type Colour, type Ink, type Legend } from "./legend";

type Context = CanvasRenderingContext2D;

const GROUND = "#05060f";
const CHEQUER = "#191b2e";
/** As shares of a cell. */
const RADII = { dot: 0.15, disc: 0.42, ring: 0.3 };

/** The looks of one block's letters, in the colours that the console has now. */
export class Looks {
  readonly #inks = new Map<string, Ink>();
  readonly #stamps = new Map<Ink, HTMLCanvasElement | undefined>();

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

  /** What lies behind the picture. A map has the sky that it has in the game. */
  get ground(): string {
    const { art, legend } = this;
    return art && legend.kind === "map" ? cssOf(art.background, art.sprites) : GROUND;
  }

  inkOf(letter: string): Ink {
    return this.#inks.get(letter) ?? guessInk(letter);
  }

  /** Its top left corner is at x, y. */
  drawCell(context: Context, letter: string, x: number, y: number, size: number): void {
    const ink = this.inkOf(letter);
    const stamp = this.#stampOf(ink);
    // Art that the program has yet to load would leave nothing to see. Tile 0 is meant to be empty.
    const isMissing = !stamp && (ink.sprite !== undefined || Boolean(ink.tile));
    const { colour, shape, background } = isMissing ? guessInk(letter) : ink;
    const fill = background ?? (shape ? undefined : colour);
    if (fill !== undefined) {
      context.fillStyle = this.#css(fill);
      context.fillRect(x, y, size, size);
    }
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
    if (typeof colour === "string") return colour;
    return cssOf(colour, this.art?.[this.legend.kind === "tiles" ? "tiles" : "sprites"]);
  }

  #stampOf(ink: Ink): HTMLCanvasElement | undefined {
    const sheet = this.art?.[ink.tile === undefined ? "sprites" : "tiles"];
    const number = ink.tile ?? ink.sprite;
    if (sheet && number !== undefined && !this.#stamps.has(ink))
      this.#stamps.set(ink, cutOut(sheet, number));
    return this.#stamps.get(ink);
  }
}

function cssOf(colour: number, sheet: ArtSheet | undefined): string {
  return `#${sheet?.colours[colour % sheet.colours.length] ?? "888888"}`;
}

/** One tile or shape, at one pixel to a pixel. Undefined if it is empty. */
function cutOut(sheet: ArtSheet, number: number): HTMLCanvasElement | undefined {
  const { pixels, size, clear } = sheet;
  const digits = pixels.slice(number * size * size, (number + 1) * size * size);
  const colours = charactersOf(digits).map((digit) => Number.parseInt(digit, 16));
  const stamp = make("canvas", { width: String(size), height: String(size) });
  const context = stamp.getContext("2d");
  if (!context || colours.every((colour) => colour === clear)) return undefined;
  colours.forEach((colour, pixel) => {
    context.fillStyle = cssOf(colour, sheet);
    if (colour !== clear) context.fillRect(pixel % size, Math.floor(pixel / size), 1, 1);
  });
  return stamp;
}
