import { transform } from "esbuild";
import { readFile } from "node:fs/promises";

/**
 * Lets a script import a style sheet as its text, minified.
 * @type {import("esbuild").Plugin}
 */
export const styleText = {
  name: "style-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: "css", minify: true });
      return { loader: "text", contents: code };
    });
  },
};
