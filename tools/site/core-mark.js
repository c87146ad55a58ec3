// The mark that the site adds to the WebAssembly, as a custom section. machine/load-core.ts reads it.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Tells one compiled core from another. A cache or a half-done upload can pair it with another
 * release's script, which would fail in ways that say nothing of the cause.
 * @param {string} core
 */
export function markOf(core) {
  const bytes = readFileSync(join(core, "nova-core.wasm"));
  return createHash("sha256").update(bytes).digest("hex").slice(0, 16);
}

/** @type {(size: number) => number[]} in LEB128 */
const bytesOf = (size) => (size < 128 ? [size] : [(size & 127) | 128, ...bytesOf(size >> 7)]);

/** @type {(...parts: Buffer[]) => Buffer} */
function sized(...parts) {
  const contents = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(bytesOf(contents.length)), contents]);
}

/** @type {(name: string, contents: Buffer) => Buffer} */
const customSection = (name, contents) =>
  Buffer.concat([Buffer.of(0), sized(sized(Buffer.from(name)), contents)]);

/** @param {string} core */
export function markedCore(core) {
  return Buffer.concat([
    readFileSync(join(core, "nova-core.wasm")),
    customSection("release", Buffer.from(markOf(core))),
  ]);
}
