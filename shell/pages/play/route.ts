// The play page's addresses: what each asks for, and which one a program has.
import { originOf, uneditedId, type Cartridge } from "../../cartridge/cartridge";
import {
  defaultGame,
  examples,
  games,
  mazeMaker,
  PROMPT,
  type CatalogueEntry,
} from "../../cartridge/catalogue";
import { exampleWithId } from "../../cartridge/examples";
import { starters, type Starter } from "../../cartridge/starters";

export const PROMPT_ENTRY = {
  name: PROMPT,
  title: "BASIC",
  description: "Switch on at the Ready prompt. Type, paste or open a program of your own.",
};

type Destination = Omit<CatalogueEntry, "file">;

const destinations: Destination[] = [...games, PROMPT_ENTRY];

/** What a query asks the page to show. `place` is the part of it that names the program. */
export type Route =
  | {
      view: "play";
      place: string;
      game: Destination;
      example?: CatalogueEntry;
      starter?: Starter;
      key?: string;
    }
  | { view: "chooser"; complaint?: string };

/** The members of a query that make up a place. */
export const PLACE_NAMES = ["game", "example", "program", "make"];
export const newAddress = (name: string) => `?make=${encodeURIComponent(name)}`;
export const NEW_MAZE_ADDRESS = newAddress("maze");
export const CHOOSER_ADDRESS = "?choose";
export const gameAddress = (name: string) => `?game=${encodeURIComponent(name)}`;
export const lessonAddress = (name: string) => `${gameAddress(name)}&debug&lesson=1`;
export const exampleAddress = (name: string) => `?example=${encodeURIComponent(name)}`;
export const programAddress = (key: string, game = PROMPT) =>
  `${gameAddress(game)}&program=${encodeURIComponent(key)}`;

function notFound(kind: string, name: string): Route {
  return { view: "chooser", complaint: `There is no ${kind} called "${name}". Choose one below.` };
}

export function routeOf(query: URLSearchParams): Route {
  if (query.has("choose")) return { view: "chooser" };

  const made = query.get("make");
  if (made === "maze" && mazeMaker)
    return { view: "play", place: NEW_MAZE_ADDRESS, game: mazeMaker };
  if (made !== null) {
    const starter = starters.find((entry) => entry.name === made);
    return starter
      ? { view: "play", place: newAddress(made), game: PROMPT_ENTRY, starter }
      : notFound("kind of new program", made);
  }

  const exampleName = query.get("example");
  if (exampleName !== null) {
    const example = examples.find((entry) => entry.name === exampleName);
    return example
      ? { view: "play", place: exampleAddress(example.name), game: PROMPT_ENTRY, example }
      : notFound("example", exampleName);
  }

  const key = query.get("program") ?? undefined;
  const gameName = query.get("game") ?? (key === undefined ? defaultGame : PROMPT);
  const game = destinations.find((entry) => entry.name === gameName.toLowerCase());
  if (!game) return notFound("game", gameName);
  const place = key === undefined ? gameAddress(game.name) : programAddress(key, game.name);
  return { view: "play", place, game, key };
}

/** Where a reload finds it again. One that has no address of its own is continued at the prompt. */
export function placeOfCartridge({ originalId, game, shelfKey }: Cartridge): string {
  const id = uneditedId(originalId);
  const example = exampleWithId(id);
  if (example) return exampleAddress(example.name);
  if (game && id === `game:${game}`) return gameAddress(game);
  return shelfKey ? programAddress(shelfKey, game) : gameAddress(PROMPT);
}

/** The element's `game` attribute for it, by which the page is laid out. */
export function layoutOf({ originalId, game, atPrompt }: Cartridge): string {
  return game ?? (atPrompt || originOf(originalId) !== "shared" ? PROMPT : "");
}
