// How the benchmarks print. A figure depends on the machine, so none is asserted. A checksum is.

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** @param {number[]} values */
export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/**
 * As Markdown, ready for docs/console/performance.md.
 * @param {(string | number)[][]} rows the first is the heading
 */
export function printTable(rows) {
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => `${row[at]}`.length)));
  const pad = (cell, at) => (at === 0 ? cell.padEnd(widths[at]) : cell.padStart(widths[at]));
  const [heading, ...body] = rows.map((row) => row.map((cell, at) => pad(`${cell}`, at)));
  const rule = widths.map((width, at) => pad(at === 0 ? "-" : ":", at).replaceAll(" ", "-"));
  for (const row of [heading, rule, ...body]) console.log(`| ${row.join(" | ")} |`);
  console.log();
}
