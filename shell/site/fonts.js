// The debugger's fonts, cut down to the characters that it draws. Both are under the SIL Open Font
// License, which the site carries in font-licences.txt.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import subsetFont from "subset-font";

const { resolve } = createRequire(import.meta.url);

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
/** web/overlay/theme.cpp asks for these. */
const CHARACTERS = `${ASCII}£°±²·½×÷–—‘’“”…`;

/** Lets the shell import a font of a package as the bytes of a small TrueType file. */
export const subsetFonts = {
  name: "subset-fonts",
  setup(bundler) {
    bundler.onLoad({ filter: /\.woff2$/ }, async ({ path }) => ({
      loader: "binary",
      contents: await subsetFont(await readFile(path), CHARACTERS, {
        targetFormat: "sfnt",
        noLayoutClosure: true,
        noHinting: true,
        dropTables: ["GSUB", "GPOS", "GDEF", "STAT"],
      }),
    }));
  },
};

export async function fontLicences() {
  const read = (font) => readFile(resolve(`@fontsource/${font}/LICENSE`), "utf8");
  return (await Promise.all(["inter", "jetbrains-mono"].map(read))).join("\n\n");
}
