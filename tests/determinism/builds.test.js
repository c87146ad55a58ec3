// A replay must give the same state, pixels and samples in every build.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";

const builds = {
  native: ["build/native/nova"],
  clang: ["build/sanitize/nova"],
  wasm: [process.execPath, "build/node/nova.js"],
};

const games = JSON.parse(readFileSync("shell/cartridge/games.json", "utf8"));

const START = ["40 start", "42 -"];
/** Right opens the page for two players, whose second line is Versus. */
const START_VERSUS = ["20 right", "22 -", "30 down", "32 -", ...START];

const runs = [
  ...games.map(({ file }) => ({ program: `basic/${file}`, frames: 1800 })),
  { program: "basic/arcade.bas", frames: 1200, opening: START_VERSUS, hasTwo: true },
  { program: "tests/determinism/maths.bas", frames: 300 },
  { program: "tests/determinism/wide.bas", frames: 120 },
  { program: "tests/determinism/sid.bas", frames: 600 },
  { program: "tests/support/every_device.bas", frames: 300, hasTwo: true },
];

const folder = mkdtempSync(path.join(tmpdir(), "nova-determinism-"));
after(() => rmSync(folder, { recursive: true }));
const file = (name) => path.join(folder, name);
const run = ([command, ...words]) => execFileSync(command, words, { maxBuffer: Infinity });
const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex");

/** Starts a game, and wanders. */
function record(program, frames, opening, hasTwo) {
  const anyWay = (number) => ["up", "left", "down", "right"][Math.imul(number, 0x9e3779b1) >>> 30];
  const lines = [...opening];
  for (let frame = 60; frame < frames; frame += 23) {
    lines.push(`${frame} ${anyWay(frame)}`);
    if (hasTwo) lines.push(`${frame} player2 ${anyWay(frame + 1)}`);
  }
  writeFileSync(file("input"), lines.join("\n"));
  writeFileSync(file("replay"), run(["build/native/tests/record", program, file("input"), frames]));
}

/** Of the sound and the probes throughout, and of the picture and the state at three frames. */
function hashesFrom(nova, frames) {
  const hashes = {};
  for (const frame of [frames / 3, frames / 2, frames]) {
    const outputs = ["screenshot", "save-state", ...(frame === frames ? ["trace", "wav"] : [])];
    const options = outputs.flatMap((output) => [`--${output}`, file(output)]);
    // nova fails if the replay does not end in the state that was recorded.
    const printed = run([
      ...nova,
      "run",
      "--replay",
      file("replay"),
      "--frames",
      frame,
      ...options,
    ]);
    hashes[`printed ${frame}`] = hashOf(printed);
    for (const output of outputs) hashes[`${output} ${frame}`] = hashOf(readFileSync(file(output)));
  }
  return hashes;
}

for (const { program, frames, opening = START, hasTwo = false } of runs) {
  test(`${program}${hasTwo ? ", for two," : ""} replays alike in each build`, () => {
    record(program, frames, opening, hasTwo);
    const expected = hashesFrom(builds.native, frames);

    // Three builds would agree all too easily on a run in which nothing happened.
    const lastFrame = JSON.parse(readFileSync(file("trace"), "utf8").trim().split("\n").at(-1));
    assert.ok(lastFrame.values.score > 0);
    if (opening === START_VERSUS) assert.equal(lastFrame.values.contest, "versus");
    assert.ok(new Set(readFileSync(file("wav")).subarray(44)).size > 200);
    assert.notEqual(expected[`screenshot ${frames / 3}`], expected[`screenshot ${frames}`]);

    assert.deepEqual(hashesFrom(builds.clang, frames), expected);
    assert.deepEqual(hashesFrom(builds.wasm, frames), expected);
  });
}
