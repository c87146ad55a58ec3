import { createNanoEvents } from "nanoevents";
import type { Table } from "../../base/table";
import { asThumbnail, type Thumbnail } from "../../base/thumbnail";
import { EMPTY } from "../cartridge";
import { asEntry, isVoid, newKey, type Entry } from "./entry";

/** A change, as one tab tells the others. With no entry, it is a removal. */
export interface ShelfNews {
  key: string;
  entry?: Entry | undefined;
}

export const UNSAVED =
  "This browser's storage is blocked or full, so your changes last only until you leave.";

/** The user's own programs. All are held in memory too, so that nothing waits for storage. */
export class Shelf {
  readonly events = createNanoEvents<{ change: (news: ShelfNews, isOurs: boolean) => void }>();
  readonly #entries = new Map<string, Entry>();
  /** The latest write of each entry, until storage has taken it. */
  readonly #writes = new Map<string, { hasFailed: boolean }>();
  #isRead = false;

  constructor(
    private readonly programs: Table,
    private readonly pictures: Table,
  ) {}

  /** False while storage has yet to answer, or if it cannot be read. */
  get isRead(): boolean {
    return this.#isRead;
  }

  /** False while some change exists only in this page, because storage is blocked or full. */
  get isSaved(): boolean {
    return [...this.#writes.values()].every(({ hasFailed }) => !hasFailed);
  }

  /** The newest first. */
  get entries(): Entry[] {
    return [...this.#entries.values()].sort((a, b) => b.time - a.time);
  }

  get(key: string | undefined): Entry | undefined {
    return this.#entries.get(key ?? "");
  }

  /** The newest entry of that standing that was made from a program. Typed ones have no such tie. */
  madeFrom(from: string, standing: Entry["standing"]): Entry | undefined {
    if (from === EMPTY.originalId) return undefined;
    return this.entries.find((entry) => entry.from === from && entry.standing === standing);
  }

  /** Catches up with storage. It never rejects, and never undoes a change that was made here. */
  async read(): Promise<void> {
    const known = new Map(this.#entries);
    const unsettled = new Set(this.#writes.keys());
    const rows = await this.programs.readAll().catch(() => undefined);
    if (!rows) return;
    this.#isRead = true;
    const stored = new Map(rows.map(([key, row]) => [String(key), asEntry(row)]));
    for (const key of new Set([...known.keys(), ...stored.keys()])) {
      const [ours, entry] = [this.#entries.get(key), stored.get(key)];
      const isUntouched = !unsettled.has(key) && ours === known.get(key);
      if (isUntouched && JSON.stringify(ours) !== JSON.stringify(entry)) this.hear({ key, entry });
    }
  }

  /** Takes another tab's change. */
  hear(news: ShelfNews): void {
    if (!this.#writes.get(news.key)?.hasFailed) this.#take(news, false);
  }

  /** Resolves to whether it is stored. An entry that has become void is removed. */
  put(entry: Entry): Promise<boolean> {
    return this.#write({ key: entry.key, entry: isVoid(entry) ? undefined : entry });
  }

  /** As `put`, for an entry from elsewhere. It takes the place of no draft. */
  add(entry: Entry): Promise<boolean> {
    const rival = entry.standing === "draft" ? this.madeFrom(entry.from, "draft") : undefined;
    return this.put(rival && rival.key !== entry.key ? { ...entry, standing: "copy" } : entry);
  }

  /** Keeps a copy of `entry` that stands alone, and gives that. */
  setAside(entry: Entry, changes: Partial<Entry>): Entry {
    const copy: Entry = { ...entry, key: newKey(), time: Date.now(), standing: "copy", ...changes };
    void this.put(copy);
    void this.pictureOf(entry.key).then((picture) => picture && this.setPicture(copy.key, picture));
    return copy;
  }

  remove(key: string): Promise<boolean> {
    return this.#write({ key });
  }

  async pictureOf(key: string): Promise<Thumbnail | undefined> {
    return asThumbnail(await this.pictures.read(key).catch(() => undefined));
  }

  setPicture(key: string, picture: Thumbnail): Promise<boolean> {
    return this.pictures.write(key, { ...picture, time: Date.now() });
  }

  #take(news: ShelfNews, isOurs: boolean): void {
    if (news.entry) this.#entries.set(news.key, news.entry);
    else this.#entries.delete(news.key);
    this.events.emit("change", news, isOurs);
  }

  async #write(news: ShelfNews): Promise<boolean> {
    const { key, entry } = news;
    const write = { hasFailed: this.#writes.get(key)?.hasFailed ?? false };
    this.#writes.set(key, write);
    const writing = this.programs.write(key, entry);
    if (!entry) void this.pictures.write(key);
    this.#take(news, true);

    const isWritten = await writing;
    if (this.#writes.get(key) !== write) return isWritten;
    const wasSaved = this.isSaved;
    write.hasFailed = !isWritten;
    if (isWritten) this.#writes.delete(key);
    if (wasSaved !== this.isSaved) this.events.emit("change", { key, entry: this.get(key) }, false);
    return isWritten;
  }
}
