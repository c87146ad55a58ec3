import { fromJson, type Unchecked } from "../base/bytes";
import { readStored, storageKey, storedKeys, writeStored } from "../base/local-storage";
import type { StoreRequest } from "../machine/reports";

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

/** The numbers that one program keeps between visits, each under a key of its own. */
export class StoredNumbers {
  readonly #prefix: string;
  /** What this tab has written, and what it could not write because storage is blocked or full. */
  readonly #written = new Map<string, Entry>();
  readonly #unsaved = new Map<string, Entry>();

  constructor(readonly programId: string) {
    this.#prefix = `${storageKey("numbers", programId)}/`;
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
    const saved = writeStored(key, entry);
    this.#unsaved.delete(key);
    (saved ? this.#written : this.#unsaved).set(key, entry);
    return saved;
  }
}
