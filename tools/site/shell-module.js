import { build } from "esbuild";
import { fileURLToPath } from "node:url";

/**
 * Imports TypeScript modules of the shell as one, for logic that needs no browser.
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
    ...options,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
