// Finds the pictures in a program's text.
import { charactersOf } from "../../base/bytes";
import type { Files } from "../../cartridge/cartridge";
import type { Fault } from "../../public";
import type { Cell } from "./grid";
import { extend, hasPixels, legendAt, plainLegend, type Legend } from "./legend";

/** The string that holds one row. `line` counts from 1, and `start` is an index into that line. */
export interface Row {
  line: number;
  start: number;
  text: string;
}

export interface Picture {
  /** The comment just above it, if any. */
  name: string;
  rows: Row[];
}

/** The pictures under one label. */
export interface Block {
  path: string;
  name: string;
  legend: Legend;
  /** Whether Apply loads it into a running program. */
  reloads: boolean;
  pictures: Picture[];
}

/** A picture, in terms that outlast painting it. */
export interface Spot {
  path: string;
  block: number;
  picture: number;
}

const LINE_START = /^\s*(?:\d+\s*|(?!REM\b|DATA\b)([a-z_]\w*):\s*(?=$|DATA\b|'))?/i;
const COMMENT = /^(?:'|REM(?![a-z_]))(.*)/i;
const DATA = /^DATA(?![a-z_])/i;
/** A last string may lack its closing quote. */
const ONLY_STRINGS = /^(DATA\s*(?:"[^"]*"\s*,\s*)*"[^"]*(?:"|$))\s*(?:$|'|:\s*REM)/i;
const ROW_COMMAND = /\b(SPRITEDATA|TILEDATA)\s*([^,":]+),\s*(\d+)\s*,\s*"([^"]*)"(?!\s*\+)/gi;
const LONGEST_NAME = 40;
/** The compiler refuses a longer one, on which the patterns here could take very long. */
const LONGEST_LINE = 4096;

/** Reads a file from top to bottom. */
class BlockReader {
  readonly blocks: Block[] = [];
  readonly declared = new Set<Legend>();
  // What the comments and labels above the line at hand have said.
  #legend: Legend | undefined;
  #isInLegend = false;
  #reloads = false;
  #label = "";
  #comment = "";
  /** The number that the line at hand goes by: its own, if it has one. */
  #lineName = "";
  // What the next row will join.
  #block: Block | undefined;
  #picture: Picture | undefined;
  #shape = "";

  constructor(private readonly path: string) {}

  read(text: string, line: number): void {
    const [{ length: start } = "", label] = LINE_START.exec(text) ?? [];
    const code = text.slice(start);
    this.#lineName = /^\s*(\d+)/.exec(text)?.[1] ?? String(line);
    const comment = COMMENT.exec(code)?.[1]?.trim();
    if (label) [this.#label, this.#block] = [label, undefined];
    if (comment === undefined) this.#isInLegend = false;

    if (comment !== undefined) this.#readComment(comment);
    else if (code === "") this.#pause();
    else if (DATA.test(code)) this.#readData(code, line, start);
    else this.#readStatements(text, line);
  }

  #readComment(comment: string): void {
    const legend = legendAt(comment);
    if (legend) {
      this.#endScope();
      this.declared.add(legend);
      [this.#legend, this.#isInLegend] = [legend, true];
    } else if (/^reload:/i.test(comment)) {
      this.#reloads = true;
    } else if (!(this.#legend && this.#isInLegend && extend(this.#legend, comment))) {
      this.#comment = comment.length <= LONGEST_NAME ? comment : "";
      this.#pause();
    }
  }

  /** A gap parts two sprites, but is no reason to cut a maze in two. */
  #pause(): void {
    if (this.#shape || (this.#legend && !hasPixels(this.#legend))) return;
    this.#picture = undefined;
    if (!this.#legend) this.#block = undefined;
  }

  #readData(code: string, line: number, start: number): void {
    if (this.#shape) [this.#shape, this.#block] = ["", undefined];
    const strings = ONLY_STRINGS.exec(code)?.[1];
    if (strings === undefined) this.#picture = undefined;
    for (const { index, 1: text = "" } of strings?.matchAll(/"([^"]*)"?/g) ?? []) {
      if (text === "") {
        this.#picture = undefined; // Programs use it to mark the end.
        continue;
      }
      const { size } = this.#legend ?? {};
      const isSheet = this.#legend && hasPixels(this.#legend) && size && !size.isLimit;
      if (isSheet && this.#picture?.rows.length === size.height) this.#picture = undefined;
      const legend = this.#legend ?? plainLegend("picture");
      this.#add({ line, start: start + index + 1, text }, legend, this.#reloads);
    }
  }

  #readStatements(text: string, line: number): void {
    const rows = [...text.matchAll(ROW_COMMAND)];
    if (rows.length === 0) {
      this.#endScope();
      [this.#reloads, this.#label, this.#comment] = [false, "", ""];
    }
    for (const { index, 0: whole, 1: command = "", 2: shape = "", 4: digits = "" } of rows) {
      const kind = /^tile/i.test(command) ? "tiles" : "sprites";
      if (!this.#shape || kind !== this.#block?.legend.kind) this.#block = undefined;
      if (shape.trim() !== this.#shape) this.#picture = undefined;
      this.#shape = shape.trim();
      this.#comment ||= `${command.toUpperCase()} ${this.#shape}`;
      const start = index + whole.length - digits.length - 1;
      this.#add({ line, start, text: digits }, this.#legend ?? plainLegend(kind), true);
    }
  }

  #endScope(): void {
    [this.#legend, this.#block, this.#shape] = [undefined, undefined, ""];
  }

  #add(row: Row, legend: Legend, reloads: boolean): void {
    if (!this.#block) {
      const name = this.#label || this.#comment || `Line ${this.#lineName}`;
      this.blocks.push((this.#block = { path: this.path, name, legend, reloads, pictures: [] }));
      this.#picture = undefined;
    }
    if (!this.#picture)
      this.#block.pictures.push((this.#picture = { name: this.#comment, rows: [] }));
    this.#picture.rows.push(row);
    [this.#label, this.#comment] = ["", ""];
  }
}

export const textsOf = ({ rows }: Picture) => rows.map(({ text }) => text);

/** Strings that nobody has declared are a picture if they look like one, and not like words. */
function recognise(block: Block, isDeclared: boolean): Block[] {
  if (isDeclared || block.legend.kind !== "picture") return [block];
  const rows = block.pictures.flatMap(textsOf);
  const width = rows[0]?.length ?? 0;
  if (rows.length < 4 || width < 4 || rows.some((row) => row.length !== width)) return [];
  if ([8, 16].includes(width) && rows.every((row) => /^[\da-f.]+$/i.test(row)))
    return [{ ...block, legend: plainLegend(width === 8 ? "tiles" : "sprites") }];
  const letters = new Set(rows.join("")).size;
  return letters <= Math.min(16, (rows.length * width) / 4) ? [block] : [];
}

export function readBlocks(path: string, text: string): Block[] {
  const reader = new BlockReader(path);
  text.split("\n").forEach((line, index) => {
    const code = line.replace(/\r$/, "");
    if (code.length <= LONGEST_LINE) reader.read(code, index + 1);
  });
  return reader.blocks.flatMap((block) => recognise(block, reader.declared.has(block.legend)));
}

/** The latest reading of each path, since typing changes one file at a time. */
const readings = new Map<string, { text: string; blocks: Block[] }>();

export function blocksIn(path: string, text: string): Block[] {
  const known = readings.get(path);
  const blocks = known?.text === text ? known.blocks : readBlocks(path, text);
  readings.set(path, { text, blocks });
  return blocks;
}

/** Every picture of a program. */
export function picturesIn(files: Files): { spot: Spot; block: Block; picture: Picture }[] {
  return [...files].flatMap(([path, text]) =>
    blocksIn(path, text).flatMap((block, blockIndex) =>
      block.pictures.map((picture, index) => ({
        spot: { path, block: blockIndex, picture: index },
        block,
        picture,
      })),
    ),
  );
}

/** The cell at which a fault in the picture's file points. It may be just past a row's end. */
export function cellOfFault(
  { rows }: Picture,
  { line, column, sourceLine }: Fault,
): Cell | undefined {
  const index = charactersOf(sourceLine)
    .slice(0, Math.max(column - 1, 0))
    .join("").length;
  const begunThere = rows.findLastIndex((row) => row.line === line && row.start <= index + 1);
  const y = begunThere < 0 ? rows.findIndex((row) => row.line === line) : begunThere;
  const row = rows[y];
  return row && { x: charactersOf(row.text.slice(0, Math.max(index - row.start, 0))).length, y };
}

export interface FaultyPicture {
  spot: Spot;
  picture: Picture;
  cell: Cell;
}

/** Undefined if the fault points at no picture. */
export function pictureOfFault(files: Files, fault: Fault): FaultyPicture | undefined {
  const text = files.get(fault.file);
  if (text === undefined) return undefined;
  return picturesIn(new Map([[fault.file, text]])).flatMap(({ spot, picture }) => {
    const cell = cellOfFault(picture, fault);
    return cell ? [{ spot, picture, cell }] : [];
  })[0];
}
