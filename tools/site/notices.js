// The licence of everything in the site. The list is never written by hand: the npm packages are
// those that the site has code or fonts from, and cmake/Notices.cmake has done the WebAssembly.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { FONT_FILES } from "./fonts.js";

const PACKAGE_FOLDER = /^.*[/\\]node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

const section = (title, text) => `======== ${title} ========\n\n${text.trim()}\n\n\n`;

async function packageNotice(folder) {
  const { name, version } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const files = (await readdir(folder)).filter((file) => LICENCE_FILE.test(file)).sort();
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file to ship.`);
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), "utf8")));
  return section(`${name} ${version}`, texts.join("\n"));
}

/** `inputs` are the paths of the files that were bundled. */
export async function gatherNotices(core, inputs) {
  const folders = new Set(
    [...inputs, ...FONT_FILES].flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []),
  );
  const notices = [
    section("Nova Console", await readFile(new URL("../../LICENSE", import.meta.url), "utf8")),
    await readFile(join(core, "nova-core.notices.txt"), "utf8"),
    ...(await Promise.all([...folders].sort().map(packageNotice))),
  ].join("");
  const contents = [...notices.matchAll(/^======== (.+) ========$/gm)].map(([, title]) => title);
  // The mark tells a browser that this is UTF-8, which few servers do for a .txt file.
  return `\uFEFFThe licences of Nova Console and of the works that it includes:

${contents.map((title) => `  ${title}\n`).join("")}

${notices}`;
}
