import assert from "node:assert/strict";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { bundle } from "../../tools/site/bundles.js";
import { gatherNotices } from "../../tools/site/notices.js";
import { DIST } from "./support/site.js";

const titlesOf = (notices) => [...notices.matchAll(/^======== (.+) ========$/gm)].map((m) => m[1]);

test("the site has the terms of every work that the manual lists, and lists all it has", async () => {
  const notices = await readFile(join(DIST, "third-party-notices.txt"), "utf8");
  const page = await readFile(
    new URL("../../docs/console/third-party.md", import.meta.url),
    "utf8",
  );
  const table = page.match(/^\|.*/gm).join("");
  const listed = [...table.matchAll(/`(.+?)`/g)].map(([, name]) => name);
  const [own, ...titles] = titlesOf(notices);
  assert.equal(own, "Nova Console");
  const names = (title, name) => title.startsWith(name.replace(/\*$/, ""));
  assert.deepEqual(
    titles.filter((title) => !listed.some((name) => names(title, name))),
    [],
  );
  assert.deepEqual(
    listed.filter((name) => !titles.some((title) => names(title, name))),
    [],
  );

  for (const terms of notices.split(/^======== .+ ========$/m).slice(1)) {
    assert.match(terms, /permission is|is freely granted|are permitted provided|hereby grant/i);
  }
});

test("a package is listed once its code is bundled, and cannot be without a licence", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "nova-notices-"));
  t.after(() => rm(folder, { recursive: true }));
  for (const name of ["@a/used", "unused"]) {
    const home = join(folder, "node_modules", name);
    await mkdir(home, { recursive: true });
    await writeFile(join(home, "package.json"), JSON.stringify({ name, version: "1.2.3" }));
    await writeFile(join(home, "index.js"), "export const value = 1;");
  }
  await writeFile(join(folder, "main.js"), `export * from "@a/used"; import "unused";`);
  await writeFile(join(folder, "nova-core.notices.txt"), "");
  const inputs = await bundle(join(folder, "out"), { entryPoints: [join(folder, "main.js")] });

  await assert.rejects(gatherNotices(folder, inputs), /@a\/used is bundled, but has no licence/);
  await writeFile(join(folder, "node_modules/@a/used/LICENSE.md"), "The terms.");
  const notices = await gatherNotices(folder, inputs);
  const titles = titlesOf(notices).filter((title) => !title.startsWith("@fontsource/"));
  assert.deepEqual(titles, ["Nova Console", "@a/used 1.2.3"]);
  assert.match(notices, /The terms\./);
});
