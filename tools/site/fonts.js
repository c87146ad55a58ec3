// The debugger's fonts, cut down to the characters that it draws.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import subsetFont from "subset-font";

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
/** web/overlay/theme.cpp asks for these. */
const CHARACTERS = `${ASCII}£°±²·½×÷–—‘’“”…`;

/** In the order of Typefaces, in web/overlay/theme.h. */
export const FONT_FILES = [
  "@fontsource/inter/files/inter-latin-400-normal.woff2",
  "@fontsource/inter/files/inter-latin-600-normal.woff2",
  "@fontsource/jetbrains-mono/files/jetbrains-mono-latin-400-normal.woff2",
].map((file) => createRequire(import.meta.url).resolve(file));

/** @returns {Promise<Buffer[]>} each as a small TrueType file */
export function subsetFonts() {
  const options = {
    targetFormat: "sfnt",
    noLayoutClosure: true,
    noHinting: true,
    dropTables: ["GSUB", "GPOS", "GDEF", "STAT", "OS/2", "post", "gasp", "name"],
  };
  return Promise.all(
    FONT_FILES.map(async (file) => subsetFont(await readFile(file), CHARACTERS, options)),
  );
}
