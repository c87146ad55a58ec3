// Saved games in IndexedDB. A write is one transaction, so one that fails leaves the old record.
import { asSavedGame, type SavedGame } from "./saved-game";

const DATABASE = "nova-console";
const STORE = "saves";
/** Some browsers never answer a request to open, and a game must not wait for that. */
const PATIENCE_MS = 5000;

export type SlotName = "continue" | "quick" | "1" | "2" | "3";
export type SaveKey = [program: string, slot: SlotName | `continue:${string}`];

/** One connection serves every console on the page. */
let connection: IDBDatabase | undefined;
let connecting: Promise<IDBDatabase> | undefined;

function connect(): Promise<IDBDatabase> {
  connecting ??= new Promise<IDBDatabase>((resolve, reject) => {
    const fail = () => {
      reject(new Error("IndexedDB did not open"));
    };
    // With no version named, this also opens a database that a later release has added to.
    const request = indexedDB.open(DATABASE);
    setTimeout(fail, PATIENCE_MS);
    request.onerror = fail;
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => {
      const database = (connection = request.result);
      database.onclose = database.onversionchange = () => {
        database.close();
        connection = undefined;
      };
      resolve(database);
    };
  }).finally(() => (connecting = undefined));
  return connecting;
}

/** Undefined if there is no open connection. A sleep can close one, with no event to say so. */
function beginAtOnce(mode: IDBTransactionMode): IDBTransaction | undefined {
  try {
    return connection?.transaction(STORE, mode);
  } catch {
    connection = undefined;
    return undefined;
  }
}

async function transact(
  mode: IDBTransactionMode,
  ask: (store: IDBObjectStore) => IDBRequest,
): Promise<unknown> {
  // A page that is closing gets no later turn, so an open connection is used without waiting.
  const transaction = beginAtOnce(mode) ?? (await connect()).transaction(STORE, mode);
  const request = ask(transaction.objectStore(STORE));
  // Not after a read: Chromium then loses a result of over 64 kB that it has kept on disk.
  if (mode === "readwrite") transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => {
      resolve(request.result);
    };
    transaction.onabort = () => {
      reject(transaction.error ?? new Error("The transaction was aborted"));
    };
  });
}

/** Undefined if nothing is there, or if storage is blocked. */
export function readGame(key: SaveKey): Promise<SavedGame | undefined> {
  return transact("readonly", (store) => store.get(key)).then(asSavedGame, () => undefined);
}

/** Without a game, empties the slot. False if storage is blocked or full. */
export function writeGame(key: SaveKey, game?: SavedGame): Promise<boolean> {
  return transact("readwrite", (store) => (game ? store.put(game, key) : store.delete(key))).then(
    () => true,
    () => false,
  );
}
