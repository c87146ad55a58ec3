// The games' sources as JSON files, so that a game takes two requests and not thirty.
import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gatherSources } from "./catalogue.js";

const ENGINE = "engine/engine.bas";

/**
 * program/game-files.ts reads them.
 * @param {string} basic
 * @param {{ name: string, file: string }[]} games
 * @param {string} folder
 */
export async function writeGamePacks(basic, games, folder) {
  const write = (name, pack) => writeFile(join(folder, `${name}.json`), JSON.stringify(pack));
  const shared = gatherSources(basic, ENGINE);
  const engine = createHash("sha256").update(JSON.stringify(shared)).digest("hex").slice(0, 8);
  await mkdir(folder);
  await write("engine", { engine, ...shared });
  for (const { name, file } of games) {
    const sources = gatherSources(basic, file);
    const own = Object.entries(sources).filter(([path]) => !(path in shared));
    await write(name, ENGINE in sources ? { engine, ...Object.fromEntries(own) } : sources);
  }
}
