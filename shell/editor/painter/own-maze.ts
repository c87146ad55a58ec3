// A maze of the user's own is a program of its own, so making one never touches a draft.
import { Problem } from "../../base/problem";
import { withFiles, type Cartridge } from "../../cartridge/cartridge";
import { mazeMaker } from "../../cartridge/catalogue";
import { fetchGame } from "../../cartridge/resolve";
import { shelveCopy } from "../../cartridge/shelf/copies";
import type { Shelf } from "../../cartridge/shelf/shelf";
import { picturesIn, textsOf, type Spot } from "./blocks";
import { rewrite } from "./rewrite";

const NAME = "My maze";

const mazesIn = ({ files }: Pick<Cartridge, "files">) =>
  picturesIn(files).filter(({ block }) => block.legend.kind === "maze");

/** Where a program has those rows written out, or with none its first maze. */
export function spotOfMaze(cartridge: Pick<Cartridge, "files">, rows?: string[]): Spot | undefined {
  const wanted = rows?.join("\n");
  const isIt = (texts: string[]) => wanted === undefined || texts.join("\n") === wanted;
  return mazesIn(cartridge).find(({ picture }) => isIt(textsOf(picture)))?.spot;
}

/** The game that plays home-made mazes, with `rows` in place of its own. */
export async function gameWithMaze(rows?: string[]): Promise<Cartridge> {
  const game = await fetchGame(mazeMaker?.name ?? "");
  const [maze] = mazesIn(game);
  if (!maze) throw new Problem("Could not make a maze", `${game.name} has no maze to paint.`);
  const { path } = maze.spot;
  const text = game.files.get(path) ?? "";
  return rows ? withFiles(game, [[path, rewrite(text, maze.picture, rows)]]) : game;
}

export function shelveMaze(shelf: Shelf, cartridge: Cartridge): Cartridge {
  return shelveCopy(shelf, cartridge, NAME);
}
