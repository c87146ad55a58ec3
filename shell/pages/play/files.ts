// The files that the page takes and gives.
import { EXTENSIONS, fileNameOf, offerDownload } from "../../base/files";
import { zipOf } from "../../base/zip";
import { mainTextOf, stemOf, UNNAMED_FILE, type Sources } from "../../cartridge/cartridge";
import { BACKUP_CONTENTS } from "../../runtime/backup";

/** What a file is meant to be, sound or not: by its name, or by its first bytes. */
export async function kindOfFile(file: File): Promise<"state" | "backup" | "program"> {
  const isNamed = (extension: string) => file.name.toLowerCase().endsWith(extension);
  const start = await file
    .slice(0, 64)
    .text()
    .catch(() => "");
  if (isNamed(EXTENSIONS.save) || isNamed(EXTENSIONS.replay) || /^NOVA(SAVE|PLAY)/.test(start)) {
    return "state";
  }
  const isBackup = start.startsWith("PK") && start.includes(BACKUP_CONTENTS);
  return isBackup || isNamed(EXTENSIONS.backup) ? "backup" : "program";
}

/** A zip has its main file's name, by which Open knows where it starts. */
export function downloadSource(sources: Sources, title = ""): void {
  const stem = stemOf(sources.main);
  if (sources.files.size > 1) offerDownload(`${stem}.zip`, zipOf(sources.files));
  else
    offerDownload(
      `${sources.main === UNNAMED_FILE ? fileNameOf(title) : stem}.bas`,
      mainTextOf(sources),
    );
}
