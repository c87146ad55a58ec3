import { build } from "esbuild";
import { fileURLToPath } from "node:url";

/**
 * Imports TypeScript modules of the shell as one, for logic that needs no browser. It knows no
 * games, unless `options` define them.
 * @param {string | string[]} paths
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function importShell(paths, options = {}) {
  const contents = [paths]
    .flat()
    .map((path) => `export * from "./${path}";`)
    .join("\n");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL("../../shell", import.meta.url)) },
    bundle: true,
    format: "esm",
    write: false,
    define: { BUILT_CATALOGUE: JSON.stringify({ games: [], examples: [] }) },
    ...options,
  });
  // Without a name, an error's stack would quote the whole module as its address.
  const text = `${outputFiles[0].text}\n//# sourceURL=shell-module.js`;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}
