import type { Files } from "../cartridge/cartridge";
import type { Place } from "./declarations";

function startsWithWords(line: string, words: string): boolean {
  const [text, start] = [line.trim().toUpperCase(), words.trim().toUpperCase()];
  return text.startsWith(start) && !/\w\w/.test(text.slice(start.length - 1, start.length + 1));
}

/**
 * The line that an actor's `code` probe names. It gives the start of a line, and after each comma
 * perhaps the start of a later one, which counts if it is still there.
 */
export function findCode(files: Files, code: string): Place | undefined {
  const [first = "", ...later] = code.split(",");
  for (const [path, text] of files) {
    const lines = text.split("\n");
    let found = lines.findIndex((line) => startsWithWords(line, first));
    if (found < 0) continue;
    for (const start of later) {
      const next = lines.findIndex((line, index) => index > found && startsWithWords(line, start));
      found = Math.max(found, next);
    }
    return { path, line: found + 1 };
  }
  return undefined;
}
