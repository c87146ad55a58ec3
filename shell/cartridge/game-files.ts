import { assetUrl } from "../base/assets";
import { fromUtf8 } from "../base/bytes";
import { download } from "../base/download";
import { Problem } from "../base/problem";
import type { Files } from "./cartridge";
import type { CatalogueEntry } from "./catalogue";

/** Sources by path, from tools/site/game-packs.js. `engineMark` tells the engine's versions apart. */
type Pack = Record<string, string> & { engineMark?: string };

let sharedEngine: Pack | undefined;

async function fetchPack(
  name: string,
  title: string,
  cache: RequestCache,
  read: typeof download,
): Promise<Pack> {
  const url = assetUrl(`games/${name}.json`);
  const json = fromUtf8(await read(url, title, cache));
  try {
    return { ...(JSON.parse(json) as Pack) };
  } catch {
    throw new Problem(`Could not load ${title}`, `${url.href} is damaged. Upload it again.`);
  }
}

/** A built-in game comes as one JSON file, and the engine that some of them share as another. */
export async function fetchGameFiles(
  game: CatalogueEntry,
  cache: RequestCache = "default",
  read = download,
): Promise<Files> {
  const get = (name: string) => fetchPack(name, game.title, cache, read);
  // Both are asked for at once. An engine that fails here is tried again below, which reports it.
  const early = game.usesEngine && !sharedEngine ? get("engine").catch(() => undefined) : undefined;
  const [{ engineMark: wanted, ...own }, engine] = await Promise.all([get(game.name), early]);
  sharedEngine ??= engine;
  if (wanted && sharedEngine?.engineMark !== wanted) {
    sharedEngine = await get("engine");
  }
  const { engineMark: found, ...shared } = (wanted ? sharedEngine : undefined) ?? {};
  if (found !== wanted) {
    if (cache === "default") return fetchGameFiles(game, "reload", read);
    throw new Problem(
      `Could not load ${game.title}`,
      `games/${game.name}.json and games/engine.json are from different releases. Upload all the files of one release.`,
    );
  }
  return new Map(Object.entries({ ...own, ...shared }));
}
