import { readStored, storageKey, storedKeys, writeStored } from "./local-storage";
import { within } from "./patience";

export type RowKey = string | string[];

export interface Row {
  /** When it was written, in milliseconds since 1970. */
  time: number;
}

/** Stored rows. Requests take effect in the order in which they are made, and each one settles. */
export interface Table {
  /** Undefined if there is no such row. Rejects if storage is blocked or does not answer. */
  read(key: RowKey): Promise<unknown>;
  readAll(): Promise<[RowKey, unknown][]>;
  /** With no row, removes it. False if storage is blocked, is full or does not answer. */
  write(key: RowKey, row?: Row): Promise<boolean>;
}

/** Some browsers never answer, and a game must not wait for that. */
const READ_PATIENCE_MS = 3000;
const WRITE_PATIENCE_MS = 10_000;

interface Write extends Row {
  key: RowKey;
  row: Row | undefined;
}

function outcomeOf(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => {
      resolve();
    };
    transaction.onabort = () => {
      reject(transaction.error ?? new Error("The transaction was aborted"));
    };
  });
}

function perform(store: IDBObjectStore, { key, row }: Write): void {
  if (row) store.put(row, key);
  else store.delete(key);
}

/**
 * The one store of an IndexedDB database. A write is a transaction, so one that fails leaves the old
 * row. WebKit drops a transaction whose page is leaving, so what is under way then is also noted in
 * localStorage, and the next reader completes it.
 */
export class IndexedTable implements Table {
  readonly #unsettled = new Map<string, Write>();
  #connection: IDBDatabase | undefined;
  #connecting: Promise<IDBDatabase> | undefined;
  #isWatching = false;
  #isLeaving = false;

  constructor(
    private readonly database: string,
    private readonly store: string,
  ) {}

  async read(key: RowKey): Promise<unknown> {
    return (await this.#look((store) => store.get(key))).result as unknown;
  }

  async readAll(): Promise<[RowKey, unknown][]> {
    const [keys, rows] = await this.#look((store) => [store.getAllKeys(), store.getAll()] as const);
    return keys.result.map((key, index) => [key as RowKey, rows.result[index]]);
  }

  async write(key: RowKey, row?: Row): Promise<boolean> {
    const note = this.#notePrefix + JSON.stringify(key);
    const write = { key, row, time: Date.now() };
    this.#watchPage();
    this.#unsettled.set(note, write);
    writeStored(note, this.#isLeaving ? write : undefined);
    const writing = this.#transact("readwrite", (store) => {
      perform(store, write);
      // Never after a read: Chromium then loses a result of over 64 kB that it has kept on disk.
      store.transaction.commit();
      return true;
    });
    const isWritten = await within(WRITE_PATIENCE_MS, writing).catch(() => false);
    if (this.#unsettled.get(note) === write) {
      this.#unsettled.delete(note);
      if (isWritten) writeStored(note);
    }
    return isWritten;
  }

  get #notePrefix(): string {
    return `${storageKey("unsettled", this.database)}/`;
  }

  #look<Requests>(ask: (store: IDBObjectStore) => Requests): Promise<Requests> {
    for (const note of storedKeys(this.#notePrefix)) this.#complete(note);
    return within(READ_PATIENCE_MS, this.#transact("readonly", ask));
  }

  #complete(note: string): void {
    const write = readStored(note) as Write | undefined;
    if (!write?.key || this.#unsettled.has(note)) return;
    const completing = this.#transact("readwrite", (store) => {
      const request = store.get(write.key);
      request.onsuccess = () => {
        if (((request.result as Row | undefined)?.time ?? 0) <= write.time) perform(store, write);
      };
    });
    completing.then(
      () => this.#unsettled.has(note) || writeStored(note),
      () => undefined, // The note stays for the next reader.
    );
  }

  #watchPage(): void {
    if (this.#isWatching) return;
    this.#isWatching = true;
    this.#isLeaving = document.hidden;
    const follow = ({ type }: Event) => {
      this.#isLeaving = type === "pagehide" || document.hidden;
      if (this.#isLeaving) for (const [note, write] of this.#unsettled) writeStored(note, write);
    };
    for (const type of ["pagehide", "pageshow", "visibilitychange"]) {
      addEventListener(type, follow, { capture: true });
    }
  }

  async #transact<Result>(
    mode: IDBTransactionMode,
    ask: (store: IDBObjectStore) => Result,
  ): Promise<Result> {
    // A page that is closing gets no later turn, so an open connection is used without waiting.
    const transaction =
      this.#beginAtOnce(mode) ?? (await this.#connect()).transaction(this.store, mode);
    const [result] = await Promise.all([
      ask(transaction.objectStore(this.store)),
      outcomeOf(transaction),
    ]);
    return result;
  }

  /** Undefined if there is no open connection. A sleep can close one, with no event to say so. */
  #beginAtOnce(mode: IDBTransactionMode): IDBTransaction | undefined {
    try {
      return this.#connection?.transaction(this.store, mode);
    } catch {
      return (this.#connection = undefined);
    }
  }

  #connect(): Promise<IDBDatabase> {
    const open = (resolve: (database: IDBDatabase) => void, reject: () => void) => {
      // With no version named, this also opens a database that a later release has added to.
      const request = indexedDB.open(this.database);
      request.onerror = reject;
      request.onupgradeneeded = () => request.result.createObjectStore(this.store);
      request.onsuccess = () => {
        const database = (this.#connection = request.result);
        database.onversionchange = database.close.bind(database);
        resolve(database);
      };
    };
    return (this.#connecting ??= within(WRITE_PATIENCE_MS, new Promise(open)).finally(
      () => (this.#connecting = undefined),
    ));
  }
}
