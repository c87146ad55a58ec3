// Assembles dist/. The WebAssembly must be built already: `scripts/build web` does both.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { assembleSite } from "./assemble.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const core = join(root, "build/web/web");

try {
  if (!existsSync(join(core, "nova-core.wasm"))) {
    throw new Error("The WebAssembly core is not built. Run: scripts/build web");
  }
  const site = { core, basic: join(root, "basic"), output: join(root, "dist") };
  const { games, examples } = await assembleSite(site);
  console.log(`Assembled dist/ (games: ${games.length}, examples: ${examples.length})`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
