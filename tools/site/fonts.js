// The debugger's fonts, cut down to the characters that it draws.
import { readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import subsetFont from "subset-font";

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
/** web/overlay/theme.cpp asks for these. */
const CHARACTERS = `${ASCII}£°±²·½×÷–—‘’“”…`;

const require = createRequire(import.meta.url);
/** By the name of each of the site's fonts, the file in an npm package that it is cut from. */
const SOURCES = require("../../shell/machine/fonts.json");

export const FONT_NAMES = Object.keys(SOURCES);
export const FONT_FILES = Object.values(SOURCES).map((file) => require.resolve(file));

/**
 * Writes each as a small TrueType file.
 * @param {string} site
 */
export async function writeFonts(site) {
  const options = {
    targetFormat: "sfnt",
    noLayoutClosure: true,
    noHinting: true,
    dropTables: ["GSUB", "GPOS", "GDEF", "STAT", "OS/2", "post", "gasp", "name"],
  };
  for (const [index, name] of FONT_NAMES.entries()) {
    const font = await subsetFont(await readFile(FONT_FILES[index]), CHARACTERS, options);
    await writeFile(join(site, name), font);
  }
}
