// Puts painted rows back into a file. All that is not inside their strings stays as it was typed.
import { Problem } from "../../base/problem";
import type { Picture, Row } from "./blocks";

/** A line's number or indent, its label, its one string, and its comment. */
const LONE_ROW = /^(\s*)(\d+\s*)?(\w+:\s*)?(DATA\s*)"[^"]*"?\s*(?::\s*(?=REM))?('.*|REM.*)?\r?$/i;
const LAST_LINE_NUMBER = 63_999;

function refuse(reason: string): never {
  throw new Problem("The number of rows cannot change", reason);
}

/** Numbers for lines that go between `last` and the line after it. */
function numbersAfter(last: number, linesBelow: string[], count: number): number[] {
  const below = linesBelow.find((line) => /^\s*\d/.test(line));
  const next = below === undefined ? LAST_LINE_NUMBER + 1 : Number.parseInt(below, 10);
  const step = [10, 1].find((size) => last + size * count < next);
  if (step === undefined) refuse(`There are too few free line numbers after ${last}.`);
  return [...Array(count).keys()].map((index) => last + step * (index + 1));
}

function partsOf(lines: string[], { line }: Row): RegExpExecArray {
  return LONE_ROW.exec(lines[line - 1] ?? "") ?? refuse("Each row needs a DATA line of its own.");
}

function append(lines: string[], last: Row, texts: string[]): void {
  const [, indent = "", number, , data = ""] = partsOf(lines, last);
  const numbers = number ? numbersAfter(Number(number), lines.slice(last.line), texts.length) : [];
  const lineOf = (text: string, index: number) =>
    `${indent}${number?.replace(/\d+/, String(numbers[index])) ?? ""}${data}"${text}"`;
  lines.splice(last.line, 0, ...texts.map(lineOf));
}

/** A row's comment outlives it. */
function remove(lines: string[], row: Row): void {
  const [, indent = "", number = "", , , comment] = partsOf(lines, row);
  lines.splice(row.line - 1, 1, ...(comment ? [indent + number + comment] : []));
}

/** Throws a Problem if there are more or fewer rows, and the text has no place for that. */
export function rewrite(file: string, { rows }: Picture, texts: string[]): string {
  const lines = file.split("\n");
  const last = rows.at(-1);
  if (last && texts.length > rows.length) append(lines, last, texts.slice(rows.length));
  const pairs = rows.map((row, index) => ({ row, text: texts[index] }));
  // From the end, so that no change moves a row that is still to come.
  pairs.sort((a, b) => b.row.line - a.row.line || b.row.start - a.row.start);
  for (const { row, text } of pairs) {
    const line = lines[row.line - 1] ?? "";
    if (text === undefined) remove(lines, row);
    else
      lines[row.line - 1] =
        line.slice(0, row.start) + text + line.slice(row.start + row.text.length);
  }
  return lines.join("\n");
}
