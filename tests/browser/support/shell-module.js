import { build } from "esbuild";
import { fileURLToPath } from "node:url";

/** Imports a TypeScript module of the shell, for logic that needs no browser. */
export async function importShell(path) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`../../../shell/${path}`, import.meta.url))],
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
