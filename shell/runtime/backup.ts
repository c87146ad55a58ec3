// One file with all that the browser keeps for this site. docs/console/stored-data.md has the format.
import { fromJson, fromUtf8, toJson, type Bytes, type Unchecked } from "../base/bytes";
import { readStored, storageKey, storedKeys, writeStored } from "../base/local-storage";
import { Problem } from "../base/problem";
import type { Table } from "../base/table";
import { asThumbnail } from "../base/thumbnail";
import { unzip, zipOf } from "../base/zip";
import { areSame, MOST_FILES } from "../cartridge/cartridge";
import { asEntry, filesOf } from "../cartridge/shelf/entry";
import type { Shelf } from "../cartridge/shelf/shelf";
import { asSavedGame, type SavedGame } from "./saved-game";
import { asStoredValue } from "./stored-values";

const VERSION = 1;
export const BACKUP_CONTENTS = "nova-console-backup.json";
export const MOST_BACKUP_BYTES = 256 << 20;
/** Where a restored save goes if its own slot holds another. */
const SPARE_SLOTS = ["1", "2", "3", "before"];

interface Backup {
  version: number;
  programs: { entry: unknown; picture: unknown }[];
  saves: [key: unknown, game: unknown][];
  /** From localStorage. */
  values: [key: unknown, value: unknown][];
}

/**
 * How many of each a restore has added, how many it could find no room for or could not read, and
 * how many values it left alone because a program has stored something else under that name.
 */
export type Restored = Record<
  "programs" | "saves" | "values" | "leftOut" | "damaged" | "conflicts",
  number
>;

const isBackedUp = (key: string) =>
  key.startsWith(storageKey()) && !key.startsWith(storageKey("unsettled"));

/** The fourth part of a key may be a program's id, which its readers decode. */
function isSoundKey(key: string): boolean {
  try {
    return decodeURIComponent(key.split("/", 4).join("/")) !== "";
  } catch {
    return false;
  }
}

function isSoundValue(key: string, value: unknown): boolean {
  if (!isSoundKey(key)) return false;
  const type = typeof asStoredValue(value)?.value;
  if (key.startsWith(storageKey("numbers", ""))) return type === "number";
  if (key.startsWith(storageKey("strings", ""))) return type === "string";
  return value !== undefined && value !== null;
}

function unreadable(): never {
  throw new Problem("Storage cannot be read", "It is blocked in this browser, or does not answer.");
}

async function readEverything(shelf: Shelf, saves: Table) {
  const [rows] = await Promise.all([saves.readAll().catch(unreadable), shelf.read()]);
  return shelf.isRead ? rows : unreadable();
}

export async function makeBackup(shelf: Shelf, saves: Table): Promise<Bytes> {
  const rows = await readEverything(shelf, saves);
  const programs = shelf.entries.map(async (entry) => ({
    entry,
    picture: await shelf.pictureOf(entry.key),
  }));
  const backup: Backup = {
    version: VERSION,
    programs: await Promise.all(programs),
    saves: rows,
    values: storedKeys("")
      .filter(isBackedUp)
      .map((key): [string, unknown] => [key, readStored(key)])
      .filter(([key, value]) => isSoundValue(key, value)),
  };
  const text = toJson(backup);
  if (new Blob([text]).size <= MOST_BACKUP_BYTES) return zipOf([[BACKUP_CONTENTS, text]]);
  throw new Problem(
    "There is too much for one backup",
    "The limit is 256 MB. Delete some large saves.",
  );
}

function readBackup(file: Uint8Array): Backup {
  const [[, contents] = []] = unzip(file, (path) => path.endsWith(BACKUP_CONTENTS), {
    bytes: MOST_BACKUP_BYTES,
    files: MOST_FILES,
  });
  const backup = (fromJson(contents ? fromUtf8(contents) : null) ?? {}) as Unchecked<Backup>;
  const refuse = (reason: string) => new Problem("Could not restore this file", reason);
  if (typeof backup.version === "number" && backup.version > VERSION) {
    throw refuse("It is from a newer release. Reload the page while you are online.");
  }
  const isList = (list: unknown) =>
    Array.isArray(list) && list.every((item) => item instanceof Object);
  if ([backup.programs, backup.saves, backup.values].every(isList)) return backup as Backup;
  throw refuse("It is not a backup of Nova Console.");
}

/**
 * Adds to what is here. It replaces no program, no save and no higher score. What a program has
 * stored may be hours of work, such as a level kept by XSAVE, so that is replaced only on request.
 */
export async function restoreBackup(
  file: Uint8Array,
  shelf: Shelf,
  saves: Table,
  { replacesStored = false } = {},
): Promise<Restored> {
  const backup = readBackup(file);
  const present = new Map<string, SavedGame | undefined>();
  for (const [key, row] of await readEverything(shelf, saves)) {
    present.set(JSON.stringify(key), asSavedGame(row));
  }
  const restored: Restored = {
    programs: 0,
    saves: 0,
    values: 0,
    leftOut: 0,
    damaged: 0,
    conflicts: 0,
  };
  const count = (kind: keyof Restored, isWritten: boolean) =>
    restored[isWritten ? kind : "leftOut"]++;

  for (const program of backup.programs) {
    let entry = asEntry(program.entry);
    if (!entry) {
      restored.damaged++;
      continue;
    }
    const here = shelf.get(entry.key);
    if (here) {
      if (areSame(filesOf(here), filesOf(entry))) continue;
      entry = { ...entry, key: `${entry.key}-${entry.time.toString(36)}`, standing: "copy" };
      if (shelf.get(entry.key)) continue;
    }
    count("programs", await shelf.add(entry));
    const picture = asThumbnail(program.picture);
    if (picture) await shelf.setPicture(entry.key, picture);
  }

  for (const { 0: key, 1: row } of backup.saves) {
    const game = asSavedGame(row);
    const [place, slot] = Array.isArray(key) ? (key as unknown[]) : [];
    if (!game || typeof place !== "string" || typeof slot !== "string") {
      restored.damaged++;
      continue;
    }
    const choices = [[place, slot], ...SPARE_SLOTS.map((spare) => [game.program, spare])];
    const holderOf = (choice: string[]) => present.get(JSON.stringify(choice));
    if (choices.some((choice) => holderOf(choice)?.time === game.time)) continue;
    const free = choices.find((choice) => !holderOf(choice));
    if (free) present.set(JSON.stringify(free), game);
    count("saves", free !== undefined && (await saves.write(free, game)));
  }

  for (const { 0: key, 1: value } of backup.values) {
    if (typeof key !== "string" || !isSoundValue(key, value)) {
      restored.damaged++;
      continue;
    }
    if (!isBackedUp(key)) continue;
    const here = readStored(key);
    const [ours, theirs] = [asStoredValue(here), asStoredValue(value)];
    const isBeaten = ours?.max && ours.value >= (theirs?.value ?? -Infinity);
    if (isBeaten || toJson(here) === toJson(value)) continue;
    if (ours && !ours.max && !replacesStored) restored.conflicts++;
    else count("values", writeStored(key, value));
  }
  return restored;
}
