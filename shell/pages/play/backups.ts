// The buttons that put all that this browser keeps into one file, and take it back.
import { make } from "../../base/dom";
import { EXTENSIONS, fileStampOf, offerDownload, readFile, whenChosen } from "../../base/files";
import { Problem } from "../../base/problem";
import type { Shelf } from "../../cartridge/shelf/shelf";
import { makeBackup, MOST_BACKUP_BYTES, restoreBackup, type Restored } from "../../runtime/backup";
import { storedSaves } from "../../runtime/saved-game";
import { find } from "../find";

const counted = (count: number, one: string, many = `${one}s`) =>
  `${count} ${count === 1 ? one : many}`;

function describe({ programs, saves, values, leftOut, damaged, conflicts }: Restored): string {
  const noRoom = ` There was no room for ${counted(leftOut, "item")}: free a slot or some storage, and restore again.`;
  const harm = ` ${counted(damaged, "item")} in the backup could not be read.`;
  const lack = (leftOut > 0 ? noRoom : "") + (damaged > 0 ? harm : "");
  if (programs + saves + values === 0) {
    return lack || (conflicts > 0 ? "" : "Everything in that backup is already here.");
  }
  const others = counted(values, "score or setting", "scores and settings");
  return `Restored ${counted(programs, "program")}, ${counted(saves, "save")} and ${others}.${lack}`;
}

function offerToReplace(conflicts: number, replace: () => void): (string | Node)[] {
  const button = make("button", { type: "button" }, "Use the backup's data instead");
  button.onclick = replace;
  const items = counted(conflicts, "item");
  return [
    ` The backup differs in ${items} that your programs have stored, such as options or progress. Your own data was kept.`,
    button,
  ];
}

async function report(doing: string, work: () => Promise<(string | Node)[]>): Promise<void> {
  const news = find("#backup-news", HTMLElement);
  const say = (parts: (string | Node)[], kind = "") => {
    news.replaceChildren(...parts);
    news.className = kind;
    news.scrollIntoView({ block: "nearest" });
  };
  say([doing]);
  try {
    say(await work());
  } catch (error) {
    const { title, message } = Problem.from(error);
    say([`${title}. ${message}`], "problem");
  }
}

export function restore(file: File, shelf: Shelf, replacesStored = false): Promise<void> {
  return report("Restoring…", async () => {
    if (file.size > MOST_BACKUP_BYTES)
      throw new Problem("Could not restore this file", "It is over 256 MB.");
    const bytes = await readFile(file, MOST_BACKUP_BYTES);
    const restored = await restoreBackup(bytes, shelf, storedSaves, { replacesStored });
    if (replacesStored && restored.leftOut === 0)
      return ["Your programs now have the backup's data."];
    if (restored.conflicts === 0) return [describe(restored)];
    const replace = () => {
      find("#restore", HTMLElement).focus(); // The button that has the focus is about to go.
      void restore(file, shelf, true);
    };
    return [describe(restored), ...offerToReplace(restored.conflicts, replace)];
  });
}

export function offerBackups(shelf: Shelf): void {
  const backUp = async () => {
    const name = `nova-console-${fileStampOf(Date.now())}${EXTENSIONS.backup}`;
    offerDownload(name, await makeBackup(shelf, storedSaves));
    return [`Your programs, saves, scores and settings are in ${name}`];
  };
  const picker = find("#backup-file", HTMLInputElement);
  whenChosen(picker, (file) => void restore(file, shelf));
  find("#back-up", HTMLElement).onclick = () => void report("Making the backup…", backUp);
  find("#restore", HTMLElement).onclick = picker.click.bind(picker);
}
