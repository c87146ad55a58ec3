import { defaultGame, examples, games, PROMPT, type CatalogueEntry } from "../catalogue";

export const PROMPT_ENTRY = {
  name: PROMPT,
  title: "BASIC",
  description: "Switch on at the Ready prompt. Type, paste or open a program of your own.",
};

export type Destination = Omit<CatalogueEntry, "file">;

export const destinations: Destination[] = [...games, PROMPT_ENTRY];

/** What an address asks the page to show. */
export type Route =
  | { view: "play"; game: Destination; example?: CatalogueEntry }
  | { view: "chooser"; complaint?: string };

export const CHOOSER_ADDRESS = "?choose";
export const gameAddress = (name: string) => `?game=${encodeURIComponent(name)}`;
export const lessonAddress = (name: string) => `${gameAddress(name)}&debug&lesson=1`;
export const exampleAddress = (name: string) => `?example=${encodeURIComponent(name)}`;

function notFound(kind: string, name: string): Route {
  return { view: "chooser", complaint: `There is no ${kind} called "${name}". Choose one below.` };
}

export function routeOf(query: URLSearchParams): Route {
  if (query.has("choose")) return { view: "chooser" };

  const exampleName = query.get("example");
  if (exampleName !== null) {
    const example = examples.find((entry) => entry.name === exampleName);
    return example
      ? { view: "play", game: PROMPT_ENTRY, example }
      : notFound("example", exampleName);
  }

  const gameName = query.get("game") ?? defaultGame;
  const game = destinations.find((entry) => entry.name === gameName.toLowerCase());
  return game ? { view: "play", game } : notFound("game", gameName);
}
