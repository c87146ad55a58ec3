// Freezes today's games and examples as the next edition, which new links are then made against.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { EDITIONS, findExamples, findGames, gatherSources } from "./catalogue.js";

const basic = fileURLToPath(new URL("../../basic", import.meta.url));
const list = new URL("../../shell/cartridge/links/editions.json", import.meta.url);
/** @param {number} number */
const fileOf = (number) => new URL(`${number}.bin`, EDITIONS);

/** @type {Record<string, string>} */
const sources = {};
for (const { file } of [...findGames(basic), ...findExamples(basic)]) {
  Object.assign(sources, gatherSources(basic, file));
}
// As shell/cartridge/links/parcel.ts writes a program's files.
const text = JSON.stringify(Object.entries(sources).sort(([a], [b]) => (a < b ? -1 : 1)));

/** @type {string[]} */
const digests = JSON.parse(readFileSync(list, "utf8"));
const newest = digests.length;
if (newest > 0 && inflateRawSync(readFileSync(fileOf(newest))).toString() === text) {
  console.log(`Nothing has changed since edition ${newest}.`);
} else {
  const edition = deflateRawSync(text, { level: 9 });
  writeFileSync(fileOf(newest + 1), edition, { flag: "wx" });
  digests.push(createHash("sha256").update(edition).digest("hex"));
  writeFileSync(list, `${JSON.stringify(digests, null, 2)}\n`);
  console.log(`Cut edition ${newest + 1}. Once it is published, it must never change.`);
}
