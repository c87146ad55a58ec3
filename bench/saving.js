// The time to save a program that holds a million numbers. The game waits for it, so it should be
// under a frame. How well the numbers pack decides it, so there are several kinds.
import { readFileSync } from "node:fs";
import createCore from "../build/web/web/nova-core.js";
import { median, printTable } from "./support/report.js";

const NUMBERS = {
  Zeros: "0",
  Counting: "i",
  "Random digits": "INT(RND(1) * 10)",
  "Random fractions": "RND(1)",
};
const SAVES = 21;

async function consoleHolding(number) {
  const core = await createCore({ wasmBinary: readFileSync("build/web/web/nova-core.wasm") });
  const pass = (text) => {
    const bytes = Buffer.from(text);
    const at = core._nova_argument(bytes.length);
    core.HEAPU8.set(bytes, at);
  };
  pass("main.bas");
  pass(`DIM a(999999), i\nFOR i = 0 TO 999999: a(i) = ${number}: NEXT\n`);
  core._nova_add_file();
  pass("main.bas");
  core._nova_boot(false, 1, false, 0);
  for (let status = "running"; status === "running";) {
    const at = core._nova_step(0);
    const reply = JSON.parse(Buffer.from(core.HEAPU8.slice(at, at + core._nova_reply_size())));
    if (reply.newFault) throw new Error(reply.newFault.message);
    ({ status } = reply);
  }
  return core;
}

/** With the copy that takes the save out of the module's memory. */
function millisecondsToSave(core) {
  const start = performance.now();
  const at = core._nova_save();
  core.HEAPU8.slice(at, at + core._nova_reply_size());
  return performance.now() - start;
}

const rows = [];
for (const [name, number] of Object.entries(NUMBERS)) {
  const core = await consoleHolding(number);
  const times = Array.from({ length: SAVES }, () => millisecondsToSave(core));
  const kilobytes = core._nova_reply_size() / 1000;
  rows.push([name, times[0].toFixed(1), median(times).toFixed(1), kilobytes.toFixed(0)]);
}
printTable([["", "First, ms", "Median, ms", "kB"], ...rows]);
