// The games' sources as JSON files, so that a game takes two requests and not thirty.
import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ENGINE_FILE, gatherSources } from "./catalogue.js";

/** @param {string} name a game's, or "engine" */
const packPath = (name) => `games/${name}.json`;

/** @param {{ name: string }[]} games */
export const packPaths = (games) => ["engine", ...games.map(({ name }) => name)].map(packPath);

/**
 * shell/cartridge/game-files.ts reads them.
 * @param {string} basic
 * @param {{ name: string, file: string }[]} games
 * @param {string} site
 */
export async function writeGamePacks(basic, games, site) {
  const write = (name, pack) => writeFile(join(site, packPath(name)), JSON.stringify(pack));
  const engine = gatherSources(basic, ENGINE_FILE);
  const engineMark = createHash("sha256").update(JSON.stringify(engine)).digest("hex").slice(0, 8);
  await mkdir(join(site, "games"));
  await write("engine", { engineMark, ...engine });
  for (const { name, file } of games) {
    const sources = gatherSources(basic, file);
    const own = Object.fromEntries(Object.entries(sources).filter(([path]) => !(path in engine)));
    await write(name, ENGINE_FILE in sources ? { engineMark, ...own } : sources);
  }
}
