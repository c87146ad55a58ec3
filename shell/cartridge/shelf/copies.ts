import { areSame, type Cartridge } from "../cartridge";
import { cartridgeOf, entryOf, filesOf, type Entry } from "./entry";
import type { Shelf } from "./shelf";

/**
 * Puts a copy of `cartridge` on the shelf as a program of its own, called `stem`, `stem` 2 and so
 * on. One that was made before and left untouched serves again.
 */
export function shelveCopy(shelf: Shelf, cartridge: Cartridge, stem: string): Cartridge {
  const names = new Set(shelf.entries.map(({ name }) => name));
  let name = stem;
  for (let number = 2; names.has(name); number++) name = `${stem} ${number}`;
  const isUntouched = (entry: Entry) =>
    entry.standing === "copy" &&
    entry.name?.replace(/ \d+$/, "") === stem &&
    areSame(filesOf(entry), cartridge.files);
  const entry: Entry = {
    ...(shelf.entries.find(isUntouched) ?? { ...entryOf(cartridge), standing: "copy", name }),
    time: Date.now(),
  };
  void shelf.put(entry);
  return cartridgeOf(entry);
}
