// The manual's build, on small projects of its own. tests/browser/manual.test.js uses the real one.
import assert from "node:assert/strict";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { readManual } from "../../tools/site/manual/read.js";
import { writeManual } from "../../tools/site/manual/write.js";
import { importShell } from "../../tools/site/shell-module.js";

const { readFragment } = await importShell("cartridge/links/link");

const WORDS = {
  commands: [{ name: "BEEP", usage: "BEEP n", help: "Beeps." }],
  statements: {},
  structuredKeywords: ["PRINT"],
  numberedKeywords: ["PRINT"],
};
const CONTENTS = "# Manual\n\n## Part\n\n- [B](part/b.md): first\n- [A](part/a.md): second\n";
const fence = (info, code) => `\`\`\`${info}\n${code}\n\`\`\`\n\n`;

async function manualOf(t, files) {
  const root = await mkdtemp(join(tmpdir(), "nova-manual-"));
  t.after(() => rm(root, { recursive: true }));
  const usual = { "docs/index.md": CONTENTS, "docs/part/a.md": "# A", "docs/part/b.md": "# B" };
  for (const [path, text] of Object.entries({ ...usual, ...files })) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text);
  }
  return readManual(root, WORDS);
}

test("the build names each unlisted page, dead link and picture from elsewhere", async (t) => {
  const { faults } = await manualOf(t, {
    "docs/part/a.md": "# A\n\n[x](c.md)\n\n[x](b.md#no) [x](#a)\n\n![x](https://a.invalid/x.png)",
    "docs/part/b.md": "## No title",
    "docs/stray.md": "# Stray",
  });
  assert.deepEqual(faults, [
    "docs/stray.md: docs/index.md does not list this page. Add it there.",
    `docs/part/b.md: the first heading must be the page's "# Title".`,
    "docs/part/a.md:3: the link to c.md is dead: there is no docs/part/c.md.",
    "docs/part/a.md:5: the link to b.md#no is dead: docs/part/b.md has no such heading.",
    "docs/part/a.md:7: the picture https://a.invalid/x.png is on another host. Put it in docs/images.",
  ]);
});

test("headings have GitHub's anchors, and a command's place is the row with its help", async (t) => {
  const table = (help) => `\n\n| Form | Effect |\n|---|---|\n| \`BEEP n\` | ${help} |\n`;
  const { chapters, words } = await manualOf(t, {
    "docs/part/b.md": `# B\n## Why \`LEFT$\` & Co.?\n## Twice\n## Twice${table("See A.")}`,
    "docs/part/a.md": `# A${table("Beeps.")}`,
  });
  assert.deepEqual(
    chapters[1].parts.map(({ id }) => id),
    ["b", "why-left--co", "twice", "twice-1"],
  );
  assert.equal(words.commands[0].place, "part/a.html#BEEP");
});

test("a program's link holds what it includes, and an excerpt or a file has none", async (t) => {
  const main = 'INCLUDE "lib/one.bas"';
  const { chapters } = await manualOf(t, {
    "x.bas": "PRINT 2\n",
    "docs/part/b.md": `# B\n${fence("basic file=lib/one.bas", "PRINT 1")}${fence("basic from=x.bas", "PRINT 2")}${fence("basic", main)}`,
  });
  const fragments = Object.values(chapters[1].fragments);
  assert.equal(fragments.length, 1);
  const { parcel } = await readFragment(fragments[0], { newest: 0 });
  assert.deepEqual(Object.fromEntries(parcel.files), {
    "example.bas": `${main}\n`,
    "lib/one.bas": "PRINT 1\n",
  });
});

test("pages follow the contents' order, text stays text, and source files get pages", async (t) => {
  const manual = await manualOf(t, {
    "docs/part/b.md": "# B <i>\n\n{{ site }} [run](../../.ci/run) [folder](../../lib/)",
    ".ci/run": "echo '<b>' ```",
    "lib/one.bas": "PRINT 1",
  });
  assert.deepEqual(manual.faults, []);
  const output = join(manual.root, "out");
  await writeManual(manual, { games: [], examples: [] }, output);
  const read = (path) => readFile(join(output, path), "utf8");

  const page = await read("part/b.html");
  assert.match(page, /rel="prev" href="\.\.\/index\.html"[^]*rel="next" href="a\.html"/);
  assert.match(page, /\{\{ site \}\} <a href="\.\.\/source\/dot-ci\/run\.html">/);
  assert.doesNotMatch(page, /<i>/);
  assert.match(await read("source/dot-ci/run.html"), /echo '&lt;b&gt;' ```/);
  assert.match(await read("source/lib.html"), /href="lib\/one\.bas\.html"/);
  assert.match(await read("source/lib/one.bas.html"), /"basic-keyword">PRINT</);
});

async function htmlOf(t, markdown) {
  const manual = await manualOf(t, { "docs/part/a.md": `# A\n\n${markdown}` });
  await writeManual(manual, { games: [], examples: [] }, join(manual.root, "out"));
  return readFile(join(manual.root, "out/part/a.html"), "utf8");
}

test("a number that starts a continued line is no line number", async (t) => {
  const code = "PRINT 1, _\n  2\nDIM a() = {\n  3,\n  4\n}\nPRINT my_ ' {_\n50 PRINT";
  const html = await htmlOf(t, fence("basic", code));
  const numbers = [...html.matchAll(/"basic-(\w+)">\s*(\d+)</g)];
  assert.deepEqual(
    numbers.map(([, colour, digits]) => `${digits} ${colour}`),
    ["1 number", "2 number", "3 number", "4 number", "50 comment"],
  );
});

test("a table of prose names each cell's column, and a table of figures does not", async (t) => {
  const tableWith = (cell) => `| Key | "Use" | Limit |\n|-|-|-|\n| F1 | ${cell} | 2 |`;
  const prose = await htmlOf(t, tableWith("x".repeat(25)));
  assert.match(prose, /<table class="prose">[^]*<td>F1<[^]*data-heading="&quot;Use&quot;">x/);
  assert.doesNotMatch(await htmlOf(t, tableWith("x".repeat(24))), /prose|data-heading/);
});
