import type { Unchecked } from "./bytes";
import { make } from "./dom";

/** Rows of red, green, blue and alpha bytes. */
export interface Thumbnail {
  width: number;
  pixels: Uint8Array;
}

export function asThumbnail(stored: unknown): Thumbnail | undefined {
  const { width, pixels } = (stored ?? {}) as Unchecked<Thumbnail>;
  if (typeof width !== "number" || !(pixels instanceof Uint8Array)) return undefined;
  const sides = [width, pixels.length / 4 / width];
  return sides.every((side) => Number.isInteger(side) && side > 0) ? { width, pixels } : undefined;
}

export function canvasOf({ width, pixels }: Thumbnail): HTMLCanvasElement {
  const image = new ImageData(Uint8ClampedArray.from(pixels), width);
  const canvas = make("canvas", { class: "thumbnail", "aria-hidden": "true" });
  [canvas.width, canvas.height] = [image.width, image.height];
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
