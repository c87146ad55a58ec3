import { fromJson, toUtf8, type Unchecked } from "../base/bytes";
import { digestOf } from "../base/digest";
import { readStored, storageKey, storedKeys, writeStored } from "../base/local-storage";
import type { NamedValue, StoreRequest } from "../machine/reports";
import { isGuest, roomForGuestValues, sizeOfValueAt } from "./guests";

/** What a `storage` event tells. A null key means that all has been cleared. */
export interface StorageChange {
  key: string | null;
  newValue: string | null;
}

interface Entry {
  value: number | string;
  max: boolean;
}

export function asStoredValue(stored: unknown): Entry | undefined {
  const { value, max } = (stored ?? {}) as Unchecked<Entry>;
  if (typeof value === "string") return { value, max: false };
  return typeof value === "number" ? { value, max: max === true } : undefined;
}

const DAY_MS = 24 * 60 * 60 * 1000;
const dayNumber = () => Math.floor(Date.now() / DAY_MS);

const LONGEST_ID = 200;
const prefixOf = (kind: "numbers" | "strings", id: string) => `${storageKey(kind, id)}/`;

/** A long address, such as a `data:` one, keeps its start and its end, with its digest between. */
function shortened(id: string): string {
  if (id.length <= LONGEST_ID) return id;
  return `${id.slice(0, 80)}#${digestOf(toUtf8(id)).slice(0, 32)}${id.slice(-8)}`;
}

/** The numbers and strings that one program keeps between visits, each under a key of its own. */
export class StoredValues {
  readonly #prefixes: [numbers: string, strings: string];
  /** What this tab has written, and what it could not write because storage is blocked or full. */
  readonly #written = new Map<string, Entry>();
  readonly #unsaved = new Map<string, Entry>();
  /** What is left of the guests' share, once a guest has needed to know. */
  #room: number | undefined;
  #day = dayNumber();

  constructor(readonly programId: string) {
    const id = shortened(programId);
    this.#prefixes = [prefixOf("numbers", id), prefixOf("strings", id)];
    // The first release put any address into every key.
    const oldPrefix = prefixOf("numbers", programId);
    for (const key of id === programId ? [] : storedKeys(oldPrefix)) {
      const entry = readStored(key);
      writeStored(key);
      writeStored(this.#prefixes[0] + key.slice(oldPrefix.length), entry);
    }
  }

  /** Whether midnight has passed in UTC since `all` gave the date. */
  get isOutOfDate(): boolean {
    return this.#day !== dayNumber();
  }

  /** The date comes first, so that a program's own string of that name takes its place. */
  all(): NamedValue[] {
    this.#day = dayNumber();
    return [["today", new Date(this.#day * DAY_MS).toISOString().slice(0, 10)], ...this.#kept()];
  }

  #kept(): NamedValue[] {
    return this.#prefixes.flatMap((prefix) => {
      const unsaved = [...this.#unsaved.keys()].filter((key) => key.startsWith(prefix));
      return [...storedKeys(prefix), ...unsaved].flatMap((key): NamedValue[] => {
        const entry = this.#read(key);
        return entry ? [[key.slice(prefix.length), entry.value]] : [];
      });
    });
  }

  /** False if the value lasts only as long as this page. */
  store(request: StoreRequest): boolean {
    const [numbers, strings] = this.#prefixes;
    if ("text" in request) {
      return this.#write(strings + request.name, { value: request.text, max: false });
    }
    const { name, value, max } = request;
    if (max && value <= Number(this.#read(numbers + name)?.value ?? -Infinity)) return true;
    return this.#write(numbers + name, { value, max: max === 1 });
  }

  /**
   * Returns whether the change concerns these values. Tabs see each other's writes late, so
   * another's `STOREMAX` can land on a higher number of ours, which is then put back.
   */
  follow({ key, newValue }: StorageChange): boolean {
    if (!key || !this.#prefixes.some((prefix) => key.startsWith(prefix))) return false;
    const ours = this.#written.get(key);
    const theirs = asStoredValue(fromJson(newValue));
    if (!theirs?.max) this.#written.delete(key);
    else if (ours?.max && theirs.value < ours.value) this.#write(key, ours);
    return true;
  }

  #read(key: string): Entry | undefined {
    return this.#unsaved.get(key) ?? asStoredValue(readStored(key));
  }

  #write(key: string, entry: Entry): boolean {
    if (entry.value === "" && this.#room !== undefined) this.#room += sizeOfValueAt(key);
    const saved =
      entry.value === "" ? writeStored(key) : this.#findRoom(key, entry) && writeStored(key, entry);
    this.#unsaved.delete(key);
    (saved ? this.#written : this.#unsaved).set(key, entry);
    return saved;
  }

  #findRoom(key: string, entry: Entry): boolean {
    if (!isGuest(this.programId)) return true;
    const growth = sizeOfValueAt(key, entry) - sizeOfValueAt(key);
    if (growth === 0) return true;
    this.#room ??= roomForGuestValues();
    if (growth > Math.max(this.#room, 0)) return false;
    this.#room -= growth;
    return true;
  }
}
