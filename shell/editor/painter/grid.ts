// What the tools do to a picture. Rows may differ in length, and may hold letters that are no ink.
import type { Ink } from "./legend";

export type Grid = readonly (readonly string[])[];

export interface Cell {
  x: number;
  y: number;
}

export interface Brush {
  tool: "pen" | "box" | "fill";
  ink: Ink;
  palette: Ink[];
  mirrors: boolean;
  /** Whether a slanting stroke takes steps, so that a corridor can be walked. */
  joinsCorners: boolean;
}

export const widthOf = (grid: Grid) => grid.reduce((most, row) => Math.max(most, row.length), 1);
export const isSameCell = (a: Cell, b: Cell) => a.x === b.x && a.y === b.y;
const letterAt = (grid: Grid, { x, y }: Cell) => grid[y]?.[x];
const blankOf = (palette: Ink[]) => palette[0]?.letter ?? " ";
const leftBy = (ink: Ink, palette: Ink[]) => ink.leaves ?? blankOf(palette);

function oneOffOf(letter: string | undefined, palette: Ink[]): Ink | undefined {
  return palette.find((ink) => ink.most && ink.letter === letter);
}

function padded(row: readonly string[], width: number, palette: Ink[]): string[] {
  return [...row, ...Array<string>(Math.max(width - row.length, 0)).fill(blankOf(palette))];
}

function withLetter(grid: Grid, cells: Cell[], letter: string, palette: Ink[]): Grid {
  const rows = grid.map((row) => [...row]);
  for (const { x, y } of cells) {
    const row = rows[y];
    if (!row) continue;
    while (row.length < x) row.push(blankOf(palette));
    row[x] = letter;
  }
  return rows;
}

function lineThrough(path: Cell[], joinsCorners: boolean): Cell[] {
  const cells: Cell[] = [];
  path.forEach((to, index) => {
    const from = path[index - 1] ?? to;
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
    for (let step = 1; step <= steps; step++) {
      const x = Math.round(from.x + ((to.x - from.x) * step) / steps);
      const y = Math.round(from.y + ((to.y - from.y) * step) / steps);
      if (joinsCorners) cells.push({ x, y: cells.at(-1)?.y ?? y });
      cells.push({ x, y });
    }
  });
  return cells;
}

function boxBetween(a: Cell, b: Cell): Cell[] {
  const span = (from: number, to: number) =>
    [...Array(Math.abs(to - from) + 1).keys()].map((step) => Math.min(from, to) + step);
  return span(a.y, b.y).flatMap((y) => span(a.x, b.x).map((x) => ({ x, y })));
}

function areaAround(grid: Grid, start: Cell): Cell[] {
  const [letter, width] = [letterAt(grid, start), widthOf(grid)];
  const area = new Map([[start.y * width + start.x, start]]);
  // A Map's loop also visits what is added on the way.
  for (const { x, y } of area.values()) {
    for (const next of [
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y - 1 },
      { x, y: y + 1 },
    ]) {
      const isInside = next.x >= 0 && next.x < width && next.y >= 0 && next.y < grid.length;
      if (isInside && letterAt(grid, next) === letter) area.set(next.y * width + next.x, next);
    }
  }
  return [...area.values()];
}

/** Beside the mirror's line, a letter that may have a twin gets one. */
function moveOneOff(grid: Grid, ink: Ink, to: Cell, { palette, mirrors }: Brush): Grid {
  if ((oneOffOf(letterAt(grid, to), palette) ?? ink).letter !== ink.letter) return grid;
  const left = leftBy(ink, palette);
  const without = grid.map((row) => row.map((letter) => (letter === ink.letter ? left : letter)));
  const twin = { x: widthOf(grid) - 1 - to.x, y: to.y };
  const hasTwin = mirrors && ink.most === 2 && Math.abs(twin.x - to.x) === 1;
  return withLetter(without, hasTwin ? [to, twin] : [to], ink.letter, palette);
}

/**
 * The picture after a stroke along `path`. One that starts on a one-off letter drags it. Any other
 * passes such letters by, so that only a tap can remove one.
 */
export function paint(grid: Grid, path: Cell[], brush: Brush): Grid {
  const { tool, ink, palette, mirrors } = brush;
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last) return grid;
  const grabbed = oneOffOf(letterAt(grid, first), palette);
  const moved = (path.length > 1 ? grabbed : undefined) ?? (ink.most ? ink : undefined);
  if (moved) return moveOneOff(grid, moved, last, brush);

  const width = widthOf(grid);
  const mirrored = ({ x, y }: Cell) => ({ x: width - 1 - x, y });
  let cells: Cell[];
  if (tool === "fill") {
    const hasTwin = mirrors && letterAt(grid, mirrored(last)) === letterAt(grid, last);
    cells = [last, ...(hasTwin ? [mirrored(last)] : [])].flatMap((cell) => areaAround(grid, cell));
  } else {
    cells = tool === "box" ? boxBetween(first, last) : lineThrough(path, brush.joinsCorners);
    if (mirrors) cells = [...cells, ...cells.map(mirrored)];
  }
  const isFree = (cell: Cell) =>
    [undefined, grabbed].includes(oneOffOf(letterAt(grid, cell), palette));
  return withLetter(grid, cells.filter(isFree), ink.letter, palette);
}

export function flipAcross(grid: Grid, palette: Ink[]): Grid {
  const width = widthOf(grid);
  return grid.map((row) => padded(row, width, palette).reverse());
}

export const flipDown = (grid: Grid): Grid => grid.toReversed();

/** Whether nearly all of it reads the same from the right. */
export function isMirrored(grid: Grid): boolean {
  const width = widthOf(grid);
  const odd = grid.flatMap((row) => row.filter((letter, x) => letter !== row[width - 1 - x]));
  return odd.length <= (width * grid.length) / 50;
}

/** Changes a list's length at its end: by repeats of the last item, or by a cut just inside it. */
function stretch<Item>(items: Item[], length: number, repeat: (item: Item) => Item): Item[] {
  const last = items.slice(-1);
  if (length <= items.length) return [...items.slice(0, length - 1), ...last];
  return [...items, ...[...Array(length - items.length).keys()].flatMap(() => last.map(repeat))];
}

/**
 * The edges stay the edges, so a maze keeps its outer wall and a map its ground. With the mirror,
 * the width changes on both sides.
 */
export function resize(
  grid: Grid,
  width: number,
  height: number,
  { palette, mirrors }: Brush,
): Grid {
  const before = widthOf(grid);
  const repeat = (letter: string) => {
    const oneOff = oneOffOf(letter, palette);
    return oneOff ? leftBy(oneOff, palette) : letter;
  };
  const onLeft = mirrors ? Math.floor(width / 2) - Math.floor(before / 2) : 0;
  const widen = (row: readonly string[]) => {
    if (width === before) return [...row];
    const backward = padded(row, before, palette).reverse();
    return stretch(stretch(backward, before + onLeft, repeat).reverse(), width, repeat);
  };
  return stretch(grid.map(widen), height, (row) => row.map(repeat));
}
