// Numbered programs, which the prompt and the editor both change.
type Lines = Map<number, string>;

const numberOf = (line: string) => Number.parseInt(line, 10);

function linesOf(text: string): Lines {
  const numbered = text.split("\n").filter((line) => /^\s*\d/.test(line));
  return new Map(numbered.map((line) => [numberOf(line), line]));
}

const wordsOf = (line: string | undefined) => line?.replace(/^\s*\d+\s*/, "").trimEnd();

/** The numbers of the lines in which two listings differ. */
function differences(these: Lines, those: Lines): number[] {
  const numbers = new Set([...these.keys(), ...those.keys()]);
  return [...numbers].filter((number) => wordsOf(these.get(number)) !== wordsOf(those.get(number)));
}

/** Whether the prompt would hold the same lines for both. */
export function isSameListing(a: string, b: string): boolean {
  const areNumbered = !/^[ \t]*[^\d\s]/m.test(`${a}\n${b}`);
  return a === b || (areNumbered && differences(linesOf(a), linesOf(b)).length === 0);
}

/** How many lines differ, and how many of those in `before` are lost or are as they were. */
export function compareListings(before: string, now: string) {
  const old = linesOf(before);
  const changed = differences(old, linesOf(now));
  const lost = changed.filter((number) => old.has(number)).length;
  return { changed: changed.length, lost, kept: old.size - lost };
}

/** `text`, with the lines typed into it that made `now` of `before`. */
export function typeInto(text: string, before: string, now: string): string {
  const lines = text === "" ? [] : text.replace(/\n$/, "").split("\n");
  const typed = linesOf(now);
  for (const number of differences(linesOf(before), typed)) {
    const next = lines.findIndex((line) => numberOf(line) >= number);
    const at = next < 0 ? lines.length : next;
    const line = typed.get(number);
    lines.splice(at, numberOf(lines[at] ?? "") === number ? 1 : 0, ...(line ? [line] : []));
  }
  return `${lines.join("\n")}\n`;
}
