// A program of several files, as a zip.
import { Problem } from "../../base/problem";
import { unzip } from "../../base/zip";
import { MOST_BYTES, MOST_FILES, stemOf, type Files, type Sources } from "../cartridge";
import type { Reader } from "../resolve";
import { includesOf } from "../text";

/** What archivers and file managers add of their own. */
const CLUTTER = /(^|\/)(__MACOSX\/|\.)|\/$/;

/** Twice a program's size, since UTF-16 takes two bytes for a letter. */
const MOST = { bytes: 2 * MOST_BYTES, files: MOST_FILES };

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
  const includes = new Map(
    [...files].map(([path, text]) => [path, new Set(includesOf(path, text))]),
  );
  const isIncluded = (path: string) =>
    [...includes].some(([other, paths]) => other !== path && paths.has(path));
  const roots = [...files.keys()].filter((path) => /\.bas$/i.test(path) && !isIncluded(path));
  const [main] =
    [
      roots,
      roots.filter((path) => stemOf(zipName).replace(/ ?\(\d+\)$/, "") === stemOf(path)),
      roots.filter((path) => includes.get(path)?.size !== 0),
    ].find(({ length }) => length === 1) ?? [];
  if (main) return main;
  const reason =
    roots.length > 1
      ? `It holds several programs: ${roots.slice(0, 5).join(", ")}. Name the zip after the one to run.`
      : "It holds no .bas file to start from.";
  throw new Problem(`Could not open ${zipName}`, reason);
}

export function sourcesInZip(zip: Uint8Array, zipName: string, reader: Reader): Sources {
  const isSource = (path: string) => !CLUTTER.test(path) && /\.(bas|bi|inc|txt)$/i.test(path);
  const texts = unzip(zip, isSource, MOST).flatMap(([path, bytes]) => {
    const text = reader.decode(bytes);
    return text === null ? [] : [[path.replaceAll("\\", "/"), text] as const];
  });
  const files = withoutCommonFolder(new Map(texts));
  return { main: mainOf(files, zipName), files };
}
