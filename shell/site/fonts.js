// The debugger's fonts, cut down to the characters that it draws.
import { readFile } from "node:fs/promises";
import subsetFont from "subset-font";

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
