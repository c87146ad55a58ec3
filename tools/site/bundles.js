// The site's scripts and styles, each made by esbuild from the shell.
import { build } from "esbuild";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { findBots } from "./catalogue.js";
import { markOf } from "./core-mark.js";
import { editorData } from "./editor-data.js";
import { listAssets } from "./listed-assets.js";
import { styleText } from "./style-text.js";

const shell = fileURLToPath(new URL("../../shell", import.meta.url));

/** Each page imports the element's bundle, and does not hold a copy of it. */
const shareElement = {
  name: "share-element",
  setup(bundler) {
    const shared = { path: "./nova-console.js", external: true };
    bundler.onResolve({ filter: /\/nova-console$/ }, () => shared);
  },
};

/** For a bundle that holds the element. */
export const elementOptions = (core) => ({
  alias: { "nova-core": join(core, "nova-core.js") },
  define: { BUILT_CORE_MARK: JSON.stringify(markOf(core)) },
  plugins: [styleText],
});

/** Each bundle's own options. */
const bundlesOf = (core, basic, words) => [
  {
    entryPoints: {
      "nova-console": "element/nova-console.ts",
      "nova-audio-worklet": "devices/audio/worklet.ts",
      "editor-checker": "machine/checker-worker.ts",
    },
    ...elementOptions(core),
  },
  {
    entryPoints: [
      { in: "pages/play/main.ts", out: "play" },
      { in: "pages/play/page.css", out: "play" },
    ],
    plugins: [shareElement],
  },
  {
    entryPoints: { editor: "editor/editor.ts" },
    define: { BUILT_EDITOR_DATA: JSON.stringify(editorData(basic, words)) },
    plugins: [styleText],
  },
  {
    entryPoints: {
      lab: "lab/lab.ts",
      "lab-worker": "machine/headless/lab-worker.ts",
      headless: "machine/headless/open-machine.ts",
    },
    alias: { "nova-headless": join(core, "headless/headless.js") },
    define: { BUILT_BOTS: JSON.stringify(findBots(basic)) },
    plugins: [styleText],
    assets: ["headless.wasm"],
  },
  {
    entryPoints: [
      { in: "pages/embed/main.ts", out: "embed" },
      { in: "pages/embed/embed.css", out: "embed" },
      { in: "pages/article/main.ts", out: "ghosts" },
      { in: "pages/article/ghosts.css", out: "ghosts" },
      { in: "pages/manual/main.ts", out: "manual" },
      { in: "pages/manual/manual.css", out: "manual" },
    ],
    plugins: [shareElement],
  },
];

/** Writes one bundle into `output`, and gives the paths of the files that went into it. */
export async function bundle(output, options) {
  const { metafile } = await build({
    absWorkingDir: shell,
    outdir: output,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    logLevel: "warning",
    metafile: true,
    ...options,
  });
  return Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .map(([path]) => join(shell, path));
}

/** Writes them all, and gives their inputs. */
export async function bundleShell({ core, basic, output }, catalogue, words) {
  const inputs = bundlesOf(core, basic, words).map(({ define, plugins = [], assets, ...options }) =>
    bundle(output, {
      ...options,
      define: { BUILT_CATALOGUE: JSON.stringify(catalogue), ...define },
      plugins: [listAssets(catalogue, assets), ...plugins],
    }),
  );
  return (await Promise.all(inputs)).flat();
}
