// A stranger's program has a share of storage, so that it cannot crowd out the visitor's own work.
import { toJson } from "../base/bytes";
import { addressOf } from "../base/download";
import { readStored, storageKey, storedKeys } from "../base/local-storage";
import type { Table } from "../base/table";
import { originOf, uneditedId } from "../cartridge/cartridge";
import { asSavedGame, type SavedGame } from "./saved-game";
import { SLOTS } from "./slots";

const MOST_BYTES_OF_ONE = 2 << 20;
const MOST_BYTES_OF_ALL = 20 << 20;
/** Of the five million that localStorage holds. */
const MOST_VALUE_CHARACTERS = 500_000;

/** A program from a link, or from another site's address. One that the visitor has edited is theirs. */
export function isGuest(id: string): boolean {
  if (id !== uneditedId(id)) return false;
  if (originOf(id) === "url") return !id.startsWith(`url:${addressOf("", id).origin}/`);
  return originOf(id) === "shared";
}

/** The id is stored twice, and a `data:` address holds a whole program. */
const sizeOf = ({ bytes, program }: SavedGame) => bytes.length + 2 * program.length;

/** Whether a game is small enough to be stored without the visitor asking for that. */
export function fitsShare(game: SavedGame): boolean {
  return !isGuest(game.program) || sizeOf(game) <= MOST_BYTES_OF_ONE;
}

/** Removes the oldest of the games that guests have kept unasked. Slots are the visitor's own doing. */
export async function makeRoomForGuest(saves: Table): Promise<void> {
  const kept = (await saves.readAll().catch(() => [])).flatMap(([key, row]) => {
    const game = asSavedGame(row);
    const isUnasked = !SLOTS.some((slot) => slot === key[1]);
    return game && isUnasked && isGuest(game.program) ? [{ key, game }] : [];
  });
  let room = MOST_BYTES_OF_ALL - 2 * MOST_BYTES_OF_ONE;
  for (const { key, game } of kept.sort((a, b) => b.game.time - a.game.time)) {
    if ((room -= sizeOf(game)) < 0) await saves.write(key);
  }
}

/**
 * In characters. A number or a string counts as the longest of its kind, so a key that is there can
 * always be written to. Only a block from `XSAVE` can be longer, and it counts as it is.
 */
export function sizeOfValueAt(key: string, stored = readStored(key)): number {
  if (stored === undefined) return 0;
  const longest = key.startsWith(storageKey("strings")) ? 1600 : 48;
  return key.length + Math.max(longest, toJson(stored).length);
}

/** How many characters of their share guests have yet to use for numbers, strings and blocks. */
export function roomForGuestValues(): number {
  const keys = [...storedKeys(storageKey("numbers")), ...storedKeys(storageKey("strings"))];
  const idOf = (key: string) => decodeURIComponent(key.split("/")[3] ?? "");
  const theirs = keys.filter((key) => isGuest(idOf(key)));
  return theirs.reduce((room, key) => room - sizeOfValueAt(key), MOST_VALUE_CHARACTERS);
}
