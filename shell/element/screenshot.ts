import { make } from "../dom";
import type { Thumbnail } from "../machine/states";

export function encodePng({ width, pixels }: Thumbnail): Promise<Blob | null> {
  const image = new ImageData(new Uint8ClampedArray(pixels), width);
  const canvas = make("canvas", { width: String(width), height: String(image.height) });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return new Promise((resolve) => {
    canvas.toBlob(resolve);
  });
}
