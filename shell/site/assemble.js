import { build } from "esbuild";
import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { findExamples, findGames, gatherSources } from "./catalogue.js";
import { fontLicences, subsetFonts } from "./fonts.js";

const shell = fileURLToPath(new URL("..", import.meta.url));

/** The play page imports the element's bundle, and does not hold a copy of it. */
const shareElement = {
  name: "share-element",
  setup(bundler) {
    const shared = { path: "./nova-console.js", external: true };
    bundler.onResolve({ filter: /\/nova-console$/ }, () => shared);
  },
};

async function bundle({ core, output }, catalogue) {
  const common = {
    absWorkingDir: shell,
    outdir: output,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    logLevel: "warning",
    define: { BUILT_CATALOGUE: JSON.stringify(catalogue) },
  };
  await build({
    ...common,
    entryPoints: { "nova-console": "nova-console.ts", "nova-audio-worklet": "audio/worklet.ts" },
    alias: { "nova-core": join(core, "nova-core.js") },
    loader: { ".css": "text" },
    plugins: [subsetFonts],
  });
  await build({
    ...common,
    entryPoints: [
      { in: "page/main.ts", out: "play" },
      { in: "page/page.css", out: "play" },
    ],
    plugins: [shareElement],
  });
}

/** Makes the static site in `output` from the shell, the compiled `core` and the `basic` folder. */
export async function assembleSite({ core, basic, output }) {
  const catalogue = { games: findGames(basic), examples: findExamples(basic) };
  await rm(output, { recursive: true, force: true });
  await mkdir(join(output, "games"), { recursive: true });

  await bundle({ core, output }, catalogue);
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
