import type { Machine } from "../machine/machine";
import type { Thumbnail } from "../machine/states";

/** What is stored. docs/saves.md describes it; later releases may add fields, and change none. */
export interface SavedGame {
  version: number;
  /** What the program's stored numbers and slots are kept under. */
  program: string;
  /** In milliseconds since 1970. */
  time: number;
  tampered: boolean;
  bytes: Uint8Array<ArrayBuffer>;
  thumbnail?: Thumbnail;
}

export function capture({ states }: Machine, program: string): SavedGame {
  return { version: 1, program, time: Date.now(), tampered: states.tampered, bytes: states.save() };
}

type Unchecked<Type> = Partial<Record<keyof Type, unknown>>;

function asThumbnail(stored: unknown): Thumbnail | undefined {
  const { width, pixels } = (stored ?? {}) as Unchecked<Thumbnail>;
  if (typeof width !== "number" || !(pixels instanceof Uint8Array)) return undefined;
  const height = pixels.length / 4 / width;
  return [width, height].every((side) => Number.isInteger(side) && side > 0)
    ? { width, pixels }
    : undefined;
}

/** Undefined if `stored` is no such record. The core checks the bytes when they are loaded. */
export function asSavedGame(stored: unknown): SavedGame | undefined {
  const { version, program, time, tampered, bytes, thumbnail } = (stored ??
    {}) as Unchecked<SavedGame>;
  if (typeof version !== "number" || typeof program !== "string") return undefined;
  if (typeof time !== "number" || Number.isNaN(new Date(time).getTime())) return undefined;
  if (!(bytes instanceof Uint8Array)) return undefined;
  const game = { version, program, time, tampered: tampered !== false, bytes: bytes.slice() };
  const picture = asThumbnail(thumbnail);
  return picture ? { ...game, thumbnail: picture } : game;
}

/** In the reader's own manner, such as "25 Dec, 10:04". */
export function timeOf({ time }: SavedGame): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString([], {
    year,
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}
