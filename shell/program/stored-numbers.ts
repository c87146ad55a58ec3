import { parseStored, readStored, storageKey, storedKeys, writeStored } from "../storage";

/** A `STORE`, or with `max` a `STOREMAX`. */
export interface StoreRequest {
  name: string;
  value: number;
  max: boolean;
}

type Entry = Omit<StoreRequest, "name">;

function asEntry(stored: unknown): Entry | undefined {
  const { value, max } = (stored ?? {}) as Partial<Record<keyof Entry, unknown>>;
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
    for (const key of [...storedKeys(), ...this.#unsaved.keys()]) {
      const entry = key.startsWith(this.#prefix) ? this.#read(key) : undefined;
      if (entry) numbers.set(key.slice(this.#prefix.length), entry.value);
    }
    return numbers;
  }

  /** False if the number lasts only as long as this page. */
  store({ name, value, max }: StoreRequest): boolean {
    const key = this.#prefix + name;
    if (max && value <= (this.#read(key)?.value ?? -Infinity)) return true;
    return this.#write(key, { value, max });
  }

  /**
   * Tabs see each other's writes late, so another's `STOREMAX` can land on a higher number of ours.
   * Call with every `storage` event, and ours is put back.
   */
  defendMaximum({ key, newValue }: StorageEvent): void {
    if (key === null) return;
    const ours = this.#written.get(key);
    const theirs = asEntry(parseStored(newValue));
    if (!theirs?.max) this.#written.delete(key);
    else if (ours?.max && theirs.value < ours.value) this.#write(key, ours);
  }

  #read(key: string): Entry | undefined {
    return this.#unsaved.get(key) ?? asEntry(readStored(key));
  }

  #write(key: string, entry: Entry): boolean {
    const saved = writeStored(key, entry);
    this.#unsaved.delete(key);
    (saved ? this.#written : this.#unsaved).set(key, entry);
    return saved;
  }
}
