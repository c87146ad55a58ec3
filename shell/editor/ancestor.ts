import { games } from "../catalogue";
import type { Launch } from "../machine/machine";
import { fetchGameFiles } from "../program/game-files";
import { programIdOf } from "../program/program";
import type { Files } from "../program/running-program";
import { isSharedId } from "../share/launch";

/** The built-in game that a link's program was made from. Beside it, the sender's changes show. */
export interface Ancestor {
  title: string;
  files: Files;
}

/** Undefined if there is none, or if it cannot be fetched: editing needs none. */
export async function fetchAncestor(launch: Launch): Promise<Ancestor | undefined> {
  const game = games.find(({ name }) => name === launch.program?.game);
  if (!game || !isSharedId(programIdOf(launch))) return undefined;
  const bytes = await fetchGameFiles(game).catch(() => undefined);
  if (!bytes) return undefined;
  const decoder = new TextDecoder();
  const files = new Map([...bytes].map(([path, text]) => [path, decoder.decode(text)]));
  return { title: game.title, files };
}
