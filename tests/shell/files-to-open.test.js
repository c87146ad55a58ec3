// Zips, exported files and backups that are damaged, or at their limits.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { gameFiles, withSmallGames } from "./support/games.js";
import { Mutator, ROUNDS, SEED } from "./support/mutation.js";
import { shell, Visitor } from "./support/visitor.js";

const MEGABYTE = 1 << 20;
const MINE = "10 REM MINE\n";

/** A page on which the user has typed a program, and has a save, a score and a setting. */
async function pageInUse(visitor) {
  const page = (visitor ?? (await Visitor.arrive(withSmallGames()))).open();
  await page.openGame("arcade");
  page.play(4);
  await page.run.slots.put(page.id, "1", page.capture());
  localStorage.setItem("nova-console/1/settings/volume", "30");
  await page.openGame("basic");
  page.type(MINE.trim());
  return page;
}

/** Gives the refusal, or undefined if the file has opened. */
async function refusalOf(page, name, contents) {
  page.refusals.length = 0;
  await page.openFile(name, contents);
  const [refusal] = page.refusals;
  assert.doesNotMatch(refusal ?? "", /unexpectedly/);
  assert.ok(page.shelved.includes(MINE), "the typed program is lost");
  return refusal;
}

const zipOf = (files, level = 6) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])), {
    level,
    mtime: "2026-01-01",
  });

describe(`a zip, from seed ${SEED}`, () => {
  test("that is damaged is refused, and never gives other text than was put in", async () => {
    const [page, mutator, files] = [await pageInUse(), new Mutator(), gameFiles("walk")];
    let refusals = 0;
    for (let round = 0; round < ROUNDS * 8; round++) {
      const zip = mutator.bytes(zipOf(files, mutator.pick([0, 6])));
      if (await refusalOf(page, "walk.zip", zip)) refusals++;
    }
    assert.ok(refusals > ROUNDS && refusals < ROUNDS * 8, `${refusals} were refused`);
    // Without its first two bytes it is no zip, and is kept as any other faulty program is.
    const unzipped = page.shelf.entries.filter(({ main }) => main !== "walk.zip");
    for (const [, text] of unzipped.flatMap((entry) => [...shell.filesOf(entry)]))
      assert.ok([MINE, ...Object.values(files)].includes(text), text);
  });

  test("opens at each limit, and is refused past it", async () => {
    const page = await pageInUse();
    const notes = (count, text) =>
      Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.txt`, text]));
    const main = { "a.bas": "END" };
    const padding = 16 * MEGABYTE - zipOf({ ...main, "a.png": "" }, 0).length;
    const zipsBy = {
      "over 256 files": (extra) => zipOf({ ...main, ...notes(255 + extra, "") }),
      "unpacks to over 8 MB": (extra) =>
        zipOf({ "a.bas": "END".padEnd(16 + extra), ...notes(4, " ".repeat(2 * MEGABYTE - 4)) }, 1),
      "is over 16 MB": (extra) => zipOf({ ...main, "a.png": " ".repeat(padding + extra) }, 0),
      "path of over 1,024 characters": (extra) =>
        zipOf({ [`${"a/".repeat(509)}${"b".repeat(2 + extra)}.bas`]: "END" }),
    };
    for (const [reason, zipWith] of Object.entries(zipsBy)) {
      assert.equal(await refusalOf(page, "a.zip", zipWith(0)), undefined, reason);
      assert.match(await refusalOf(page, "a.zip", zipWith(1)), new RegExp(reason));
    }
  });

  test("is measured by what it holds, whatever size it claims", async () => {
    const zip = Buffer.from(zipOf({ "a.bas": " ".repeat(9 * MEGABYTE) }, 0));
    const sizeInDirectory = zip.lastIndexOf("PK\x01\x02") + 24;
    zip.writeUInt32LE(3, sizeInDirectory);
    assert.match(await refusalOf(await pageInUse(), "a.zip", zip), /unpacks to over 8 MB/);
  });
});

describe(`an exported file, from seed ${SEED}`, () => {
  const files = gameFiles("walk");
  const parcel = JSON.stringify({ title: "Walk", main: "walk.bas", files: Object.entries(files) });
  const pageWith = (text) =>
    `<!doctype html>\n<script id="parcel" type="text/plain">\n${text}\n</script><script>;</script>`;

  test("gives its program back, and any other web page is refused", async () => {
    const page = await pageInUse();
    assert.equal(await refusalOf(page, "walk.html", pageWith(parcel)), undefined);
    assert.deepEqual(Object.fromEntries(page.workshop.draft.files), files);
    assert.match(await refusalOf(page, "a.html", "<!DOCTYPE html><p>Hello"), /holds no program/);
  });

  // A link holds the same parcel, and link-format.test.js damages all that is around it.
  test("whose parcel is wrong in any one place opens, or is refused in words", async () => {
    const [page, mutator] = [await pageInUse(), new Mutator()];
    const outcomes = new Set();
    for (let round = 0; round < ROUNDS * 4; round++) {
      const refusal = await refusalOf(page, "walk.html", pageWith(mutator.json(parcel)));
      outcomes.add(refusal === undefined);
    }
    assert.equal(outcomes.size, 2);
  });
});

describe(`a backup, from seed ${SEED}`, () => {
  const textOf = (backup) => strFromU8(unzipSync(backup)[shell.BACKUP_CONTENTS]);
  const backupOf = (text) => zipOf({ [shell.BACKUP_CONTENTS]: text }, 1);

  async function somebodysBackup() {
    const visitor = await Visitor.arrive(withSmallGames());
    const page = await pageInUse(visitor);
    page.type("20 REM THEIRS");
    await page.close();
    // The pictures would be most of the file.
    visitor.pictures.rows.clear();
    for (const row of visitor.saves.rows.values()) delete row.thumbnail;
    return shell.makeBackup(page.shelf, visitor.saves);
  }

  /** Gives what was restored, or undefined for a refusal, and checks that nothing is lost. */
  async function restore(file, visitor, page) {
    const rowsOf = () => [...visitor.saves.rows, ...visitor.programs.rows];
    const [rows, values] = [rowsOf(), { ...localStorage }];
    const restored = await shell.restoreBackup(file, page.shelf, visitor.saves).catch((error) => {
      assert.equal(error.name, "Problem", error.stack);
      assert.deepEqual([rowsOf(), { ...localStorage }], [rows, values]);
    });
    const now = new Map(rowsOf());
    for (const [key, row] of rows) assert.equal(now.get(key), row, key);
    for (const key of Object.keys(values).filter((name) => name.includes("/numbers/")))
      assert.equal(typeof JSON.parse(localStorage[key] ?? "{}").value, "number", key);
    assert.ok("nova-console/1/settings/volume" in localStorage);
    return restored;
  }

  test("that is damaged is refused, and never restores other data than it was given", async () => {
    const [file, mutator] = [await somebodysBackup(), new Mutator()];
    const visitor = await Visitor.arrive(withSmallGames());
    const page = await pageInUse(visitor);
    let refusals = 0;
    for (let round = 0; round < ROUNDS * 4; round++) {
      const damaged = mutator.bytes(file);
      if (await restore(damaged, visitor, page)) assert.ok(textOf(damaged) === textOf(file));
      else refusals++;
    }
    assert.ok(refusals > ROUNDS);
  });

  test("that is wrong in any one place loses nothing, and what it adds can be opened", async () => {
    const [text, mutator] = [textOf(await somebodysBackup()), new Mutator()];
    const visitor = await Visitor.arrive(withSmallGames());
    await (await pageInUse(visitor)).close();
    const tables = [visitor.saves, visitor.programs];
    const [before, values] = [tables.map(({ rows }) => new Map(rows)), { ...localStorage }];
    const page = visitor.open();
    let damagedItems = 0;
    for (let round = 0; round < ROUNDS * 6; round++) {
      await page.openGame("dash");
      tables.forEach((table, index) => (table.rows = new Map(before[index])));
      Object.assign(localStorage, values);
      await page.shelf.read();
      damagedItems += (await restore(backupOf(mutator.json(text)), visitor, page))?.damaged ?? 0;
      for (const entry of page.shelf.entries)
        await page.load(page.workshop.sourceOfEntry(entry.key));
      await page.loadSave(await page.run.slots.read("game:arcade", "2"));
    }
    assert.ok(damagedItems > 0);
    assert.deepEqual(
      page.refusals.filter((refusal) => /unexpectedly/.test(refusal)),
      [],
    );
  });

  test("is refused before it is unpacked, if that would give over 256 MB", async () => {
    const visitor = await Visitor.arrive();
    const refusalAt = (size) => {
      const file = Buffer.from(zipOf({ [shell.BACKUP_CONTENTS]: " ".repeat(MEGABYTE) }, 0));
      const entry = file.lastIndexOf("PK\x01\x02");
      file.writeUInt16LE(8, entry + 10); // Its directory now says that it is deflated,
      file.writeUInt32LE(size, entry + 24); // and from what size.
      return shell.restoreBackup(file, visitor.open().shelf, visitor.saves).catch(String);
    };
    assert.match(await refusalAt(256 * MEGABYTE), /is damaged/);
    assert.match(await refusalAt(256 * MEGABYTE + 1), /unpacks to over 256 MB/);
  });

  test("has its damaged items counted, and they replace nothing", async () => {
    const visitor = await Visitor.arrive(withSmallGames());
    const page = await pageInUse(visitor);
    const best = "nova-console/1/numbers/game%3Aarcade/best";
    const backup = {
      version: 1,
      programs: [{ entry: 7 }, { entry: { ...page.shelf.entries[0], key: "a", atPrompt: {} } }],
      saves: [[[{ toString: 1 }, "1"], {}]],
      values: [
        ["nova-console/1/settings/volume"],
        [best, { value: "text" }],
        [best, 7],
        ["nova-console/1/numbers/%zz/best", { value: 1 }],
      ],
    };
    const restored = await restore(backupOf(JSON.stringify(backup)), visitor, page);
    assert.deepEqual(restored, {
      programs: 0,
      saves: 0,
      values: 0,
      leftOut: 0,
      damaged: 7,
      conflicts: 0,
    });
  });
});
