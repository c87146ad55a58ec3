import type { Bytes } from "./bytes";
import { make } from "./dom";
import { Problem } from "./problem";

export const EXTENSIONS = { save: ".novasave", replay: ".novareplay", backup: ".novabackup" };

/** Reads one byte more than `limit` at most, so that the rest of a dropped film is left alone. */
export async function readFile(file: Blob, limit: number): Promise<Bytes> {
  try {
    return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
  } catch {
    throw new Problem("Could not open the file", "The file could not be read.");
  }
}

/** A name that every system takes, and that needs no escaping in a link to it. */
export function fileNameOf(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["program"];
  return words.join("-").slice(0, 60);
}

/** In local time, such as "2026-12-25-1004". */
export function fileStampOf(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace("T", "-").replace(":", "");
}

export function offerDownload(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  // Some browsers read the blob only after asking where to save it.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

export function whenChosen(picker: HTMLInputElement, open: (file: File) => void): void {
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) open(file);
    picker.value = ""; // so that the same file can be opened again
  });
}
