import { csvFormat } from "d3-dsv";
import type { Side } from "../machine/headless/results";

/** A spreadsheet would take text with such a start for a formula. */
const asText = (text: string) => text.replace(/^(?=\s*[=+\-@])/, "'");

/** A row for each game. The mark at its start tells a spreadsheet that it is UTF-8. */
export function csvOf(sides: Side[]): string {
  const rows = sides.flatMap(({ name, games }) =>
    games.map(({ seed, score, level, frames, ended, deaths, error }) => ({
      version: asText(name),
      seed,
      score,
      level,
      frames,
      ended,
      deaths: deaths.length,
      caughtBy: asText(deaths.flatMap(({ caughtBy }) => caughtBy ?? []).join(" ")),
      error: error ? asText(`${error.file}:${error.line}: ${error.message}`) : "",
    })),
  );
  return `\uFEFF${csvFormat(rows)}\n`;
}
