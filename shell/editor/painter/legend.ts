// The `paint` comment, which says what the letters of a picture mean. docs/make/painter.md has the notation.
import { charactersOf } from "../../base/bytes";

export type Kind = "maze" | "map" | "sprites" | "tiles" | "picture";
export type Shape = "dot" | "disc" | "ring" | "bar" | "letter";
/** A CSS colour, or a number in the console's palette. */
export type Colour = string | number;

/** A letter, and how it looks. With no colour, tile or sprite, it is clear. */
export interface Ink {
  letter: string;
  name: string;
  colour?: Colour;
  /** With none, the colour fills the cell. */
  shape?: Shape;
  background?: Colour;
  tile?: number;
  sprite?: number;
  /** How many of a one-off letter there may be. Painting it moves it. */
  most?: 1 | 2;
  /** What a one-off letter leaves where it was. */
  leaves?: string;
}

export interface Legend {
  kind: Kind;
  inks: Ink[];
  /** Of each picture. With `isLimit` it is the greatest, and the size can be changed. */
  size?: { width: number; height: number; isLimit: boolean };
  /** How many pictures make one animation. */
  frames?: number;
  /** The lines that could not be understood. */
  slips: string[];
}

const HEADING = /^paint +(maze|map|sprites|tiles|picture)$/i;
const INK = /^(\S|space) +([^:]+):(.*)$/u;
const SETTING = /^(size|frames): *(.*)$/i;
const COLOUR = String.raw`(?:#[\da-f]{6}|colou?r +\d+)`;

const colourOf = (text: string): Colour =>
  text.startsWith("#") ? text : Number(/\d+/.exec(text)?.[0]);
const letterOf = (word: string) => (word === "space" ? " " : word);

/** The parts of a look, in the order in which they are taken out of it. */
const PHRASES: [pattern: string, meaning: (value: string) => Partial<Ink>][] = [
  [String.raw`leaves +(space|\S)`, (letter) => ({ leaves: letterOf(letter) })],
  [String.raw`\bon +(${COLOUR})`, (colour) => ({ background: colourOf(colour) })],
  [`(${COLOUR})`, (colour) => ({ colour: colourOf(colour) })],
  [String.raw`tile +(\d+)`, (tile) => ({ tile: Number(tile) })],
  [String.raw`sprite +(\d+)`, (sprite) => ({ sprite: Number(sprite) })],
  [String.raw`\b(dot|disc|ring|bar|letter)\b`, (word) => ({ shape: word.toLowerCase() as Shape })],
  [String.raw`\bone( or two)?\b`, (orTwo) => ({ most: orTwo ? 2 : 1 })],
  [String.raw`\bclear\b`, () => ({})],
];

export const plainLegend = (kind: Kind): Legend => ({ kind, inks: [], slips: [] });

/** Undefined unless `comment` begins a legend. */
export function legendAt(comment: string): Legend | undefined {
  const kind = HEADING.exec(comment)?.[1]?.toLowerCase() as Kind | undefined;
  return kind && plainLegend(kind);
}

/** Takes a line of comment below the heading. Gives false if it is only prose. */
export function extend(legend: Legend, comment: string): boolean {
  const [, setting, value = ""] = SETTING.exec(comment) ?? [];
  const [, letter, name = "", look = ""] = INK.exec(comment) ?? [];
  if (setting === undefined && letter === undefined) return false;
  const isUnderstood =
    letter === undefined
      ? set(legend, setting?.toLowerCase(), value)
      : addInk(legend, { letter: letterOf(letter), name: name.trim() }, look);
  if (!isUnderstood) legend.slips.push(comment);
  return true;
}

function set(legend: Legend, setting: string | undefined, value: string): boolean {
  if (setting === "frames") {
    if (!/^[1-9]\d*$/.test(value)) return false;
    legend.frames = Number(value);
    return true;
  }
  const size = /^(up to +)?([1-9]\d*) +by +([1-9]\d*)$/i.exec(value);
  if (size) legend.size = { width: Number(size[2]), height: Number(size[3]), isLimit: !!size[1] };
  return size !== null;
}

function addInk({ inks }: Legend, ink: Ink, look: string): boolean {
  let rest = look;
  for (const [pattern, meaning] of PHRASES) {
    const found = new RegExp(pattern, "iu").exec(rest);
    if (!found) continue;
    Object.assign(ink, meaning(found[1] ?? ""));
    rest = rest.replace(found[0], "");
  }
  // A quote would end the row's string.
  if ([ink.letter, ink.leaves].includes('"')) return false;
  if (inks.some(({ letter }) => letter === ink.letter)) return false;
  inks.push(ink);
  return /^[\s,]*$/.test(rest);
}

/** The longest string, and the most rows that stay quick to paint. */
const LARGEST = { width: 255, height: 1024 };

/** Undefined if the program relies on the size that the picture has. */
export function largestSizeOf({ kind, size }: Legend): typeof LARGEST | undefined {
  if (!size) return kind === "maze" || kind === "map" ? LARGEST : undefined;
  if (!size.isLimit) return undefined;
  return {
    width: Math.min(size.width, LARGEST.width),
    height: Math.min(size.height, LARGEST.height),
  };
}

const isClear = ({ colour, tile, sprite }: Ink) => (colour ?? tile ?? sprite) === undefined;

/** Whether its cells are pixels, and its letters the digits of colours. */
export const hasPixels = ({ kind }: Legend) => kind === "sprites" || kind === "tiles";

export const DIGIT_INKS = charactersOf("0123456789ABCDEF").map((letter, colour): Ink =>
  colour === 0 ? { letter, name: "clear" } : { letter, name: `colour ${colour}`, colour },
);

/** What there is to paint `rows` with. The first ink fills the gaps of a short row. */
export function paletteOf(legend: Legend, rows: string[]): Ink[] {
  const inks = [...legend.inks];
  if (hasPixels(legend)) {
    const hasDots = rows.some((row) => row.includes("."));
    if (hasDots && !inks.some(({ letter }) => letter === "."))
      inks.push({ letter: ".", name: "clear" });
    const isTaken = (digit: Ink) =>
      inks.some((ink) => ink.letter === digit.letter || (isClear(ink) && isClear(digit)));
    const all = [...inks, ...DIGIT_INKS.filter((digit) => !isTaken(digit))];
    return [...all.filter(isClear), ...all.filter((ink) => !isClear(ink))];
  }
  if (inks.length > 0) return inks;
  return [...new Set(rows.join(""))].sort().map(guessInk);
}

/** For a letter that nobody has declared. The golden angle keeps neighbours' colours apart. */
export function guessInk(letter: string): Ink {
  if (letter === " ") return { letter, name: "space" };
  const hue = ((letter.codePointAt(0) ?? 0) * 137.5) % 360;
  const background = letter === "." ? undefined : `hsl(${hue} 55% 36%)`;
  return { letter, name: letter, colour: "#ffffff", shape: "letter", background };
}
