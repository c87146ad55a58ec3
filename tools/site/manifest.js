// What makes the play page installable: its manifest, and icons drawn from icon.svg.
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

const BACKGROUND = "#0a0b1a";
/** The first is for iOS, which takes it from index.html. */
const SIZES = [180, 192, 512];
/** icon.svg is this many pixels each way. */
const GRID = 15;

await initWasm(await readFile(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));

/** The star in whole pixels, within the middle 80% that a launcher's mask leaves alone. */
function drawIcon(star, size) {
  const side = GRID * Math.floor((size * 0.72) / GRID);
  const margin = Math.floor((size - side) / 2);
  const place = `<svg x="${margin}" y="${margin}" width="${side}" height="${side}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">
    ${star.replace("<svg", place)}</svg>`;
  return new Resvg(svg, { background: BACKGROUND }).render().asPng();
}

export async function writeManifest(site, { games }) {
  const star = await readFile(join(site, "icon.svg"), "utf8");
  const pathOf = (size) => `icons/${size}.png`;
  await mkdir(join(site, "icons"));
  for (const size of SIZES) await writeFile(join(site, pathOf(size)), drawIcon(star, size));

  // It has no id, so its identity is start_url, which must therefore never change.
  const manifest = {
    name: "Nova Console",
    short_name: "Nova",
    description: "A fantasy console, with its games and a BASIC to write your own in.",
    start_url: "./",
    display: "standalone",
    background_color: BACKGROUND,
    theme_color: BACKGROUND,
    icons: SIZES.slice(1).map((size) => ({
      src: pathOf(size),
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
    shortcuts: games.map(({ name, title }) => ({ name: title, url: `./?game=${name}` })),
  };
  await writeFile(join(site, "manifest.webmanifest"), JSON.stringify(manifest, null, 2));
}
