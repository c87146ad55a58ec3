import { assetUrl } from "../assets";
import { games, PROMPT } from "../catalogue";
import { addressOf, download } from "../download";
import type { Launch } from "../machine/machine";
import { Problem } from "../problem";
import { fetchGameFiles } from "./game-files";

export interface Program {
  /** What its stored numbers are kept under. */
  id: string;
  /** The path of the main file in `files`. */
  main: string;
  files: Map<string, Uint8Array>;
  /** Where paths lead from, for an included file that `files` lacks. Without it, none is fetched. */
  base?: URL;
  /** The name of the built-in game that it is, or was made from. */
  game?: string;
}

/** What typed programs keep their stored numbers and saves under. */
export const TYPED_PROGRAM_ID = "prompt";

export const programIdOf = ({ program }: Launch) => program?.id ?? TYPED_PROGRAM_ID;
export const gameId = (name: string) => `game:${name}`;
export const isGameId = (id: string) => id.startsWith("game:");
export const isOpenedFileId = (id: string) => id.startsWith("source:");
export const baseName = (path: string) => path.replace(/^.*[/\\]/, "");
/** For a program that is known only from an imported save. */
export const importedIdOf = (mainFile: string) => `save:${baseName(mainFile)}`;

/** No other id has a space. Stored numbers are filed under it, so it must never change. */
const EDITED = " edited";
/** A typed program has no original, and so keeps its name. */
export const editedIdOf = (id: string) => (id === TYPED_PROGRAM_ID ? id : id + EDITED);
export const isEditedId = (id: string) => id.endsWith(EDITED);
export const originalIdOf = (id: string) => (isEditedId(id) ? id.slice(0, -EDITED.length) : id);

/** The length and its FNV-1a hash. Stored numbers are filed under it, so it must never change. */
function hashOf(bytes: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return `${bytes.length}-${(hash >>> 0).toString(16)}`;
}

/** A program's text, or its file in any encoding that the core reads. */
export type Source = string | Blob;

/** The core refuses far less than this, so the rest of a dropped film need not be read. */
const MAX_BYTES = 32 << 20;
const UNNAMED = "program.bas";

export async function programOfSource(source: Source): Promise<Program> {
  const name = source instanceof File ? source.name : UNNAMED;
  const bytes = new Uint8Array(await new Blob([source]).slice(0, MAX_BYTES).arrayBuffer());
  const files = new Map([[name, bytes]]);
  return { id: `source:${hashOf(bytes)}`, main: name, files, base: new URL(document.baseURI) };
}

export async function fetchProgram(address: string): Promise<Program> {
  const base = addressOf(address, "the program");
  const main = /\/([^/]+)$/.exec(base.pathname)?.[1] ?? UNNAMED;
  const files = new Map([[main, await download(base, main)]]);
  return { id: `url:${base.href}`, main, files, base };
}

/** By name. Consoles that start later share the first one's download. */
const fetchedGames = new Map<string, Program>();

export async function fetchGame(name: string): Promise<Program> {
  const fetched = fetchedGames.get(name);
  if (fetched) return fetched;
  const game = games.find((entry) => entry.name === name);
  if (!game) {
    const names = [...games.map((entry) => entry.name), PROMPT].join(", ");
    throw new Problem(`There is no game called "${name}"`, `Choose one of these: ${names}.`);
  }

  const files = await fetchGameFiles(game);
  const program = {
    id: gameId(name),
    main: game.file,
    files,
    base: assetUrl("basic/"),
    game: name,
  };
  fetchedGames.set(name, program);
  return program;
}

export async function fetchIncludes({ files, base }: Program, paths: string[]): Promise<void> {
  const fetchOne = async (path: string) => {
    // A path is only ever a path: a "?" or a ":" in it is part of a name.
    const url = new URL(path.split("/").map(encodeURIComponent).join("/"), base);
    files.set(path, await download(url, path));
  };
  await Promise.all(paths.map(fetchOne));
}
