import { mainTextOf, makeCartridge, UNNAMED_FILE, type Cartridge } from "./cartridge";
import type { CatalogueEntry } from "./catalogue";

/** A program that New makes a copy of. */
export interface Starter extends CatalogueEntry {
  /** What the copy is called in My programs. */
  copyName: string;
}

export const starters: Starter[] = [
  {
    name: "blank",
    title: "Blank program",
    description: "A game loop that reads the buttons and draws. The rest is yours.",
    file: "starters/blank.bas",
    copyName: "My game",
  },
  {
    name: "platformer",
    title: "Platformer",
    description: "Run and jump through a world that scrolls. Paint its map, sprites and tiles.",
    file: "examples/13-acorn-hop.bas",
    copyName: "My platformer",
  },
  {
    name: "maze-chase",
    title: "Maze chase",
    description: "Dots, cats and a maze to paint, in one short program.",
    file: "starters/maze-chase.bas",
    copyName: "My maze chase",
  },
];

/** A copy's file is not named after its starter's, so that a download takes the user's title. */
export function withUnnamedFile(starter: Cartridge): Cartridge {
  const files = new Map([[UNNAMED_FILE, mainTextOf(starter)]]);
  return makeCartridge(starter.originalId, { main: UNNAMED_FILE, files }, starter);
}
