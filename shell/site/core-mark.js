// Marks the WebAssembly with the release that it belongs to. A cache or a half-done upload can pair
// it with another release's script, which would fail in ways that say nothing of the cause.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";

const SECTION_NAME = "release";

/** The same for the same compiled core. */
export function markOf(core) {
  const bytes = readFileSync(join(core, "nova-core.wasm"));
  return createHash("sha256").update(bytes).digest("hex").slice(0, 16);
}

/** The core's WebAssembly, and after it a custom section: 0, its size, its name's size, its name. */
export function markedCore(core) {
  const contents = Buffer.from(SECTION_NAME + markOf(core));
  const header = Buffer.of(0, contents.length + 1, SECTION_NAME.length);
  return Buffer.concat([readFileSync(join(core, "nova-core.wasm")), header, contents]);
}
