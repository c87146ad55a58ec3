import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundleShell } from "./bundles.js";
import { findExamples, findGames, gatherSources } from "./catalogue.js";
import { fontLicences } from "./fonts.js";

const shell = fileURLToPath(new URL("..", import.meta.url));

/** Makes the static site in `output` from the shell, the compiled `core` and the `basic` folder. */
export async function assembleSite({ core, basic, output }) {
  const catalogue = { games: findGames(basic), examples: findExamples(basic) };
  await rm(output, { recursive: true, force: true });
  await mkdir(join(output, "games"), { recursive: true });

  await bundleShell({ core, output }, catalogue);
  await cp(join(core, "nova-core.wasm"), join(output, "nova-core.wasm"));
  await writeFile(join(output, "font-licences.txt"), await fontLicences());
  await cp(basic, join(output, "basic"), { recursive: true });
  for (const file of ["index.html", "icon.svg"]) {
    await cp(join(shell, "page", file), join(output, file));
  }
  for (const { name, file } of catalogue.games) {
    await writeFile(
      join(output, "games", `${name}.json`),
      JSON.stringify(gatherSources(basic, file)),
    );
  }
  return catalogue;
}
