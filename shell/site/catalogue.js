// What the site offers: the games of games.json, and the examples.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

const INCLUDE = /^\s*INCLUDE\s+"([^"]+)"/gim;
const FIRST_COMMENT = /^\s*(?:\d+\s*)?(?:REM\b|')\s*(.*)$/im;

/** In the order of the list; the first is the default. */
export function findGames(basicFolder) {
  const games = JSON.parse(readFileSync(new URL("../games.json", import.meta.url), "utf8"));
  const lost = games.find(({ file }) => !existsSync(join(basicFolder, file)));
  if (lost) throw new Error(`shell/games.json lists ${lost.file}, which is not in basic/.`);
  return games;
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

/** The text of `file` and of all that it includes, by path, so that a game is one request. */
export function gatherSources(basicFolder, file, sources = {}) {
  sources[file] = readFileSync(join(basicFolder, file), "utf8");
  for (const [, name] of sources[file].matchAll(INCLUDE)) {
    const included = posix.join(posix.dirname(file), name);
    if (!(included in sources)) gatherSources(basicFolder, included, sources);
  }
  return sources;
}
