import type { Unchecked } from "../../base/bytes";
import {
  EMPTY,
  isFileList,
  makeCartridge,
  originOf,
  withFiles,
  type Cartridge,
  type Files,
} from "../cartridge";
import { LONGEST_NAME, nameOf } from "../text";

export type FileList = [path: string, text: string][];

/** One of the user's programs. docs/console/stored-data.md describes it. Later releases change no field. */
export interface Entry {
  version: number;
  key: string;
  time: number;
  /** What the user has called it. */
  name?: string | undefined;
  /** The id and the name of the program that it was made from. */
  from: string;
  fromName: string;
  /** A program has at most one "draft", which is what its editor shows. The others stand alone. */
  standing: "draft" | "reverted" | "copy";
  game?: string | undefined;
  atPrompt: boolean;
  main: string;
  /** Every file of the original, so that the user's changes still run after a release changes it. */
  original: FileList;
  /** The files that differ from the original: as last typed, and as last run. */
  edits: FileList;
  applied: FileList;
}

export const REVERTED = " (reverted)";

export const newKey = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

export function entryOf(cartridge: Cartridge, key = newKey()): Entry {
  const { originalId: from, name: fromName, game, atPrompt, main, original, edits } = cartridge;
  const lists = { original: [...original], edits: [...edits], applied: [...edits] };
  const basics = { version: 1, key, time: Date.now(), standing: "draft" } as const;
  return { ...basics, from, fromName, game, atPrompt, main, ...lists };
}

/** Whether its original can be fetched again, as a built-in game, an address or a link can. */
export function hasHome({ from }: Pick<Entry, "from">): boolean {
  return ["game", "url", "shared"].includes(originOf(from));
}

export function filesOf({ original, edits }: Entry): Files {
  return new Map([...original, ...edits]);
}

export function titleOf(entry: Entry): string {
  if (entry.name) return entry.name;
  const name = hasHome(entry)
    ? entry.fromName.replace(/, edited$/, "") + ", edited"
    : nameOf({ main: entry.main, files: filesOf(entry) });
  return entry.standing === "reverted" ? name + REVERTED : name;
}

/** An entry that is not a draft gets an id of its own, and so its own scores and saves. */
export function cartridgeOf(entry: Entry, edits = entry.edits): Cartridge {
  const { key, from, standing, game, atPrompt, main } = entry;
  const isDraft = standing === "draft";
  const original = makeCartridge(
    isDraft ? from : `copy:${key}`,
    { main, files: new Map(entry.original) },
    { name: titleOf(entry), game, atPrompt, shelfKey: key },
  );
  const isHomed = isDraft && hasHome(entry);
  if (isHomed && edits.length === 0)
    return { ...original, name: entry.fromName, shelfKey: undefined };
  return withFiles(original, edits);
}

/** Whether it holds none of the user's work, so that removing it loses nothing. */
export function isVoid(entry: Entry): boolean {
  const { from, standing, edits, applied } = entry;
  const isUnchanged = edits.length + applied.length === 0 && standing === "draft";
  return isUnchanged && (from === EMPTY.originalId || hasHome(entry));
}

/** Undefined if `stored` is no such record. */
export function asEntry(stored: unknown): Entry | undefined {
  const entry = (stored ?? {}) as Unchecked<Entry>;
  const { key, time, name = "", from, fromName, game = "", main, original, edits, applied } = entry;
  const isSound =
    [key, name, from, fromName, game, main].every((text) => typeof text === "string") &&
    typeof entry.standing === "string" &&
    typeof entry.atPrompt === "boolean" &&
    [original, edits, applied].every(isFileList) &&
    typeof time === "number" &&
    !Number.isNaN(new Date(time).getTime());
  return isSound
    ? { ...(entry as Entry), name: (name as string).slice(0, LONGEST_NAME) }
    : undefined;
}
