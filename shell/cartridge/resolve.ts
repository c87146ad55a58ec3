// Every way in which a program arrives ends here, as a Cartridge.
import { fingerprintOf } from "../base/bytes";
import { addressOf, download } from "../base/download";
import { readFile } from "../base/files";
import { Problem } from "../base/problem";
import type { Fault } from "../public";
import {
  baseName,
  EMPTY,
  makeCartridge,
  MOST_BYTES,
  UNNAMED_FILE,
  type Cartridge,
  type Files,
  type Sources,
} from "./cartridge";
import { gameNamed, games, PROMPT } from "./catalogue";
import { fetchGameFiles } from "./game-files";
import { cartridgeOfSave, type SaveContents } from "./saved-code";
import { nameOf } from "./text";

export interface Findings {
  errors: Fault[];
  warnings: Fault[];
  /** The paths of included files that are not there. */
  missingFiles: string[];
}

/** What only the core can tell of a file. None of it disturbs a program that is running. */
export interface Reader {
  /** A file in any encoding, as the compiler reads it. Null if it is not text. */
  decode(file: Uint8Array | string): string | null;
  check(sources: { main: string; files: ReadonlyMap<string, Uint8Array | string> }): Findings;
  /** Throws a Problem if it is no save or replay that this release can open. */
  readState(bytes: Uint8Array): SaveContents;
}

/** What is asked for. `name` is what to call it until it has arrived. */
export type Source = { name?: string | undefined } & (
  | { kind: "game"; game: string }
  | { kind: "address"; address: string; atPrompt: boolean }
  /** An opened file, or pasted text. */
  | { kind: "file"; file: Blob | string; atPrompt: boolean }
  /** The address of a save or a replay to start from. */
  | { kind: "state"; address: string }
  | { kind: "cartridge"; cartridge: Cartridge }
  /** For links and the shelf, whose code an embedded console need not download. */
  | { kind: "search"; search: (reader: Promise<Reader>) => Promise<Cartridge>; atPrompt?: boolean }
);

export function sourceOf(cartridge: Cartridge): Source {
  return { kind: "cartridge", cartridge, name: cartridge.name };
}

/** By name. Consoles that start later share the first one's download. */
const fetchedGames = new Map<string, Cartridge>();

export async function fetchGame(name: string): Promise<Cartridge> {
  if (name === PROMPT) return EMPTY;
  const game = gameNamed(name);
  if (!game) {
    const names = [...games.map((entry) => entry.name), PROMPT].join(", ");
    throw new Problem(`There is no game called "${name}"`, `Choose one of these: ${names}.`);
  }
  const cartridge =
    fetchedGames.get(name) ??
    makeCartridge(
      `game:${name}`,
      { main: game.file, files: await fetchGameFiles(game) },
      { name: game.title, game: name, atPrompt: false },
    );
  fetchedGames.set(name, cartridge);
  return cartridge;
}

/** Throws the compiler's own words for a file that is binary or too large. */
function textOf(reader: Reader, path: string, bytes: Uint8Array): string {
  const text = bytes.length > MOST_BYTES ? null : reader.decode(bytes);
  if (text !== null && text.length <= MOST_BYTES) return text;
  const [fault] = reader.check({ main: path, files: new Map([[path, bytes]]) }).errors;
  throw fault ? Problem.inProgram(fault) : new Problem(`Could not load ${path}`, "It is not text.");
}

/** Fetches the files that a program includes. If a download fails, the compiler reports that file. */
async function withIncludes(
  reader: Reader,
  main: string,
  bytes: Uint8Array,
  base: string,
): Promise<Sources & { lack?: string }> {
  const files = new Map([[main, textOf(reader, main, bytes)]]);
  const fetchOne = async (path: string) => {
    // A path is only ever a path: a "?" or a ":" in it is part of a name.
    const url = new URL(path.split("/").map(encodeURIComponent).join("/"), base);
    files.set(path, textOf(reader, path, await download(url, path)));
  };
  const missingIn = (known: Files) => reader.check({ main, files: known }).missingFiles;
  try {
    for (let missing; (missing = missingIn(files)).length > 0;) {
      await Promise.all(missing.map(fetchOne));
    }
    return { main, files };
  } catch (error) {
    const { message, fault } = Problem.from(error);
    return { main, files: new Map(files), lack: message || fault.message };
  }
}

/** The reader may still be on its way, so that a program and the console download side by side. */
export async function resolve(source: Source, reader: Promise<Reader>): Promise<Cartridge> {
  switch (source.kind) {
    case "cartridge":
      return source.cartridge;
    case "search":
      return source.search(reader);
    case "game":
      return fetchGame(source.game);
    case "address": {
      const url = addressOf(source.address, "the program");
      const main = baseName(url.pathname) || UNNAMED_FILE;
      const bytes = await download(url, main);
      const sources = await withIncludes(await reader, main, bytes, url.href);
      const { name = main, atPrompt } = source;
      return makeCartridge(`url:${url.href}`, sources, { name, atPrompt, lack: sources.lack });
    }
    case "file": {
      const main = source.file instanceof File ? source.file.name : UNNAMED_FILE;
      const bytes = await readFile(new Blob([source.file]), MOST_BYTES);
      const sources = await withIncludes(await reader, main, bytes, addressOf("", main).href);
      const { name = nameOf(sources), atPrompt } = source;
      const id = `source:${fingerprintOf(bytes)}`;
      return makeCartridge(id, sources, { name, atPrompt, lack: sources.lack });
    }
    case "state": {
      const what = "the saved game";
      const bytes = await download(addressOf(source.address, what), what);
      const contents = (await reader).readState(bytes);
      const cartridge = cartridgeOfSave(contents, {});
      const start = { bytes, isReplay: contents.isReplay };
      return { ...cartridge, name: source.name ?? cartridge.name, start };
    }
  }
}
