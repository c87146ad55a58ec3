// A program as it travels, in a link or in an exported file. docs/sharing.md has the format.
import type { Bytes } from "./compression";
import { digestOf } from "./digest";

export interface Parcel {
  title: string;
  /** The built-in game that it was made from, or "". It decides the controls, and no more. */
  game: string;
  /** Whether it runs from the Ready prompt. */
  prompt: boolean;
  speed: "full" | "original";
  /** The path of the main file in `files`. */
  main: string;
  /** Its text by path, with all that it includes. */
  files: ReadonlyMap<string, string>;
}

export const LONGEST_TITLE = 80;
/** As in the core. */
const MOST_FILES = 256;

/** Its files are in the order of an edition's, so that unchanged neighbours make one piece. */
export function pack({ title, game, prompt, speed, main, files }: Parcel): Bytes {
  const text = JSON.stringify({
    title: title.slice(0, LONGEST_TITLE),
    game: game || undefined,
    prompt: prompt || undefined,
    speed: speed === "full" ? undefined : speed,
    main,
    files: [...files].sort(([a], [b]) => (a < b ? -1 : 1)),
  });
  return new TextEncoder().encode(text);
}

function isFile(file: unknown): file is [string, string] {
  return Array.isArray(file) && file.length === 2 && file.every((part) => typeof part === "string");
}

function parse(bytes: Uint8Array): Partial<Record<keyof Parcel, unknown>> {
  try {
    return (JSON.parse(new TextDecoder().decode(bytes)) as object | null) ?? {};
  } catch {
    return {};
  }
}

/** Undefined if these bytes, which anybody may have written, are no parcel. */
export function unpack(bytes: Uint8Array): Parcel | undefined {
  const { title, game = "", prompt, speed, main, files } = parse(bytes);
  if (typeof title !== "string" || typeof game !== "string" || typeof main !== "string") return;
  if (!Array.isArray(files) || files.length > MOST_FILES || !files.every(isFile)) return;
  if (!files.some(([path]) => path === main)) return;
  return {
    title: title.slice(0, LONGEST_TITLE),
    game,
    prompt: prompt === true,
    speed: speed === "original" ? speed : "full",
    main,
    files: new Map(files),
  };
}

/**
 * What its stored numbers, saves and draft are filed under, so it must never change. Nobody can
 * write another parcel that has the same.
 */
export const identityOf = (packed: Uint8Array): string => digestOf(packed).slice(0, 32);
