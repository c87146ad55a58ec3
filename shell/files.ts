import { make } from "./dom";

export const EXTENSIONS = { save: ".novasave", replay: ".novareplay" };

/** Whether a file is meant as a save or a replay, sound or not: by its name, or its signature. */
export async function isStateFile(file: File): Promise<boolean> {
  const name = file.name.toLowerCase();
  if (Object.values(EXTENSIONS).some((extension) => name.endsWith(extension))) return true;
  const signature = await file
    .slice(0, 8)
    .text()
    .catch(() => "");
  return signature === "NOVASAVE" || signature === "NOVAPLAY";
}

/** Whether a file is plainly neither a program nor a save. */
export function isMediaFile({ type }: File): boolean {
  return /^(image|audio|video)\/|^application\/.*(pdf|zip)/.test(type);
}

export function offerDownload(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  // Some browsers read the blob only after asking where to save it.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}
