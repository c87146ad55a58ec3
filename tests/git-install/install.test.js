// A suite of its own, since npm builds the WebAssembly in a fresh clone. It tests the last commit.
import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT, run, useFolder } from "../package/support/project.js";
import { checkPlainPage, createApp } from "../package/support/web-app.js";

const folder = useFolder();

test("a project that installs from Git gets the built package, and it plays", async () => {
  const [repository, app] = [join(folder, "repository"), join(folder, "app")];
  // The checkout itself may be shallow, or on no branch.
  await run(folder, ["git", "clone", "--quiet", "--bare", ROOT, repository]);
  await createApp(app, `git+${pathToFileURL(repository)}`, ["--allow-git=all"]);

  const installed = await readdir(join(app, "node_modules/nova-console"));
  assert.deepEqual(installed.sort(), ["LICENSE", "README.md", "dist", "package.json"]);
  await checkPlainPage(app);
});
