import type { Bytes, Unchecked } from "../base/bytes";
import { IndexedTable, type Table } from "../base/table";
import { asThumbnail, type Thumbnail } from "../base/thumbnail";
import { idOf, type Cartridge } from "../cartridge/cartridge";
import type { Machine } from "../machine/machine";

/** docs/console/stored-data.md describes it. Later releases may add fields, and change none. */
export interface SavedGame {
  version: number;
  /** What the program's stored numbers and slots are filed under. */
  program: string;
  time: number;
  /** Whether the game has had help, and so sets no record. */
  tampered: boolean;
  bytes: Bytes;
  thumbnail?: Thumbnail | undefined;
  /** The probes of these names. */
  score?: number | undefined;
  level?: number | undefined;
  /** The program's entry among the user's own. */
  shelf?: string | undefined;
}

export type SaveKey = [program: string, slot: string];

/** One connection serves every console on the page. */
export const storedSaves: Table = new IndexedTable("nova-console", "saves");

const asNumber = (value: unknown) => (typeof value === "number" ? value : undefined);

export function capture(machine: Machine, cartridge: Cartridge, bytes: Bytes): SavedGame {
  const { score, level } = machine.probes().values;
  return {
    version: 1,
    program: idOf(cartridge),
    time: Date.now(),
    tampered: machine.status().helped === 1,
    bytes,
    score: asNumber(score),
    level: asNumber(level),
    shelf: cartridge.shelfKey,
  };
}

export function captureWithPicture(machine: Machine, cartridge: Cartridge): SavedGame {
  return { ...capture(machine, cartridge, machine.save()), thumbnail: machine.picture("half") };
}

/** Undefined if `stored` is no such record. The core checks the bytes when they are loaded. */
export function asSavedGame(stored: unknown): SavedGame | undefined {
  const { version, program, time, bytes, ...rest } = (stored ?? {}) as Unchecked<SavedGame>;
  if (typeof version !== "number" || typeof program !== "string") return undefined;
  if (typeof time !== "number" || Number.isNaN(new Date(time).getTime())) return undefined;
  if (!(bytes instanceof Uint8Array)) return undefined;
  return {
    version,
    program,
    time,
    tampered: rest.tampered !== false,
    bytes: bytes.slice(),
    thumbnail: asThumbnail(rest.thumbnail),
    score: asNumber(rest.score),
    level: asNumber(rest.level),
    shelf: typeof rest.shelf === "string" ? rest.shelf : undefined,
  };
}

/** Rejects if storage is blocked or does not answer. */
export async function readGame(table: Table, key: SaveKey): Promise<SavedGame | undefined> {
  return asSavedGame(await table.read(key));
}
