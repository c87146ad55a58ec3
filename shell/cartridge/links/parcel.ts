// A program as it travels, in a link or in an exported file. docs/console/links.md has the format.
import { fromJson, fromUtf8, toUtf8, type Bytes, type Unchecked } from "../../base/bytes";
import { digestOf } from "../../base/digest";
import { isFileList, makeCartridge, sortedFiles, type Cartridge, type Sources } from "../cartridge";
import { gameNamed } from "../catalogue";
import { LONGEST_NAME } from "../text";

export interface Parcel extends Sources {
  title: string;
  /** The built-in game that it was made from, or "". It decides the controls, and no more. */
  game: string;
  /** Whether it runs from the Ready prompt. */
  prompt: boolean;
  speed: "full" | "original";
}

/** Its files are in the order of an edition's, so that unchanged neighbours make one piece. */
export function pack({ title, game, prompt, speed, main, files }: Parcel): Bytes {
  const text = JSON.stringify({
    title: title.slice(0, LONGEST_NAME),
    game: game || undefined,
    prompt: prompt || undefined,
    speed: speed === "full" ? undefined : speed,
    main,
    files: sortedFiles(files),
  });
  return toUtf8(text);
}

/** Undefined if these bytes, which anybody may have written, are no parcel. */
export function unpack(bytes: Uint8Array): Parcel | undefined {
  const parsed = (fromJson(fromUtf8(bytes)) ?? {}) as Unchecked<Parcel>;
  const { title, game = "", prompt, speed, main, files } = parsed;
  if (typeof title !== "string" || typeof game !== "string" || typeof main !== "string") return;
  if (!isFileList(files) || !files.some(([path]) => path === main)) return;
  return {
    title: title.slice(0, LONGEST_NAME),
    game,
    prompt: prompt === true,
    speed: speed === "original" ? speed : "full",
    main,
    files: new Map(files),
  };
}

/** Its id is a digest, so nobody can write a parcel that reaches another program's stored data. */
export function cartridgeOfParcel(parcel: Parcel, packed: Uint8Array): Cartridge {
  return makeCartridge(`shared:${digestOf(packed).slice(0, 32)}`, parcel, {
    name: parcel.title,
    game: gameNamed(parcel.game)?.name,
    atPrompt: parcel.prompt,
  });
}
