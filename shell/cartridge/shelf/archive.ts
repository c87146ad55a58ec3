// A program of several files, as a zip.
import { unzipSync, zipSync } from "fflate";
import { toUtf8, type Bytes } from "../../base/bytes";
import { Problem } from "../../base/problem";
import { codeMarkOf, makeCartridge, MOST_BYTES, MOST_FILES, stemOf } from "../cartridge";
import type { Cartridge, Files, Sources } from "../cartridge";
import { games } from "../catalogue";
import type { Reader } from "../resolve";
import { gatherFiles, nameOf } from "../text";

/** What archivers and file managers add of their own. */
const CLUTTER = /(^|\/)(__MACOSX\/|\.)|\/$/;

export const isZip = (bytes: Uint8Array) =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;

export function zipOf(files: Iterable<[string, string]>): Bytes {
  return zipSync(Object.fromEntries([...files].map(([path, text]) => [path, toUtf8(text)])));
}

/** The files that `wants` accepts. It refuses before it unpacks more than `limit` bytes. */
export function unzip(zip: Uint8Array, wants: (path: string) => boolean, limit: number) {
  const refuse = (reason: string) => new Problem("Could not open the file", reason);
  let [size, count] = [0, 0];
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    if (!wants(name)) return false;
    if ((size += originalSize) > limit) throw refuse(`It unpacks to over ${limit >> 20} MB.`);
    if (++count > MOST_FILES) throw refuse(`It has over ${MOST_FILES} files.`);
    return true;
  };
  try {
    return Object.entries(unzipSync(zip, { filter }));
  } catch (error) {
    throw error instanceof Problem ? error : refuse("It is damaged, cut short or locked.");
  }
}

/** Zipping a folder puts its name before every path. */
function withoutCommonFolder(files: Files): Files {
  const folder = /^[^/]*\//.exec([...files.keys()][0] ?? "")?.[0];
  if (!folder || ![...files.keys()].every((path) => path.startsWith(folder))) return files;
  return withoutCommonFolder(
    new Map([...files].map(([path, text]) => [path.slice(folder.length), text])),
  );
}

/** The file that no other includes. Of several, the zip's namesake or the one that includes others. */
function mainOf(files: Files, zipName: string): string {
  const programs = [...files.keys()].filter((path) => /\.bas$/i.test(path));
  const reach = new Map(
    programs.map((main) => [main, gatherFiles(main, (path) => files.get(path))]),
  );
  const roots = programs.filter((path) =>
    programs.every((other) => other === path || !reach.get(other)?.has(path)),
  );
  const [main] =
    [
      roots,
      roots.filter((path) => stemOf(zipName).replace(/ ?\(\d+\)$/, "") === stemOf(path)),
      roots.filter((path) => reach.get(path)?.size !== 1),
    ].find(({ length }) => length === 1) ?? [];
  if (main) return main;
  const reason =
    roots.length > 1
      ? `It holds several programs: ${roots.slice(0, 5).join(", ")}. Name the zip after the one to run.`
      : "It holds no .bas file to start from.";
  throw new Problem(`Could not open ${zipName}`, reason);
}

export function cartridgeOfZip(zip: Uint8Array, zipName: string, reader: Reader): Cartridge {
  const isSource = (path: string) => !CLUTTER.test(path) && /\.(bas|bi|inc|txt)$/i.test(path);
  const texts = unzip(zip, isSource, 2 * MOST_BYTES).flatMap(([path, bytes]) => {
    const text = reader.decode(bytes);
    return text === null ? [] : [[path.replaceAll("\\", "/"), text] as const];
  });
  const files = withoutCommonFolder(new Map(texts));
  const sources: Sources = { main: mainOf(files, zipName), files };
  const game = games.find(({ file }) => file === sources.main && files.size > 1)?.name;
  const id = `source:${codeMarkOf(files)}`;
  return makeCartridge(id, sources, { name: nameOf(sources), game, atPrompt: true });
}
