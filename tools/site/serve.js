// Serves dist/ on loopback. PORT chooses the port.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serve, WORK_IN_PROGRESS } from "./server.js";

// Browsers keep high scores per port, so the same one is tried first every time.
const USUAL_PORT = 6581;

function fail(message) {
  console.error(message);
  process.exit(1);
}

const dist = fileURLToPath(new URL("../../dist", import.meta.url));
if (!existsSync(join(dist, "index.html")))
  fail("There is no site in dist/. Run: scripts/build web");

const port = Number(process.env.PORT || USUAL_PORT);
if (!Number.isInteger(port) || port < 0 || port > 65535) fail("PORT must be from 0 to 65535.");

const { address } = await serve(dist, port, WORK_IN_PROGRESS);
console.log(`Nova Console is at ${address} (Ctrl-C stops it)`);
