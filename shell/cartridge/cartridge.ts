import { fingerprintOf, toUtf8 } from "../base/bytes";

/** A program's text, by path. */
export type Files = ReadonlyMap<string, string>;

export interface Sources {
  /** The path of the main file in `files`. */
  readonly main: string;
  readonly files: Files;
}

/** A save or a replay. */
export interface Snapshot {
  readonly bytes: Uint8Array;
  readonly isReplay: boolean;
}

/** A program that can be run, and the one answer to "which program is this, and is it edited?". */
export interface Cartridge extends Sources {
  /** Where it came from, such as `game:arcade`. docs/console/stored-data.md lists the forms. */
  readonly originalId: string;
  readonly name: string;
  /** The built-in game that it is, or was made from. It decides the controls, and no more. */
  readonly game?: string | undefined;
  /** Whether it runs from the Ready prompt, where it can be stopped, listed and changed. */
  readonly atPrompt: boolean;
  /** The files as they came. */
  readonly original: Files;
  /** The user's versions of some of them, and files that the user has added. */
  readonly edits: Files;
  /** Its entry among the user's programs, if it has one. */
  readonly shelfKey?: string | undefined;
  /** Where it starts, in place of power-on. */
  readonly start?: Snapshot | undefined;
  /** Why an included file could not be fetched. */
  readonly lack?: string | undefined;
}

export type Origin = "game" | "url" | "source" | "shared" | "save" | "copy" | "prompt";

/** The core's limits for a program. */
export const MOST_BYTES = 4 << 20;
export const MOST_FILES = 256;

export const UNNAMED_FILE = "program.bas";
const NO_EDITS: Files = new Map();
/** Ends an edited program's id. No other id has a space. Stored data uses it, so never change it. */
const EDITED = " edited";

export function makeCartridge(
  originalId: string,
  { main, files }: Sources,
  details: Pick<Cartridge, "name" | "atPrompt"> & Partial<Cartridge>,
): Cartridge {
  return { ...details, originalId, main, files, original: files, edits: NO_EDITS };
}

/** The console switched on with nothing in it. Whatever is typed there is an edit of this. */
export const EMPTY = makeCartridge(
  "prompt",
  { main: UNNAMED_FILE, files: new Map([[UNNAMED_FILE, ""]]) },
  { name: "BASIC", atPrompt: true },
);

/** The same program, with these files in place of the original's. */
export function withFiles(cartridge: Cartridge, changed: Iterable<[string, string]>): Cartridge {
  const { original } = cartridge;
  const files = new Map([...original, ...changed]);
  const edits = new Map([...files].filter(([path, text]) => text !== original.get(path)));
  return { ...cartridge, files, edits };
}

export const originOf = (id: string) => id.split(":")[0] as Origin;
export const isTyped = ({ originalId }: Cartridge) => originalId === EMPTY.originalId;

/** A typed program has no original, and so is never called edited. */
export function isEdited(cartridge: Cartridge): boolean {
  return cartridge.originalId.endsWith(EDITED) || (cartridge.edits.size > 0 && !isTyped(cartridge));
}

/** What its stored numbers and saves are filed under. An edited program has its own. */
export function idOf(cartridge: Cartridge): string {
  return uneditedId(cartridge.originalId) + (isEdited(cartridge) ? EDITED : "");
}

export const uneditedId = (id: string) => (id.endsWith(EDITED) ? id.slice(0, -EDITED.length) : id);

export const mainTextOf = ({ main, files }: Sources) => files.get(main) ?? "";
export const baseName = (path: string) => path.replace(/^.*[/\\]/, "");
export const stemOf = (path: string) => baseName(path).replace(/\.[^.]*$/, "");

export function sortedFiles(files: Files): [string, string][] {
  return [...files].sort(([a], [b]) => (a < b ? -1 : 1));
}

export function areSame(these: Files, those: Files): boolean {
  return these.size === those.size && [...these].every(([path, text]) => those.get(path) === text);
}

/** Tells one program's code from another's, wherever its files stand. */
export function codeMarkOf(files: Files): string {
  return fingerprintOf(toUtf8([...files.values()].sort().join("\0")));
}

export function isFileList(files: unknown): files is [string, string][] {
  const isFile = (file: unknown) =>
    Array.isArray(file) && file.length === 2 && file.every((part) => typeof part === "string");
  return Array.isArray(files) && files.length <= MOST_FILES && files.every(isFile);
}
