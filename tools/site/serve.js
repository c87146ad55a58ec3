// Serves dist/ on loopback. PORT chooses the port.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { addressOf, serve, WORK_IN_PROGRESS } from "./server.js";

// A browser keeps programs, saves and scores by port, so on any other they would seem to be gone.
const USUAL_PORT = 6581;
// Tells a later run which folder is being served, without giving its path away.
const FOLDER_HEADER = "Nova-Folder";
const PATIENCE_MS = 3000;

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** The FOLDER_HEADER of whatever has the address. Null if it is not a server of ours. */
async function folderServedAt(address) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const asked = fetch(address, { method: "HEAD", redirect: "manual", signal });
  return asked.then((reply) => reply.headers.get(FOLDER_HEADER)).catch(() => null);
}

const dist = fileURLToPath(new URL("../../dist", import.meta.url));
if (!existsSync(join(dist, "index.html")))
  fail("There is no site in dist/. Run: scripts/build web");

const port = Number(process.env.PORT || USUAL_PORT);
if (!Number.isInteger(port) || port < 0 || port > 65535) fail("PORT must be from 0 to 65535.");

const folder = createHash("sha256").update(dist).digest("hex");
try {
  const { address } = await serve(dist, port, { ...WORK_IN_PROGRESS, [FOLDER_HEADER]: folder });
  console.log(`Nova Console is at ${address} (Ctrl-C stops it)`);
} catch (error) {
  if (error.code !== "EADDRINUSE") fail(`Could not serve on port ${port}: ${error.message}`);
  const served = await folderServedAt(addressOf(port));
  if (served !== folder) {
    fail(
      `Port ${port} is in use by ${served ? "another checkout of Nova Console" : "another program"}. ` +
        "Stop that, and run this again.\n" +
        "You can also set PORT to another number, but your browser keeps programs, saves and " +
        "scores apart for each port.",
    );
  }
  console.log(`Nova Console is already at ${addressOf(port)} (reload the page to get this build)`);
}
