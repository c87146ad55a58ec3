import { fromJson, toJson } from "./bytes";

/** The number is the format's version: a release that changes the format still reads these keys. */
const PREFIX = "nova-console/1/";

export function storageKey(...path: string[]): string {
  return PREFIX + path.map(encodeURIComponent).join("/");
}

/** Undefined if nothing is there, or if storage is blocked. */
export function readStored(key: string): unknown {
  try {
    return fromJson(localStorage.getItem(key));
  } catch {
    return undefined;
  }
}

/** With no value, removes the key. False if storage is blocked or full. */
export function writeStored(key: string, value?: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, toJson(value));
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
