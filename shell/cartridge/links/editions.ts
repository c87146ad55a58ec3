// The editions that this site has. Each is fetched when a link first needs it.
import { addressOf, download } from "../../base/download";
import { Problem } from "../../base/problem";
import { inflate } from "../../base/compression";
import { digestOf } from "../../base/digest";
import listed from "./editions.json";
import type { Editions } from "./link";

/** The SHA-256 of each. */
const digests: string[] = listed;
const WHAT = "the games that this link builds on";

/** A link is made afresh with each letter of its name. */
const fetched = new Map<number, Uint8Array>();

async function fetchEdition(number: number): Promise<Uint8Array> {
  const url = addressOf(`editions/${number}.bin`, WHAT);
  const file = await download(url, WHAT);
  const text = digestOf(file) === digests[number - 1] ? await inflate(file, Infinity) : "damaged";
  if (typeof text !== "string") return text;
  throw new Problem(`Could not load ${WHAT}`, `${url.href} is damaged. Upload it again.`);
}

async function read(number: number): Promise<Uint8Array> {
  const edition = fetched.get(number) ?? (await fetchEdition(number));
  fetched.set(number, edition);
  return edition;
}

export const editions: Editions = { newest: digests.length, read };
