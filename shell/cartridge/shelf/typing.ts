import { EMPTY, withFiles, type Cartridge } from "../cartridge";
import { cartridgeOf, entryOf, filesOf, type Entry, type FileList } from "./entry";
import { compareListings, isSameListing, typeInto } from "./listing";
import type { Shelf } from "./shelf";

/**
 * Keeps a listing that has been changed at the prompt, and gives the cartridge that it now is. The
 * program's `entry` takes the change only if it had the listing before, and loses no line except
 * by retyping it. After a rewind, an old save, another tab's typing or a paste over it, a new entry begins.
 */
export function keepTyping(
  shelf: Shelf,
  cartridge: Cartridge,
  entry: Entry | undefined,
  before: string,
  now: string,
): Cartridge {
  if (now.trim() === "") return EMPTY;
  const { changed, lost, kept } = compareListings(before, now);
  const isOverwritten = lost > 0 && changed > 1;
  const base = isOverwritten && kept === 0 ? EMPTY : cartridge;
  const { main } = base;
  const editsOf = (text: string): FileList =>
    isSameListing(text, base.original.get(main) ?? "") ? [] : [[main, text]];

  const lastRun = entry && filesOf({ ...entry, edits: entry.applied }).get(main);
  const isInStep = !isOverwritten && lastRun !== undefined && isSameListing(lastRun, before);
  let next = entryOf(withFiles(base, editsOf(now)));
  if (entry && isInStep) {
    const draft = typeInto(filesOf(entry).get(main) ?? "", before, now);
    next = { ...entry, time: next.time, applied: next.applied, edits: editsOf(draft) };
  } else {
    const rival = shelf.madeFrom(next.from, "draft");
    if (rival) void shelf.put({ ...rival, standing: "copy" });
  }
  void shelf.put(next);
  return cartridgeOf(next, next.applied);
}
