import type { Files } from "../cartridge/cartridge";

/** Lines of a diff, each starting with a space, a minus or a plus. */
export interface Hunk {
  path: string;
  /** The main file of the one game that it is for, if it is not for all that include `path`. */
  game?: string;
  lines: string[];
}

/** A file of basic/experiments/, as tools/site/editor-data.js has read it. */
export interface Experiment {
  title: string;
  description: string;
  hunks: Hunk[];
}

/** One side of a hunk, as whole lines between two line breaks. */
function sideOf({ lines }: Hunk, mark: "-" | "+"): string {
  const kept = lines.filter((line) => line.startsWith(" ") || line.startsWith(mark));
  return `\n${kept.map((line) => line.slice(1)).join("\n")}\n`;
}

/** An experiment may serve several games. This is the part that concerns one. */
export function hunksFor({ hunks }: Experiment, files: Files): Hunk[] {
  return hunks.filter(({ path, game = path }) => files.has(path) && files.has(game));
}

export function isMade(experiment: Experiment, files: Files): boolean {
  return hunksFor(experiment, files).every((hunk) =>
    `\n${files.get(hunk.path) ?? ""}\n`.includes(sideOf(hunk, "+")),
  );
}

/**
 * The files that making the experiment, or undoing it, would change. Undefined if the lines that it
 * works on are not there exactly once.
 */
export function patch(experiment: Experiment, files: Files, undoes: boolean): Files | undefined {
  const changed = new Map<string, string>();
  for (const hunk of hunksFor(experiment, files)) {
    const text = `\n${changed.get(hunk.path) ?? files.get(hunk.path) ?? ""}\n`;
    const parts = text.split(sideOf(hunk, undoes ? "+" : "-"));
    if (parts.length !== 2) return undefined;
    changed.set(hunk.path, parts.join(sideOf(hunk, undoes ? "-" : "+")).slice(1, -1));
  }
  return changed;
}

/** The number of the first line that a hunk has changed in `text`. */
export function lineOf(hunk: Hunk, text: string): number {
  const start = Math.max(`\n${text}\n`.indexOf(sideOf(hunk, "+")), 0);
  const context = hunk.lines.findIndex((line) => !line.startsWith(" "));
  return text.slice(0, start).split("\n").length + context;
}
