import { defaultGame, examples, games, PROMPT, type CatalogueEntry } from "../catalogue";
import type { Launch } from "../machine/machine";
import { Problem } from "../problem";
import { editions } from "../share/editions";
import { attributesOf, launchOf } from "../share/launch";
import { readFragment } from "../share/link";
import type { Parcel } from "../share/parcel";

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
  /** A link's program, while it is being unpacked, and then when it runs. */
  | { view: "opening" }
  | { view: "guest"; parcel: Parcel; launch: Launch }
  | { view: "chooser"; complaint?: string };

/** What the page needs to know of the program that a route leads to. */
export interface PageProgram {
  title: string;
  /** For the console. */
  attributes: Record<string, string>;
  /** What to call its listing, if that is downloaded. */
  fileName?: string;
  /** For a program that no attribute can name. */
  launch?: Launch;
}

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

export async function routeOfLink(fragment: string): Promise<Route> {
  try {
    const { parcel, packed } = await readFragment(fragment, editions);
    return { view: "guest", parcel, launch: launchOf(parcel, packed) };
  } catch (error) {
    const { title, message } = Problem.from(error);
    return { view: "chooser", complaint: `${title}. ${message}` };
  }
}

export function programOf(route: Route & { view: "play" | "guest" }): PageProgram {
  if (route.view === "guest") {
    const { parcel, launch } = route;
    return { title: parcel.title, attributes: attributesOf(parcel), launch };
  }
  const { game, example } = route;
  if (!example) return { title: game.title, attributes: { game: game.name } };
  const attributes = { game: game.name, src: `basic/${example.file}` };
  return { title: example.title, attributes, fileName: `${example.name}.bas` };
}
