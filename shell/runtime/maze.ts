import type { Run } from "./run";

/** The maze that is being played, as its `board.source` probe writes it. */
export function mazeOf({ machine, isLive }: Run): string[] | undefined {
  const rows = isLive ? machine?.probes().board?.source : undefined;
  // They may be written into a program, where a quote or a line break would end the string.
  const isRow = (row: unknown): row is string => typeof row === "string" && /^[^"\n]+$/.test(row);
  return Array.isArray(rows) && rows.length > 0 && rows.every(isRow) ? rows : undefined;
}
