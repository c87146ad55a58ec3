import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundleShell } from "./bundles.js";
import { findExamples, findGames } from "./catalogue.js";
import { markedCore } from "./core-mark.js";
import { declarations, headlessDeclarations } from "./declarations.js";
import { readWords } from "./editor-data.js";
import { writeExportTemplate } from "./export-template.js";
import { writeFonts } from "./fonts.js";
import { writeGamePacks } from "./game-packs.js";
import { writeManifest } from "./manifest.js";
import { readManual } from "./manual/read.js";
import { writeManual } from "./manual/write.js";
import { gatherNotices } from "./notices.js";
import { sealRelease } from "./offline.js";
import { writePreviews } from "./previews.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const shell = join(root, "shell");

/** Makes the static site in `output` from the shell, the compiled `core` and the `basic` folder. */
export async function assembleSite({ core, basic, output }) {
  const catalogue = { games: findGames(basic), examples: findExamples(basic) };
  const manual = await readManual(root, readWords());
  await rm(output, { recursive: true, force: true });
  await mkdir(output, { recursive: true });

  const inputs = await bundleShell({ core, basic, output }, catalogue, manual.words);
  await writeFile(join(output, "nova-core.wasm"), markedCore(core));
  await writeFonts(output);
  await writeFile(join(output, "nova-console.d.ts"), await declarations());
  await cp(join(core, "headless/headless.wasm"), join(output, "headless.wasm"));
  await writeFile(join(output, "headless.d.ts"), await headlessDeclarations());
  await writeFile(join(output, "third-party-notices.txt"), await gatherNotices(core, inputs));
  await cp(basic, join(output, "basic"), { recursive: true });
  for (const file of [
    "pages/play/index.html",
    "pages/play/icon.svg",
    "pages/embed/embed.html",
    "pages/article/ghosts.html",
  ]) {
    await cp(join(shell, file), join(output, basename(file)));
  }
  await writeGamePacks(basic, catalogue.games, output);
  await cp(join(shell, "cartridge/links/editions"), join(output, "editions"), { recursive: true });
  await writePreviews({ core, basic, output }, catalogue);
  await writeExportTemplate(core, output, catalogue);
  await writeManifest(output, catalogue);
  await writeManual(manual, catalogue, join(output, "manual"));
  await sealRelease(output); // last, since it lists every file
  // The site is finished first, so that a page that is half written keeps nobody from trying it.
  if (manual.faults.length > 0)
    throw new Error(["The manual has faults:", ...manual.faults].join("\n  "));
  return catalogue;
}
