// What can be told from a program's text without the compiler.
import { mainTextOf, stemOf, UNNAMED_FILE, type Files, type Sources } from "./cartridge";

const INCLUDE = /^[ \t]*INCLUDE[ \t]+"([^"\n]+)"/gim;
const OPENING_COMMENT = /^\s*(?:\d+ *)?(?:REM|')(.*)/i;
export const LONGEST_NAME = 80;

/** The comment on its first line, without any rule of dashes or stars around it. */
export function openingCommentOf(text: string): string {
  const words = /[\p{L}\p{N}].*[\p{L}\p{N}.!?)]|[\p{L}\p{N}]/u;
  return words.exec(OPENING_COMMENT.exec(text)?.[1]?.slice(0, 200) ?? "")?.[0] ?? "";
}

/** For a program that has come with no title. */
export function nameOf(sources: Sources): string {
  const fileName = sources.main === UNNAMED_FILE ? "" : stemOf(sources.main);
  const name = openingCommentOf(mainTextOf(sources)) || fileName || "Untitled program";
  return name.slice(0, LONGEST_NAME);
}

/** The paths of the files that this one includes. */
export function includesOf(path: string, text: string): string[] {
  const folder = path.split("/").slice(0, -1);
  const names = new Set([...text.matchAll(INCLUDE)].map(([, name = ""]) => name));
  return [...names].map((name) => {
    const steps = [...folder];
    for (const step of name.split(/[/\\]/)) {
      if (step === "..") steps.pop();
      else if (step !== ".") steps.push(step);
    }
    return steps.join("/");
  });
}

/** `main` and all that it includes, as far as `read` has them. */
export function gatherFiles(main: string, read: (path: string) => string | undefined): Files {
  const files = new Map<string, string>();
  const gather = (path: string) => {
    const text = files.has(path) ? undefined : read(path);
    if (text === undefined) return;
    files.set(path, text);
    includesOf(path, text).forEach(gather);
  };
  gather(main);
  return files;
}
