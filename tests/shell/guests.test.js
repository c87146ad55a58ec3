import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { settle, shell, Visitor } from "./support/visitor.js";

const HOARDER = `DIM i
FOR i = 1 TO 256: STORE "n" + STR$(i), i: NEXT
DO: VSYNC: LOOP`;
const filler = (numbers) => `DIM a(${numbers}), i
FOR i = 0 TO ${numbers}: a(i) = RND(1): NEXT
DO: VSYNC: LOOP`;

async function play(page, id, text, frames = 20) {
  const sources = { main: "a.bas", files: new Map([["a.bas", text]]) };
  await page.load(shell.sourceOf(shell.makeCartridge(id, sources, { name: id, atPrompt: false })));
  page.play(frames);
  page.run.pause("player");
  await settle();
}

const storedCharacters = () => Object.entries(localStorage).flat().join("").length;

describe("guests", () => {
  test("with a long address have short keys, and keep the first release's numbers", async () => {
    const page = (await Visitor.arrive()).open();
    const id = `url:data:,${"x".repeat(30_000)}`;
    localStorage[`nova-console/1/numbers/${encodeURIComponent(id)}/old`] = '{"value":7}';
    await play(page, id, `PRINT RECALL("old")\nSTORE "new", 1`);
    assert.equal(page.run.machine.screenText().trim(), "7");
    assert.equal(Object.keys(localStorage).length, 2);
    assert.ok(storedCharacters() < 400);
  });

  test("have a share of the stored numbers, which the site's own programs never feel", async () => {
    const page = (await Visitor.arrive()).open();
    for (let guest = 0; guest < 25; guest++) await play(page, `shared:${guest}`, HOARDER, 3);
    assert.ok(storedCharacters() > 300_000 && storedCharacters() < 501_000);
    assert.match(page.notices.at(-1), /last only until you leave/);
    const before = Object.keys(localStorage).length;
    await play(page, "url:http://site.test/own.bas", HOARDER, 3);
    assert.equal(Object.keys(localStorage).length, before + 256);
  });

  test("find their blocks on the next visit, and cannot grow them past the share", async () => {
    const visitor = await Visitor.arrive();
    const page = visitor.open();
    const saver = `DMAFILL 5, 0, 65535, 7: XSAVE "map", 0, 1: VSYNC: XSAVE "map", 0, 65535`;
    for (let guest = 0; guest < 7; guest++) await play(page, `shared:${guest}`, saver, 3);
    assert.ok(storedCharacters() > 430_000 && storedCharacters() < 501_000);
    assert.match(page.notices.at(-1), /last only until you leave/);
    const later = visitor.open();
    await play(later, "shared:0", `XLOAD "map", 0: PRINT XSIZE("map"); XPEEK(65534)`, 3);
    assert.equal(later.run.machine.screenText().trim(), "65535 7");
  });

  test("keep no Continue of over 2 MB, though the site's own programs do", async () => {
    const visitor = await Visitor.arrive();
    const page = visitor.open();
    await play(page, "shared:1", filler(600_000));
    assert.match(page.notices.at(-1), /only up to 2 MB/);
    await play(page, "url:http://site.test/own.bas", filler(600_000));
    assert.deepEqual(
      [...visitor.saves.rows.keys()],
      ['["url:http://site.test/own.bas","continue"]'],
    );
  });

  test("lose the oldest Continue past 20 MB, and never a slot", async () => {
    const visitor = await Visitor.arrive();
    const page = visitor.open();
    const has = (id, slot) => visitor.saves.rows.has(JSON.stringify([id, slot]));
    for (let guest = 0; guest < 14; guest++) {
      await play(page, `shared:${guest}`, filler(450_000));
      if (guest === 0) await page.run.slots.put("shared:0", "1", page.capture());
    }
    assert.deepEqual(
      [has("shared:0", "1"), has("shared:0", "continue"), has("shared:13", "continue")],
      [true, false, true],
    );
    const sizes = [...visitor.saves.rows.values()].map(({ bytes }) => bytes.length);
    assert.ok(sizes.reduce((sum, size) => sum + size) - sizes[0] <= 20 << 20);
  });
});
