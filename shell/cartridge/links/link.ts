// A program in the fragment of an address: `#program=VERSION.EDITION.LENGTH.DATA`.
// docs/console/links.md has the format. Every later release must go on reading it.
import { Problem } from "../../base/problem";
import { fromBase64, toBase64, type Bytes } from "../../base/bytes";
import { deflate, inflate } from "../../base/compression";
import { MOST_BYTES } from "../cartridge";
import { applyDelta, makeDelta } from "./delta";
import { digestOf } from "../../base/digest";
import { pack, unpack, type Parcel } from "./parcel";

/** The frozen editions of the games, which count from 1. */
export interface Editions {
  newest: number;
  /** Rejects with a Problem. */
  read(number: number): Promise<Uint8Array>;
}

const MARK = "#program";
const VERSION = 1;
const HEADER = /^=(\d+)\.(\d+)\.(\d+)\./;
/** What is left of a header that was cut. */
const PART_OF_HEADER = /^(=(\d+\.){0,2}\d*)?$/;
/** They end the link, since chat programs leave out a last `-` or `_`. */
const CHECK_DIGITS = 8;
/** Half of what Firefox takes in an address. */
const MOST_CHARACTERS = 500_000;
const NO_EDITION = 0;

const REFUSALS = {
  cut: [
    "This link is cut off",
    "Its end is missing. Chat and mail programs do that to long links. Copy all of it, or ask for the program as an exported file.",
  ],
  damaged: [
    "This link is damaged",
    "Some of it has been changed on the way. Ask for it again, or for the program as an exported file.",
  ],
  oversized: [
    "This link is too large",
    "A link may have 500,000 characters, and hold a program of 4 MB. Ask for the program as an exported file.",
  ],
  newer: [
    "This link is from a newer release",
    "Reload the page while you are online. If that does not help, open it on the site where it was made.",
  ],
} as const;

function refuse(reason: keyof typeof REFUSALS): never {
  const [title, explanation] = REFUSALS[reason];
  throw new Problem(title, explanation);
}

const checkOf = (packed: Uint8Array) => digestOf(packed).slice(0, CHECK_DIGITS);

function toBase64Url(bytes: Uint8Array): string {
  return toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Bytes {
  if (!/^[\w-]*$/.test(text) || text.length % 4 === 1) refuse("damaged");
  return fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
}

/** Without its edition, as on a first visit that has gone offline, a link is only longer. */
async function deltaOf(packed: Bytes, editions: Editions): Promise<[number, Bytes]> {
  const base = await editions.read(editions.newest).catch(() => undefined);
  const delta = base && makeDelta(base, packed);
  const isWorthFetching = delta && delta.length < packed.length * 0.75;
  return isWorthFetching
    ? [editions.newest, delta]
    : [NO_EDITION, makeDelta(new Uint8Array(), packed)];
}

export async function makeFragment(parcel: Parcel, editions: Editions): Promise<string> {
  const packed = pack(parcel);
  const [edition, delta] = await deltaOf(packed, editions);
  const data = toBase64Url(await deflate(delta)) + checkOf(packed);
  if (Math.max(packed.length, delta.length) > MOST_BYTES || data.length > MOST_CHARACTERS) {
    throw new Problem("This program is too large for a link", "Export it as a file instead.");
  }
  return `${MARK}=${VERSION}.${edition}.${data.length}.${data}`;
}

/** Undoes what mail and chat programs do to a link: they escape signs, and break long lines. */
function tidy(fragment: string): string {
  const unescape = (_: string, code: string) => String.fromCharCode(Number.parseInt(code, 16));
  return fragment.replace(/%([\da-f]{2})/gi, unescape).replace(/\s/g, "");
}

export const holdsProgram = (fragment: string): boolean => /^#program(=|%3d|$)/i.test(fragment);

function split(fragment: string): { edition: number; deflated: Bytes; check: string } {
  const text = tidy(fragment).slice(MARK.length);
  // The version comes first, since a later one may go on in any way.
  if (Number(/^=(\d+)/.exec(text)?.[1]) > VERSION) refuse("newer");
  const header = HEADER.exec(text) ?? refuse(PART_OF_HEADER.test(text) ? "cut" : "damaged");
  const [version, edition = 0, length = 0] = header.slice(1).map(Number);
  if (version !== VERSION) refuse("damaged");
  if (length > MOST_CHARACTERS) refuse("oversized");
  // What follows is the full stop or the bracket of the sentence that the link stood in.
  const data = text.slice(header[0].length).slice(0, length);
  if (data.length < length) refuse("cut");
  const deflated = fromBase64Url(data.slice(0, -CHECK_DIGITS));
  return { edition, deflated, check: data.slice(-CHECK_DIGITS) };
}

/** Rejects with a Problem, unless it finds the very program that the link was made of. */
export async function readFragment(
  fragment: string,
  editions: Editions,
): Promise<{ parcel: Parcel; packed: Bytes }> {
  const { edition, deflated, check } = split(fragment);
  if (edition > editions.newest) refuse("newer");
  const delta = await inflate(deflated, MOST_BYTES);
  if (typeof delta === "string") refuse(delta);
  const base = edition === NO_EDITION ? new Uint8Array() : await editions.read(edition);
  const packed = applyDelta(base, delta, MOST_BYTES);
  if (typeof packed === "string") refuse(packed);
  if (checkOf(packed) !== check) refuse("damaged");
  return { parcel: unpack(packed) ?? refuse("damaged"), packed };
}
