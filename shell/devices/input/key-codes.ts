import { toUtf8 } from "../../base/bytes";

export const BREAK = 3;
export const BACKSPACE = 8;
export const ENTER = 13;

/** The console's codes for keys that type no character, by `KeyboardEvent.key`. */
const NAMED_KEYS = new Map([
  ["Home", 1],
  ["Escape", BREAK],
  ["End", 5],
  ["Backspace", BACKSPACE],
  ["Enter", ENTER],
  ["ArrowLeft", 28],
  ["ArrowRight", 29],
  ["ArrowUp", 30],
  ["ArrowDown", 31],
  ["Delete", 127],
]);

/** The console types ASCII: accents are dropped, and a phone's curly quotes are straightened. */
export function codesOfText(text: string): number[] {
  const plain = text
    .replace(/[‘’´]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[–—−]/g, "-")
    .replace(/ß/g, "ss")
    .normalize("NFKD")
    .replace(/[^ -~]/g, "");
  return [...toUtf8(plain)];
}

/** The codes for a `KeyboardEvent.key`; undefined if the key is not the console's. */
export function codesOfKey(key: string): number[] | undefined {
  const named = NAMED_KEYS.get(key);
  if (named !== undefined) return [named];
  return key.length === 1 ? codesOfText(key) : undefined;
}
