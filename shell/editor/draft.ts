import {
  parseStored,
  readStored,
  removeStored,
  storageKey,
  storedKeys,
  writeStored,
} from "../storage";
import type { Files, Sources } from "../program/running-program";
import { LastRevert } from "./last-revert";
import { merge } from "./merge";

/** One changed file, as it is stored. Later releases may add fields, and change none. */
interface StoredFile {
  version: number;
  text: string;
  /** The original that it was made from, so that a later release's changes can be merged in. */
  base: string;
}

function asStoredFile(stored: unknown): StoredFile | undefined {
  const { version, text, base } = (stored ?? {}) as Partial<Record<keyof StoredFile, unknown>>;
  const isValid = typeof version === "number" && typeof text === "string";
  return isValid && typeof base === "string" ? { version, text, base } : undefined;
}

/**
 * A program with the user's changes. Only changed files are stored, each under a key of its own, so
 * the others follow new releases, and two tabs never overwrite each other's files.
 */
export class Draft implements Sources {
  readonly main: string;
  /** Files in which this release and the user have changed the same lines. They stay the user's. */
  readonly outdated = new Set<string>();
  readonly #prefix: string;
  readonly #files: Map<string, string>;
  readonly #bases = new Map<string, string>();
  readonly #unsaved = new Set<string>();
  readonly #lastRevert: LastRevert;

  constructor(
    readonly programId: string,
    readonly original: Sources,
  ) {
    this.main = original.main;
    this.#prefix = `${storageKey("edits", programId)}/`;
    this.#files = new Map(original.files);
    this.#lastRevert = new LastRevert(programId);
    for (const key of storedKeys()) {
      if (key.startsWith(this.#prefix)) this.#adopt(key, readStored(key));
    }
  }

  get files(): Files {
    return this.#files;
  }

  /** False while some change exists only in this page, because storage is blocked or full. */
  get isSaved(): boolean {
    return this.#unsaved.size === 0;
  }

  get changedPaths(): string[] {
    return [...this.#files.keys()].filter((path) => this.isChanged(path));
  }

  get canUndoRevert(): boolean {
    return this.changedPaths.length === 0 && this.#lastRevert.files !== undefined;
  }

  isChanged(path: string): boolean {
    return this.#files.get(path) !== this.original.files.get(path);
  }

  firstChangedLine(path: string, baseline = this.original.files): number {
    const before = baseline.get(path)?.split("\n") ?? [];
    const now = this.#files.get(path)?.split("\n") ?? [];
    return Math.max(now.findIndex((line, index) => line !== before[index]) + 1, 1);
  }

  /** With no text, the file is the original's again, or is removed if it is the user's own. */
  set(path: string, text = this.original.files.get(path)): void {
    this.#put(path, text);
    const key = this.#prefix + path;
    this.#unsaved.delete(path);
    if (text !== undefined && this.isChanged(path)) {
      this.#lastRevert.forget();
      if (!writeStored(key, this.#storedFormOf(path))) this.#unsaved.add(path);
      return;
    }
    this.#bases.delete(path);
    this.outdated.delete(path);
    removeStored(key);
  }

  /** Brings back the originals. It can be undone until the draft is next changed. */
  revert(paths: string[]): void {
    const discarded = Object.fromEntries(paths.map((path) => [path, this.#storedFormOf(path)]));
    // This comes first to make room in storage.
    for (const path of paths) this.set(path);
    this.#lastRevert.keep(discarded);
  }

  undoRevert(): void {
    for (const [path, record] of Object.entries(this.#lastRevert.files ?? {})) {
      this.#adopt(this.#prefix + path, record);
      this.set(path, this.#files.get(path));
    }
    this.#lastRevert.forget();
  }

  /** Takes another tab's change. Returns whether it concerned this draft. */
  follow({ key, newValue }: StorageEvent): boolean {
    if (!key?.startsWith(this.#prefix)) return key === this.#lastRevert.key;
    if (this.#unsaved.has(key.slice(this.#prefix.length))) return false;
    this.#adopt(key, parseStored(newValue));
    return true;
  }

  #storedFormOf(path: string): StoredFile {
    const base = this.#bases.get(path) ?? this.original.files.get(path) ?? "";
    return { version: 1, text: this.#files.get(path) ?? "", base };
  }

  #put(path: string, text: string | undefined): void {
    if (text === undefined) this.#files.delete(path);
    else this.#files.set(path, text);
  }

  #adopt(key: string, record: unknown): void {
    const path = key.slice(this.#prefix.length);
    const stored = asStoredFile(record);
    const current = this.original.files.get(path);
    this.#bases.delete(path);
    this.outdated.delete(path);
    if (!stored || current === undefined || stored.base === current) {
      this.#put(path, stored?.text ?? current);
      return;
    }
    const merged = merge(stored.base, stored.text, current);
    this.#put(path, merged ?? stored.text);
    if (merged !== undefined) return;
    this.#bases.set(path, stored.base);
    this.outdated.add(path);
  }
}
