import { fromJson, toUtf8, type Unchecked } from "../base/bytes";
import { digestOf } from "../base/digest";
import { readStored, storageKey, storedKeys, writeStored } from "../base/local-storage";
import type { StoreRequest } from "../machine/reports";
import { hasRoomForGuestNumber, isGuest } from "./guests";

/** What a `storage` event tells. A null key means that all has been cleared. */
export interface StorageChange {
  key: string | null;
  newValue: string | null;
}

interface Entry {
  value: number;
  max: boolean;
}

export function asStoredNumber(stored: unknown): Entry | undefined {
  const { value, max } = (stored ?? {}) as Unchecked<Entry>;
  return typeof value === "number" ? { value, max: max === true } : undefined;
}

const LONGEST_ID = 200;
const prefixOf = (id: string) => `${storageKey("numbers", id)}/`;

/** A long address, such as a `data:` one, keeps its start and its end, with its digest between. */
function shortened(id: string): string {
  if (id.length <= LONGEST_ID) return id;
  return `${id.slice(0, 80)}#${digestOf(toUtf8(id)).slice(0, 32)}${id.slice(-8)}`;
}

/** The numbers that one program keeps between visits, each under a key of its own. */
export class StoredNumbers {
  readonly #prefix: string;
  /** What this tab has written, and what it could not write because storage is blocked or full. */
  readonly #written = new Map<string, Entry>();
  readonly #unsaved = new Map<string, Entry>();
  /** A guest that has found the guests' share used up gets no new key. */
  #isShutOut = false;

  constructor(readonly programId: string) {
    this.#prefix = prefixOf(shortened(programId));
    // The first release put any address into every key.
    const oldPrefix = prefixOf(programId);
    for (const key of oldPrefix === this.#prefix ? [] : storedKeys(oldPrefix)) {
      const entry = readStored(key);
      writeStored(key);
      writeStored(this.#prefix + key.slice(oldPrefix.length), entry);
    }
  }

  all(): Map<string, number> {
    const numbers = new Map<string, number>();
    for (const key of [...storedKeys(this.#prefix), ...this.#unsaved.keys()]) {
      const entry = this.#read(key);
      if (entry) numbers.set(key.slice(this.#prefix.length), entry.value);
    }
    return numbers;
  }

  /** False if the number lasts only as long as this page. */
  store({ name, value, max }: StoreRequest): boolean {
    const key = this.#prefix + name;
    if (max && value <= (this.#read(key)?.value ?? -Infinity)) return true;
    return this.#write(key, { value, max: max === 1 });
  }

  /**
   * Returns whether the change concerns these numbers. Tabs see each other's writes late, so
   * another's `STOREMAX` can land on a higher number of ours, which is then put back.
   */
  follow({ key, newValue }: StorageChange): boolean {
    if (!key?.startsWith(this.#prefix)) return false;
    const ours = this.#written.get(key);
    const theirs = asStoredNumber(fromJson(newValue));
    if (!theirs?.max) this.#written.delete(key);
    else if (ours?.max && theirs.value < ours.value) this.#write(key, ours);
    return true;
  }

  #read(key: string): Entry | undefined {
    return this.#unsaved.get(key) ?? asStoredNumber(readStored(key));
  }

  #write(key: string, entry: Entry): boolean {
    if (!this.#isShutOut && isGuest(this.programId) && readStored(key) === undefined) {
      this.#isShutOut = !hasRoomForGuestNumber();
    }
    const hasRoom = !this.#isShutOut || readStored(key) !== undefined;
    const saved = hasRoom && writeStored(key, entry);
    this.#unsaved.delete(key);
    (saved ? this.#written : this.#unsaved).set(key, entry);
    return saved;
  }
}
