// What differs on Windows, on macOS, under the oldest Node and on GitHub's runners.
import assert from "node:assert/strict";
import { cp, readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { memoryLimiter } from "../runaway/launch.js";
import { ROOT, run, useFolder } from "./support/project.js";

const folder = useFolder();

test("on Windows, npm's build step says what to do, and installing the tools works", async () => {
  const asWindows = `data:text/javascript,Object.defineProperty(process,"platform",{value:"win32"})`;
  const prepare = [process.execPath, "--import", asWindows, "scripts/lib/prepare.mjs"];
  const under = (command, project) =>
    run(ROOT, prepare, { npm_command: command, npm_config_local_prefix: project });
  await assert.rejects(under("pack", ROOT), /in WSL and run `npm pack`/);
  await assert.rejects(under("install", folder), /in WSL and run `npm pack`/);
  assert.equal(await under("ci", ROOT), "");
});

test("the runaway tests limit memory, except on macOS, which has no such limit", async () => {
  const limitOn = (platform) => run(ROOT, [...memoryLimiter(platform), "sh", "-c", "ulimit -v"]);
  const usual = await run(ROOT, ["sh", "-c", "ulimit -v"]);
  assert.equal(await limitOn("darwin"), usual);
  assert.equal(await limitOn(process.platform), process.platform === "darwin" ? usual : "524288\n");
});

test("every locked package supports the Node that is running", async () => {
  for (const file of ["package.json", "package-lock.json"]) {
    await cp(join(ROOT, file), join(folder, file));
  }
  const options = ["--dry-run", "--engine-strict", "--ignore-scripts", "--no-audit"];
  assert.match(await run(folder, ["npm", "ci", ...options]), /added \d+ packages/);
});

test("on GitHub the tests run with root's own HOME, without which Firefox will not start", async () => {
  const read = (path) => readFile(join(ROOT, ".github", path), "utf8");
  assert.match(await read("workflows/tests.yml"), /run: \.ci\/run\s+env:\s+HOME: \/root\b/);
  assert.doesNotMatch(await read("actions/set-up/action.yml"), /git config --global/);
});
