export interface CatalogueEntry {
  /** As it appears in an address. */
  name: string;
  title: string;
  description: string;
  /** The source's path under basic/. */
  file: string;
  /** The size of a game's picture, by which an element takes its shape before it has loaded. */
  picture?: { width: number; height: number };
  /** The frame that the list of programs shows, and the button to hold from each frame before it. */
  moment?: { frame: number; presses?: Record<number, string> };
  /** What its lessons offer. The page's Learn button starts the first game that has any. */
  lessons?: string;
  /** What "Make a maze" offers. The first game that has this plays the mazes that people make. */
  mazes?: string;
  /** Whether it includes the engine, which is a download of its own. */
  usesEngine?: boolean;
  /** The `codeMarkOf` a game's files, today and in each edition, by which its saves are known. */
  codeMarks?: string[];
}

/** Filled in by tools/site/assemble.js, from games.json and the examples' first comments. */
declare const BUILT_CATALOGUE: { games: CatalogueEntry[]; examples: CatalogueEntry[] };

export const { games, examples } = BUILT_CATALOGUE;

/** The `game` that is no game: the console switched on with nothing in it. */
export const PROMPT = "basic";

export const defaultGame = games[0]?.name ?? PROMPT;

export const mazeMaker = games.find((game) => game.mazes);

export function gameNamed(name: string | undefined): CatalogueEntry | undefined {
  return games.find((game) => game.name === name);
}

/** Where the site has its picture for the list of programs. tools/site/previews.js makes them. */
export function previewPathOf({ file }: CatalogueEntry): string {
  return `previews/${file.replace(/\.bas$/, ".png")}`;
}

/** A program that is no built-in game is taken to keep the picture that it has at power-on. */
export function pictureOf(game: string | undefined): { width: number; height: number } {
  return gameNamed(game)?.picture ?? { width: 640, height: 400 };
}
