// The language cases of tests/cases, run by nova in WebAssembly.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const programs = readdirSync("tests/cases", { recursive: true }).filter((f) => f.endsWith(".bas"));
assert.ok(programs.length > 0);

for (const program of programs) {
  const name = `tests/cases/${program.slice(0, -".bas".length)}`;
  test(program, () => {
    const input = existsSync(`${name}.in`) ? readFileSync(`${name}.in`) : "";
    const nova = ["build/node/nova.js", "run", `${name}.bas`];
    const { status, stdout, stderr } = spawnSync(process.execPath, nova, {
      input,
      timeout: 60_000,
    });
    // Status 1 is a BASIC error, which many cases expect, but also how Node reports a trap.
    assert.ok([0, 1].includes(status) && !stderr.includes("Node.js v"), `${status}: ${stderr}`);
    assert.equal(stdout.toString("latin1"), readFileSync(`${name}.out`, "latin1"));
  });
}
