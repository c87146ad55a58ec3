// Moves the first release's drafts from localStorage to the shelf. docs/console/stored-data.md has the keys.
import { fromUtf8, toUtf8, type Unchecked } from "../../base/bytes";
import { digestOf } from "../../base/digest";
import { readStored, storageKey, storedKeys, writeStored } from "../../base/local-storage";
import { baseName, EMPTY, makeCartridge, originOf, withFiles } from "../cartridge";
import type { Cartridge, Files } from "../cartridge";
import { examples, games } from "../catalogue";
import type { Editions } from "../links/link";
import { gatherFiles } from "../text";
import { entryOf, type Entry, type FileList } from "./entry";
import type { Shelf } from "./shelf";

/** The games as the first release had them. */
const EDITION = 2;

/** A changed file, and the original that it was made from: "" for a file of the user's own. */
interface Change {
  path: string;
  text: string;
  base: string;
}

interface Draft {
  program: string;
  standing: Entry["standing"];
  changes: Change[];
  keys: string[];
}

function changesOf(path: string, stored: unknown): Change[] {
  const { text, base } = (stored ?? {}) as Unchecked<Change>;
  return typeof text === "string" && typeof base === "string" ? [{ path, text, base }] : [];
}

function storedDrafts(): Draft[] {
  const partsOf = (key: string) => key.split("/").slice(3);
  const edited = new Map<string, Draft>();
  for (const key of storedKeys(`${storageKey("edits")}/`).sort()) {
    const [name = "", ...path] = partsOf(key);
    const program = decodeURIComponent(name);
    const draft = edited.get(program) ?? { program, standing: "draft", changes: [], keys: [] };
    draft.changes.push(...changesOf(path.join("/"), readStored(key)));
    draft.keys.push(key);
    edited.set(program, draft);
  }
  const reverted = storedKeys(`${storageKey("reverted")}/`).map((key): Draft => {
    const files = Object.entries(readStored(key) ?? {});
    const changes = files.flatMap(([path, stored]) => changesOf(path, stored));
    const program = decodeURIComponent(partsOf(key).join());
    return { program, standing: "reverted", changes, keys: [key] };
  });
  const key = storageKey("draft");
  const changes = changesOf(EMPTY.main, { text: readStored(key), base: "" });
  const typed: Draft = { program: EMPTY.originalId, standing: "draft", changes, keys: [key] };
  return [...edited.values(), ...reverted, typed].filter((draft) => draft.changes.length > 0);
}

/** Only changed files were stored. The rest of a game, or of a link made from one, is the edition's. */
async function originalOf({ program, changes }: Draft, editions: Editions): Promise<Cartridge> {
  if (program === EMPTY.originalId) return EMPTY;
  const bases: FileList = changes.flatMap(({ path, base }) => (base ? [[path, base]] : []));
  const origin = originOf(program);
  if (origin === "game" || origin === "shared" || origin === "save") {
    const edition: Files = new Map(JSON.parse(fromUtf8(await editions.read(EDITION))) as FileList);
    for (const { name: game, title: name, file: main } of games) {
      const files = gatherFiles(main, (path) => edition.get(path));
      const isIt =
        origin === "game" ? program === `game:${game}` : bases.every(([at]) => files.has(at));
      if (!isIt || (origin !== "game" && bases.length === 0)) continue;
      const sources = { main, files: new Map([...files, ...bases]) };
      return makeCartridge(program, sources, { name, game, atPrompt: false });
    }
  }
  const main = bases[0]?.[0] ?? changes[0]?.path ?? EMPTY.main;
  const name = examples.find(({ file }) => baseName(file) === main)?.title ?? main;
  return makeCartridge(program, { main, files: new Map(bases) }, { name, atPrompt: true });
}

/** A key is removed only once its text is safe. Whatever fails now is tried again at the next start. */
export async function adoptFirstReleaseDrafts(shelf: Shelf, editions: Editions): Promise<void> {
  if (!shelf.isRead) return;
  for (const draft of storedDrafts()) {
    const original = await originalOf(draft, editions).catch(() => undefined);
    if (!original) continue;
    const { program, standing, changes } = draft;
    const edits: FileList = changes.map(({ path, text }) => [path, text]);
    // By its contents, so that two tabs make one entry of it.
    const key = digestOf(toUtf8(JSON.stringify([program, standing, edits]))).slice(0, 14);
    const entry = { ...entryOf(withFiles(original, edits), key), standing };
    if (await shelf.add(shelf.get(key) ?? entry)) for (const old of draft.keys) writeStored(old);
  }
}
