// Usage: node scripts/lib/cases.mjs FOLDER NOVA...
//
// Runs each NAME.bas under FOLDER with the command NOVA..., gives it NAME.in as standard input if
// there is one, and compares its standard output with NAME.out byte for byte.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";

const [folder, command, ...commandArguments] = process.argv.slice(2);
const patienceInMilliseconds = 60_000;

function firstDifference(expected, actual) {
  const [wanted, got] = [expected, actual].map((bytes) => bytes.toString("latin1").split("\n"));
  let line = 0;
  while (wanted[line] === got[line]) line++;
  const show = (text) => (text === undefined ? "the end" : JSON.stringify(text));
  return `output line ${line + 1}: expected ${show(wanted[line])}, got ${show(got[line])}`;
}

/** Returns what is wrong, or null. */
function faultOf(name) {
  const input = existsSync(`${name}.in`) ? readFileSync(`${name}.in`) : "";
  const { error, status, stdout, stderr } = spawnSync(
    command,
    [...commandArguments, "run", `${name}.bas`],
    { input, timeout: patienceInMilliseconds },
  );
  // A program need not read all of its input.
  if (error && error.code !== "EPIPE") return error.message;
  // Status 1 is a BASIC error, which many cases expect, but also how Node reports a trap.
  const trapped = stderr.includes("Node.js v");
  if (trapped || (status !== 0 && status !== 1)) return `exit status ${status}\n${stderr}`;
  const expected = readFileSync(`${name}.out`);
  return stdout.equals(expected) ? null : firstDifference(expected, stdout);
}

const names = readdirSync(folder, { recursive: true })
  .filter((file) => file.endsWith(".bas"))
  .map((file) => path.join(folder, file.slice(0, -".bas".length)))
  .sort();

let failed = 0;
for (const name of names) {
  const fault = faultOf(name);
  if (fault === null) continue;
  console.log(`${name}.bas: ${fault}`);
  failed++;
}
console.log(`${names.length - failed} passed, ${failed} failed`);
if (failed > 0 || names.length === 0) process.exitCode = 1;
