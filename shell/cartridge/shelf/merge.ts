// Carries the user's changes over to another version of their program's original.
import { diff3Merge } from "node-diff3";
import { areSame, makeCartridge, withFiles, type Cartridge, type Files } from "../cartridge";
import type { Reader } from "../resolve";
import type { Entry, FileList } from "./entry";

/** `base` with the changes of both versions. Undefined if they change the same lines. */
function merge(base: string, mine: string, theirs: string): string | undefined {
  const regions = diff3Merge(mine.split("\n"), base.split("\n"), theirs.split("\n"));
  if (regions.some(({ conflict }) => conflict)) return undefined;
  return regions.flatMap(({ ok = [] }) => ok).join("\n");
}

/** Those of `edits` that can be made to `newer`, and the paths of those that cannot. */
export function carryOver(original: FileList, edits: FileList, newer: Files) {
  const bases = new Map(original);
  const merged: FileList = [];
  const clashes: string[] = [];
  for (const [path, mine] of edits) {
    const [base, theirs] = [bases.get(path), newer.get(path)];
    const isGone = base !== undefined && theirs === undefined;
    const text =
      theirs === base ? mine : isGone ? undefined : merge(base ?? "", mine, theirs ?? "");
    if (text === undefined) clashes.push(path);
    else if (text !== theirs) merged.push([path, text]);
  }
  return { merged, clashes };
}

export const isBuiltOn = (entry: Entry, { original }: Cartridge) =>
  areSame(new Map(entry.original), original);

export function moveOnto(entry: Entry, newer: Cartridge, edits: FileList, applied = edits): Entry {
  const { name: fromName, game, atPrompt, main, original } = newer;
  return { ...entry, fromName, game, atPrompt, main, original: [...original], edits, applied };
}

/** `entry` on the original of `newer`, unless it no longer merges or compiles there. */
export function followRelease(entry: Entry, newer: Cartridge, reader: Reader): Entry {
  if (isBuiltOn(entry, newer)) return entry;
  const edits = carryOver(entry.original, entry.edits, newer.original);
  const applied = carryOver(entry.original, entry.applied, newer.original);
  if (edits.clashes.length > 0 || edits.merged.length === 0) return entry;
  const plain = makeCartridge("", { main: newer.main, files: newer.original }, newer);
  if (reader.check(withFiles(plain, edits.merged)).errors.length > 0) return entry;
  return moveOnto(
    entry,
    newer,
    edits.merged,
    applied.clashes.length > 0 ? undefined : applied.merged,
  );
}
