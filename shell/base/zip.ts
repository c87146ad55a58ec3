// Zip files, by fflate, with the limits and the check for damage that it leaves to its caller.
import { gzipSync, unzipSync, zipSync, type UnzipFileInfo } from "fflate";
import { toUtf8, type Bytes } from "./bytes";
import { Problem } from "./problem";

const LONGEST_PATH = 1024;
/** An entry of a zip's directory starts with "PK", 1, 2, and has its file's CRC-32 so far in. */
const ENTRY = { mark: 0x02014b50, checksumAt: 16 };

export const isZip = (bytes: Uint8Array) =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;

export function zipOf(files: Iterable<[string, string]>): Bytes {
  return zipSync(Object.fromEntries([...files].map(([path, text]) => [path, toUtf8(text)])));
}

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** fflate does not export its CRC-32, but a gzip file ends with that and then the length. */
function checksumOf(bytes: Uint8Array): number {
  const gzip = gzipSync(bytes, { level: 0 });
  return viewOf(gzip).getUint32(gzip.length - 8, true);
}

/** Whether the zip's directory, which is at its end, lists the checksum of each file. */
function areIntact(files: Uint8Array[], zip: Uint8Array): boolean {
  const unlisted = new Set(files.map(checksumOf));
  const view = viewOf(zip);
  for (let at = zip.length - ENTRY.checksumAt - 4; at >= 0 && unlisted.size > 0; at--) {
    if (view.getUint32(at, true) === ENTRY.mark)
      unlisted.delete(view.getUint32(at + ENTRY.checksumAt, true));
  }
  return unlisted.size === 0;
}

/** The files that `wants` accepts. It refuses before it unpacks more than `most` allows. */
export function unzip(
  zip: Uint8Array,
  wants: (path: string) => boolean,
  most: { bytes: number; files: number },
): [path: string, bytes: Uint8Array][] {
  const refuse = (reason: string) => new Problem("Could not open the file", reason);
  let [bytes, count] = [0, 0];
  const filter = ({ name, compression, size, originalSize }: UnzipFileInfo) => {
    if (!wants(name)) return false;
    bytes += compression === 0 ? size : originalSize;
    if (bytes > most.bytes) throw refuse(`It unpacks to over ${most.bytes >> 20} MB.`);
    if (++count > most.files) throw refuse(`It has over ${most.files} files.`);
    if (name.length > LONGEST_PATH) throw refuse("It has a path of over 1,024 characters.");
    return true;
  };
  try {
    const files = unzipSync(zip, { filter });
    if (areIntact(Object.values(files), zip)) return Object.entries(files);
  } catch (error) {
    if (error instanceof Problem) throw error;
  }
  throw refuse("It is damaged, cut short or locked.");
}
