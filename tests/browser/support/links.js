import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { importShell } from "../../../tools/site/shell-module.js";

export const SHARE = new URL("../../../shell/cartridge/links/", import.meta.url);
export const { makeFragment, readFragment, holdsProgram } =
  await importShell("cartridge/links/link.ts");

export const sha256 = (data) => createHash("sha256").update(data).digest("hex");
export const editionFile = (number) => readFileSync(new URL(`editions/${number}.bin`, SHARE));

export const listedDigests = JSON.parse(readFileSync(new URL("editions.json", SHARE)));

const texts = listedDigests.map((_, index) => inflateRawSync(editionFile(index + 1)));
/** The committed editions, as the page would fetch them. */
export const editions = { newest: texts.length, read: async (number) => texts[number - 1] };

/** `files` is an object, and its first is the main one. */
export function parcelOf(files, fields = {}) {
  const [main] = Object.keys(files);
  const plain = { title: "A test", game: "", prompt: false, speed: "full", main };
  return { ...plain, files: new Map(Object.entries(files)), ...fields };
}

export const linkTo = (files, fields) => makeFragment(parcelOf(files, fields), editions);

export const leb128 = (number) =>
  number < 128 ? [number] : [128 | (number & 127), ...leb128(number >>> 7)];

/** Writes a link from the manual's description alone, with any delta at all. */
export function forge(delta, { edition = 0, target = "" } = {}) {
  const data =
    deflateRawSync(Buffer.from(delta)).toString("base64url") + sha256(target).slice(0, 8);
  return `#program=1.${edition}.${data.length}.${data}`;
}

/** A link whose parcel is this text. */
export function forgeParcel(text) {
  const target = Buffer.from(text);
  return forge([...leb128(target.length), ...target, 0, 0], { target });
}
