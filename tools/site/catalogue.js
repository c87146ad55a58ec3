// What the site offers: the games of games.json, and the examples.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { inflateRawSync } from "node:zlib";
import { importShell } from "./shell-module.js";

const { codeMarkOf, gatherFiles } = await importShell(["cartridge/cartridge", "cartridge/text"]);

const GAMES = new URL("../../shell/cartridge/games.json", import.meta.url);
export const EDITIONS = new URL("../../shell/cartridge/links/editions/", import.meta.url);
export const ENGINE_FILE = "engine/engine.bas";
const FIRST_COMMENT = /^\s*(?:\d+\s*)?(?:REM\b|')\s*(.*)$/im;

/**
 * The code of a game as it is today, and in each edition.
 * @param {string} basicFolder
 * @param {string} file
 */
function codeMarksOf(basicFolder, file) {
  const frozen = readdirSync(EDITIONS).map((name) => {
    const edition = new Map(JSON.parse(inflateRawSync(readFileSync(new URL(name, EDITIONS)))));
    return gatherFiles(file, (path) => edition.get(path));
  });
  const versions = [new Map(Object.entries(gatherSources(basicFolder, file))), ...frozen];
  return [...new Set(versions.filter(({ size }) => size > 0).map(codeMarkOf))];
}

/** In the order of the list; the first is the default. */
export function findGames(basicFolder) {
  const games = JSON.parse(readFileSync(GAMES, "utf8"));
  const lost = games.find(({ file }) => !existsSync(join(basicFolder, file)));
  if (lost) throw new Error(`games.json lists ${lost.file}, which is not in basic/.`);
  return games.map((game) => ({
    ...game,
    usesEngine: ENGINE_FILE in gatherSources(basicFolder, game.file),
    codeMarks: codeMarksOf(basicFolder, game.file),
  }));
}

export function findExamples(basicFolder) {
  const folder = join(basicFolder, "examples");
  const files = readdirSync(folder).filter((file) => file.endsWith(".bas"));
  return files.sort().map((file) => {
    const comment = FIRST_COMMENT.exec(readFileSync(join(folder, file), "utf8"))?.[1] ?? "";
    const [, title, description] = /^([^:]+):\s*(.+)$/.exec(comment.trim()) ?? [];
    if (!title) throw new Error(`examples/${file} must begin with "10 REM Title: description"`);
    return { name: posix.basename(file, ".bas"), title, description, file: `examples/${file}` };
  });
}

/** The bots that the Lab offers for any game that has one. */
export function findBots(basicFolder) {
  const folder = join(basicFolder, "bots");
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files
    .filter((file) => file.endsWith(".bas"))
    .sort()
    .map((file) => ({
      name: posix.basename(file, ".bas"),
      text: readFileSync(join(folder, file), "utf8"),
    }));
}

/** The text of `file` and of all that it includes, by path, so that a game is one request. */
export function gatherSources(basicFolder, file) {
  const read = (path) => readFileSync(join(basicFolder, path), "utf8");
  return Object.fromEntries(gatherFiles(file, read));
}
