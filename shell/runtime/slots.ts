import type { Table } from "../base/table";
import { readGame, type SavedGame, type SaveKey } from "./saved-game";

export const SLOTS = ["quick", "1", "2", "3"] as const;
export type Slot = (typeof SLOTS)[number];

const isSame = (a: SavedGame, b: SavedGame) =>
  a.bytes.length === b.bytes.length && a.bytes.every((byte, index) => byte === b.bytes[index]);

/** The quick save and the slots of every program. What a change took away can be put back. */
export class Slots {
  readonly #taken = new Map<string, SavedGame>();
  /** Each change reads before it writes, so they take turns. */
  #lastChange: Promise<unknown> = Promise.resolve();

  constructor(private readonly table: Table) {}

  /** Rejects if storage is blocked or does not answer. */
  async read(program: string, slot: Slot): Promise<SavedGame | undefined> {
    await this.#lastChange;
    return readGame(this.table, [program, slot]);
  }

  /** With no game, empties the slot. False if that failed, and the slot is as it was. */
  put(program: string, slot: Slot, game?: SavedGame): Promise<boolean> {
    const key: SaveKey = [program, slot];
    const change = async () => {
      const old = await readGame(this.table, key);
      if (!(await this.table.write(key, game))) return false;
      // The second half of a double-click takes nothing away.
      if (old && !(game && isSame(old, game))) this.#taken.set(key.join("\n"), old);
      return true;
    };
    return (this.#lastChange = this.#lastChange.then(change).catch(() => false));
  }

  canUndo(program: string, slot: Slot): boolean {
    return this.#taken.has([program, slot].join("\n"));
  }

  async undo(program: string, slot: Slot): Promise<boolean> {
    const name = [program, slot].join("\n");
    await this.#lastChange;
    const game = this.#taken.get(name);
    return !game || ((await this.table.write([program, slot], game)) && this.#taken.delete(name));
  }
}
