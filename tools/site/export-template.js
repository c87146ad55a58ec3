// The page that Export fills in. It holds its own copy of everything, so that it needs no network,
// and so that a page which stayed open over a release cannot mix two of them in one file.
import { readFile, rm, writeFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { bundle, elementOptions } from "./bundles.js";
import { CONSOLE_FILES } from "./listed-assets.js";
import { gatherNotices } from "./notices.js";

const TYPES = {
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".ttf": "font/ttf",
  ".wasm": "application/wasm",
};
/** Either would end an inline script or style early, or keep it from ending. */
const MARKUP = /<\/(script|style)|<!--/i;

/** @param {string} file */
async function dataAddressOf(file) {
  return `data:${TYPES[extname(file)]};base64,${await readFile(file, "base64")}`;
}

/**
 * Supplies "listed-assets" as data: addresses, the only kind that a worklet has on file://.
 * @param {string} site
 * @returns {import("esbuild").Plugin}
 */
const inlineAssets = (site) => ({
  name: "inline-assets",
  setup(bundler) {
    const namespace = "inline";
    bundler.onResolve({ filter: /^listed-assets$/ }, ({ path }) => ({ path, namespace }));
    bundler.onLoad({ filter: /^listed-assets$/, namespace }, async () => {
      const entries = CONSOLE_FILES.map(
        async (path) => `"${path}": () => new URL("${await dataAddressOf(join(site, path))}")`,
      );
      return { contents: `export default { ${(await Promise.all(entries)).join(", ")} };` };
    });
  },
});

/**
 * Call once `site` has the console's files and the icon.
 * @param {string} core
 * @param {string} site
 * @param {object} catalogue
 */
export async function writeExportTemplate(core, site, catalogue) {
  const scratch = join(site, "scratch");
  const element = elementOptions(core);
  const inputs = await bundle(scratch, {
    ...element,
    entryPoints: ["pages/exported/page.ts"],
    define: { ...element.define, BUILT_CATALOGUE: JSON.stringify(catalogue) },
    plugins: [inlineAssets(site), ...element.plugins],
  });
  await bundle(scratch, { entryPoints: ["pages/exported/page.css"] });
  const script = await readFile(join(scratch, "page.js"), "utf8");
  const style = await readFile(join(scratch, "page.css"), "utf8");
  await rm(scratch, { recursive: true });
  if (MARKUP.test(script + style)) throw new Error("The exported page's script cannot be inlined.");

  const notices = (await gatherNotices(core, inputs)).trim();
  const parts = {
    "{{icon}}": await dataAddressOf(join(site, "icon.svg")),
    '<link rel="stylesheet" href="page.css" />': `<style>${style}</style>`,
    "{{notices}}": notices.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    '<script type="module" src="page.js"></script>': `<script type="module">${script}</script>`,
  };
  let page = await readFile(
    new URL("../../shell/pages/exported/page.html", import.meta.url),
    "utf8",
  );
  for (const [blank, part] of Object.entries(parts)) page = page.replace(blank, () => part);
  await writeFile(join(site, "export-template.txt"), page);
}
