/** The number is the format's version: a release that changes the format still reads these keys. */
const PREFIX = "nova-console/1/";

export function storageKey(...path: string[]): string {
  return PREFIX + path.map(encodeURIComponent).join("/");
}

/** Undefined if `text` is missing or damaged. */
export function parseStored(text: string | null): unknown {
  try {
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Undefined if nothing is there, or if storage is blocked. */
export function readStored(key: string): unknown {
  try {
    return parseStored(localStorage.getItem(key));
  } catch {
    return undefined;
  }
}

/** False if storage is blocked or full. */
export function writeStored(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function removeStored(key: string): void {
  try {
    localStorage.removeItem(key);
  } catch {
    // Storage is blocked, so nothing is there.
  }
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
