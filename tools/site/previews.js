// The pictures on the list of programs. Each is one frame of the program itself, run here.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PNG } from "pngjs";
import { elementOptions } from "./bundles.js";
import { gatherSources } from "./catalogue.js";
import { listAssets } from "./listed-assets.js";
import { importShell } from "./shell-module.js";

/** For an example, and for a game whose entry has no `moment`. */
const USUAL_MOMENT = { frame: 240 };
/** A browser blurs a picture that it enlarges, so a narrower one is enlarged here. */
const LEAST_WIDTH = 640;

function importMachine(core) {
  const { alias, define } = elementOptions(core);
  const catalogue = { games: [], examples: [] };
  return importShell(["machine/load-core", "devices/input/buttons", "cartridge/catalogue"], {
    alias,
    // Nothing is fetched, but Emscripten's script wants an address to resolve paths against.
    define: {
      ...define,
      BUILT_CATALOGUE: JSON.stringify(catalogue),
      "import.meta.url": '"file:///"',
    },
    plugins: [listAssets(catalogue)],
  });
}

/** `presses` names the button that is held from each frame until the next that it lists. */
function playTo({ frame: last, presses = {} }, machine, Button) {
  const input = {
    keyButtons: 0,
    padButtons: 0,
    swipeButtons: 0,
    keys: new Uint8Array(),
    preferences: 0,
  };
  for (let frame = 1; frame <= last; frame++) {
    if (frame in presses) input.padButtons = Button[presses[frame]];
    if (input.padButtons === undefined) throw new Error(`There is no button "${presses[frame]}".`);
    const { newFault } = machine.step(input);
    if (newFault) throw new Error(`${newFault.file}:${newFault.line}: ${newFault.message}`);
  }
}

function pngOf({ width, pixels }) {
  const scale = Math.ceil(LEAST_WIDTH / width);
  const small = new Uint32Array(pixels.buffer, pixels.byteOffset, pixels.length / 4);
  const png = new PNG({ width: width * scale, height: (small.length / width) * scale });
  const large = new Uint32Array(png.width * png.height).map((_, at) => {
    const [x, y] = [at % png.width, Math.floor(at / png.width)];
    return small[Math.floor(y / scale) * width + Math.floor(x / scale)];
  });
  png.data = Buffer.from(large.buffer);
  // Flat colours pack best with no filter and deflate's usual strategy.
  return PNG.sync.write(png, { filterType: 0, deflateStrategy: 0 });
}

/** Call once `site` has the WebAssembly. */
export async function writePreviews({ core, basic, output: site }, { games, examples }) {
  const { createMachine, Button, previewPathOf } = await importMachine(core);
  const machine = await createMachine(
    await WebAssembly.compile(await readFile(join(site, "nova-core.wasm"))),
  );
  for (const entry of [...games, ...examples]) {
    const files = new Map(Object.entries(gatherSources(basic, entry.file)));
    const settings = { seed: 1, speed: "full", lesson: 0 };
    const fault = machine.boot({ main: entry.file, files, atPrompt: false }, settings, []);
    if (fault) throw new Error(`${fault.file}:${fault.line}: ${fault.message}`);
    playTo(entry.moment ?? USUAL_MOMENT, machine, Button);
    const path = join(site, previewPathOf(entry));
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, pngOf(machine.picture("full")));
  }
}
