// A file that the user has opened: BASIC, a zip of it, or a page that Export has made.
import { fromUtf8, toUtf8 } from "../../base/bytes";
import { readFile } from "../../base/files";
import { Problem } from "../../base/problem";
import { isZip } from "../../base/zip";
import { codeMarkOf, makeCartridge, MOST_BYTES, type Cartridge, type Sources } from "../cartridge";
import { games } from "../catalogue";
import { unpack } from "../links/parcel";
import { resolve, type Reader } from "../resolve";
import { nameOf } from "../text";
import { sourcesInZip } from "./archive";

const LARGEST_FILE = 4 * MOST_BYTES;
const WEB_PAGE = /^\s*<!doctype html/i;
/** Every release has written it so. A parcel has no `<` in it. */
const PARCEL = /<script id="parcel" type="text\/plain">([^<]*)</;

function sourcesInPage(page: Uint8Array, name: string): Sources {
  const [, text] = PARCEL.exec(fromUtf8(page)) ?? [];
  const parcel = unpack(toUtf8(text ?? ""));
  if (parcel) return parcel;
  throw new Problem(
    `Could not open ${name}`,
    text === undefined
      ? "This web page holds no program. Only one that Export has made can be opened."
      : "The program in it is damaged. Export it again.",
  );
}

export async function cartridgeOfFile(file: File, reader: Promise<Reader>): Promise<Cartridge> {
  const start = await readFile(file, 64);
  if (!isZip(start) && !WEB_PAGE.test(fromUtf8(start)))
    return resolve({ kind: "file", file, atPrompt: true }, reader);
  if (file.size > LARGEST_FILE)
    throw new Problem(`Could not open ${file.name}`, "It is over 16 MB.");

  const bytes = await readFile(file, LARGEST_FILE);
  const sources = isZip(start)
    ? sourcesInZip(bytes, file.name, await reader)
    : sourcesInPage(bytes, file.name);
  const { main, files } = sources;
  const game = games.find((known) => known.file === main && files.size > 1)?.name;
  const id = `source:${codeMarkOf(files)}`;
  return makeCartridge(id, sources, { name: nameOf(sources), game, atPrompt: true });
}
