import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { gameFiles, withSmallGames } from "./support/games.js";
import { settle, shell, Visitor } from "./support/visitor.js";

const STRUCTURED = "' Counting sheep\nDIM n = 1\nPRINT n\n";

async function atPrompt(visitor) {
  const page = (visitor ?? (await Visitor.arrive(withSmallGames()))).open();
  await page.openGame("basic");
  return page;
}

async function shelfAfterReload(visitor, page) {
  await page.close();
  const next = visitor.open();
  await next.workshop.shelfIsReady;
  return next.shelved;
}

describe("what is typed", () => {
  test("outlasts an edited example, a return to the prompt and an opened file", async () => {
    const visitor = await Visitor.arrive();
    const page = await atPrompt(visitor);
    page.type('10 PRINT "MINE"');
    await page.load(shell.sourceOfExample(shell.examples[0]));
    page.type("\x03");
    page.type("9999 REM ADDED");
    await page.openGame("basic");
    assert.equal(page.run.standstill, "welcome");
    await page.openFile("other.bas", '10 PRINT "OTHER"\n');
    const texts = await shelfAfterReload(visitor, page);
    assert.equal(texts.length, 3);
    for (const line of ['10 PRINT "MINE"', "9999 REM ADDED", '10 PRINT "OTHER"']) {
      assert.ok(
        texts.some((text) => text.includes(line)),
        line,
      );
    }
  });

  test("in two tabs makes two programs", async () => {
    const visitor = await Visitor.arrive();
    const [first, second] = [await atPrompt(visitor), await atPrompt(visitor)];
    first.type("10 REM FIRST");
    second.type("10 REM SECOND");
    first.type("20 END");
    assert.deepEqual(await shelfAfterReload(visitor, second), [
      "10 REM FIRST\n20 END\n",
      "10 REM SECOND\n",
    ]);
  });

  test("is named by its opening comment, and after NEW is another program", async () => {
    const page = await atPrompt();
    await page.load(shell.sourceOfExample(shell.examples[0]));
    page.type("\x03");
    page.type("NEW");
    assert.equal(page.run.name, "BASIC");
    page.type("10 REM *** Snake ***");
    assert.deepEqual([page.run.name, page.id], ["Snake", "prompt"]);
    page.type("NEW");
    page.type("10 REM Ladder");
    assert.deepEqual(page.shelved, ["10 REM *** Snake ***\n", "10 REM Ladder\n"]);
  });

  test("joins changes in the editor that have not been applied", async () => {
    const page = await atPrompt();
    page.type("10 PRINT 1");
    page.replace("program.bas", "PRINT 1", "PRINT 11");
    page.type("20 PRINT 2");
    assert.deepEqual(page.shelved, ["10 PRINT 11\n20 PRINT 2\n"]);
  });

  test("is not undone on the shelf by a rewind", async () => {
    const page = await atPrompt();
    page.type("10 PRINT 1");
    page.play(60, 0);
    page.type("20 PRINT 2");
    page.rewind(10);
    assert.equal(page.run.machine.listing(), "10 PRINT 1\n");
    page.type("30 PRINT 3");
    assert.deepEqual(page.shelved, ["10 PRINT 1\n20 PRINT 2\n", "10 PRINT 1\n30 PRINT 3\n"]);
  });
});

describe("what is pasted or opened", () => {
  test("is kept with its edits, though it has ended", async () => {
    const visitor = await Visitor.arrive();
    const page = await atPrompt(visitor);
    page.play(2, 0);
    page.run.paste(STRUCTURED);
    await page.run.settled();
    page.replace("program.bas", "n = 1", "n = 2");
    await page.workshop.restart();
    page.play(5);
    assert.deepEqual([page.run.status.status, page.run.name], ["ended", "Counting sheep"]);
    assert.deepEqual(await shelfAfterReload(visitor, page), [STRUCTURED.replace("1", "2")]);
  });

  test("is kept once however often it is opened, and also if it has a fault", async () => {
    const page = await atPrompt();
    for (const text of [STRUCTURED, STRUCTURED, "DIM n =\n"]) await page.openFile("a.bas", text);
    assert.deepEqual(page.shelved, [STRUCTURED, "DIM n =\n"]);
  });

  test("is the same program in whatever way the file was saved", async () => {
    const page = await atPrompt();
    const windows = STRUCTURED.replaceAll("\n", "\r\n");
    await page.openFile("a.bas", `\uFEFF${windows}`);
    await page.openFile("b.bas", Buffer.from(`\uFEFF${windows}`, "utf16le"));
    await page.openFile("c.bas", Buffer.from(`\uFEFF${windows}`, "utf16le").swap16());
    await page.openFile("d.bas", Buffer.from("10 REM café\n", "latin1"));
    assert.deepEqual(page.shelved, [STRUCTURED, STRUCTURED, STRUCTURED, "10 REM café\n"]);
  });

  test("may be a zip, even of a folder and with a file manager's clutter", async () => {
    const page = await atPrompt();
    const files = Object.entries(gameFiles("walk")).map(([path, text]) => [
      `My game/${path}`,
      text,
    ]);
    await page.openFile(
      "Archive.zip",
      shell.zipOf([...files, ["__MACOSX/My game/._walk.bas", "\0"]]),
    );
    assert.deepEqual(Object.fromEntries(page.workshop.draft.files), gameFiles("walk"));
    assert.equal(page.values.game, "walk");
  });

  test("is refused with the cause if it is a zip of no program, of several, or damaged", async () => {
    const page = await atPrompt();
    const two = shell.zipOf([
      ["a.bas", "END"],
      ["b.bas", "END"],
    ]);
    const huge = shell.zipOf([["a.bas", " ".repeat(9 << 20)]]);
    for (const zip of [shell.zipOf([["a.png", ""]]), two, two.slice(0, 50), huge])
      await page.openFile("x.zip", zip);
    assert.deepEqual(
      page.refusals.map((text) => text.replace(/^.*?\. It /, "")),
      [
        "holds no .bas file to start from.",
        "holds several programs: a.bas, b.bas. Name the zip after the one to run.",
        "is damaged, cut short or locked.",
        "unpacks to over 8 MB.",
      ],
    );
  });
});

describe("one of several programs", () => {
  const counter = (name) => `' ${name}\nDIM n\nDO\n  INC n\n  VSYNC\nLOOP\n' @value score: n\n`;
  const open = (page, name) => {
    const { key } = page.shelf.entries.find((entry) => shell.titleOf(entry) === name);
    return page.load(page.workshop.sourceOfEntry(key));
  };

  test("has a Continue of its own", async () => {
    const page = await atPrompt();
    const frames = { A: 3, B: 5, C: 7 };
    for (const name in frames) {
      await page.openFile("a.bas", counter(name));
      page.play(frames[name]);
    }
    for (const name of ["A", "C", "B", "A"]) {
      await open(page, name);
      assert.deepEqual([page.run.standstill, page.values.score], ["welcome", frames[name]]);
    }
  });

  test("is not brought back by the prompt's Continue once it is deleted", async () => {
    const page = await atPrompt();
    page.type("10 REM GONE");
    await page.close();
    await page.shelf.remove(page.shelf.entries[0].key);
    await page.openGame("basic");
    await page.run.settled();
    assert.deepEqual([page.run.machine.listing(), page.shelved], ["", []]);
  });

  test("outlasts a paste over its only line, and a paste after a structured program runs", async () => {
    const page = await atPrompt();
    page.type("10 REM MINE");
    const pastes = ["10 REM PASTED\n20 END\n", STRUCTURED, "10 REM LAST\n"];
    for (const text of pastes) {
      page.run.paste(text);
      await page.run.settled();
      page.play(3, 0);
    }
    assert.deepEqual(page.shelved, ["10 REM MINE\n", ...pastes].sort());
  });

  test("is found again by an exported save of it", async () => {
    const page = await atPrompt();
    await page.openGame("arcade");
    page.play(1);
    page.replace("rules.bas", "STRIDE = 1", "STRIDE = 2");
    page.workshop.apply();
    const save = page.run.machine.save();
    await page.openGame("dash");
    await page.loadSave(save);
    assert.equal(page.id, "game:arcade edited");
  });
});

describe("a draft of a game", () => {
  async function withDraft() {
    const visitor = await Visitor.arrive(withSmallGames());
    const page = visitor.open();
    await page.openGame("arcade");
    page.replace("rules.bas", "STRIDE = 1", "STRIDE = 5");
    await page.workshop.restart();
    return { visitor, page };
  }

  async function reopen(visitor, page, change) {
    await page.close();
    if (change) await visitor.release(withSmallGames(change));
    const next = visitor.open();
    await next.openGame("arcade", { edited: true });
    return next;
  }

  test("with a half-typed line runs as it last ran", async () => {
    const { visitor, page } = await withDraft();
    page.replace("rules.bas", '"walker"', "1 +");
    const next = await reopen(visitor, page);
    assert.deepEqual([next.id, next.values.stride], ["game:arcade edited", 5]);
    assert.match(next.workshop.draft.files.get("rules.bas"), /NAME\$ = 1 \+/);
  });

  test("that has never run leaves the original running, under the original's name", async () => {
    const visitor = await Visitor.arrive(withSmallGames());
    const page = visitor.open();
    await page.openGame("arcade");
    page.replace("rules.bas", '"walker"', "1 +");
    const next = await reopen(visitor, page);
    assert.deepEqual([next.id, next.run.name], ["game:arcade", "Arcade Pac-Man"]);
    assert.match(next.notices.join(), /has an error, so this is the original/);
  });

  test("can be brought back after a revert and further edits, which are kept in their turn", async () => {
    const { page } = await withDraft();
    page.workshop.revert();
    page.replace("rules.bas", "STRIDE = 1", "STRIDE = 6");
    assert.equal(page.workshop.canUndoRevert, true);
    const strideOf = (files) => /STRIDE = (\d+)/.exec(files.get("rules.bas"))[1];
    page.workshop.undoRevert();
    assert.equal(strideOf(page.workshop.draft.files), "5");
    assert.deepEqual(page.shelf.entries.map(shell.filesOf).map(strideOf).sort(), ["5", "6"]);
  });

  test("follows a release that it fits", async () => {
    const { visitor, page } = await withDraft();
    const next = await reopen(visitor, page, (text) => text.replace("walker", "rambler"));
    assert.deepEqual(
      [next.values.stride, next.values.name, next.workshop.newer],
      [5, "rambler", undefined],
    );
  });

  const misfits = {
    merges: (text) => text.replace("STRIDE = 1", "STRIDE = 2").replace("walker", "rambler"),
    compiles: (text) =>
      text.replace("DIM score", "DIM check(1 / (STRIDE - 5)), score").replace("walker", "rambler"),
  };
  for (const [verb, change] of Object.entries(misfits)) {
    test(`that no longer ${verb} runs on the game that it was made from`, async () => {
      const { visitor, page } = await withDraft();
      const next = await reopen(visitor, page, change);
      assert.deepEqual([next.values.stride, next.values.name], [5, "walker"]);
      assert.equal(next.workshop.newer.name, "Arcade Pac-Man");
      next.workshop.upgrade();
      assert.match(next.workshop.draft.files.get("rules.bas"), /rambler/);
      const older = next.shelf.entries.find(({ name }) => name?.endsWith("(older)"));
      await next.load(next.workshop.sourceOfEntry(older.key));
      assert.deepEqual([next.values.stride, next.values.name], [5, "walker"]);
    });
  }
});

describe("storage that fails", () => {
  test("to write leaves the program in the page, which says that it is unsaved", async () => {
    const visitor = await Visitor.arrive();
    const page = await atPrompt(visitor);
    visitor.programs.canWrite = false;
    page.type("10 REM A");
    await settle();
    assert.deepEqual([page.shelf.isSaved, page.shelved], [false, ["10 REM A\n"]]);
    visitor.programs.canWrite = true;
    page.type("20 REM B");
    await settle();
    assert.equal(page.shelf.isSaved, true);
    assert.deepEqual(await shelfAfterReload(visitor, page), ["10 REM A\n20 REM B\n"]);
  });

  test("to read never lets a new draft take an old one's place", async () => {
    const visitor = await Visitor.arrive(withSmallGames());
    for (const stride of [5, 6]) {
      const page = visitor.open();
      await page.openGame("arcade");
      page.replace("arcade.bas", "level: 7", `level: ${stride}`);
      await page.close();
      visitor.programs.canRead = !visitor.programs.canRead;
    }
    const texts = await shelfAfterReload(visitor, visitor.open());
    assert.deepEqual(
      texts.map((text) => /level: (\d)/.exec(text)[1]),
      ["5", "6"],
    );
  });
});

describe("a backup", () => {
  async function backedUp() {
    const visitor = await Visitor.arrive(withSmallGames());
    const page = await atPrompt(visitor);
    page.type("10 REM MINE");
    page.play(30, 0);
    await page.openGame("arcade");
    page.play(40);
    await page.run.slots.put(page.id, "1", page.capture());
    localStorage.setItem("nova-console/1/settings/volume", "30");
    localStorage.setItem("another-site", "1");
    await page.close();
    return {
      visitor,
      stored: { ...localStorage },
      file: await shell.makeBackup(page.shelf, visitor.saves),
    };
  }

  test("brings programs, pictures, saves, scores and settings to another browser, once", async () => {
    const { visitor: old, stored, file } = await backedUp();
    const visitor = await Visitor.arrive(withSmallGames());
    const page = visitor.open();
    const restore = () => shell.restoreBackup(file, page.shelf, visitor.saves);
    const nothing = { programs: 0, saves: 0, values: 0, leftOut: 0, damaged: 0, conflicts: 0 };
    assert.deepEqual(await restore(), { ...nothing, programs: 1, saves: 3, values: 3 });
    assert.deepEqual(await restore(), nothing);
    assert.deepEqual({ ...localStorage, "another-site": "1" }, stored);
    assert.deepEqual(page.shelved, ["10 REM MINE\n"]);
    const [{ key }] = page.shelf.entries;
    assert.deepEqual(
      (await page.shelf.pictureOf(key)).pixels,
      (await old.pictures.read(key)).pixels,
    );
    await page.openGame("arcade");
    assert.equal(page.values.score, 40);
  });

  test("replaces no program, no save and no higher score", async () => {
    const { visitor, file } = await backedUp();
    const page = await atPrompt(visitor);
    page.type("20 REM LATER");
    await page.openGame("arcade");
    page.play(10);
    await page.run.slots.put(page.id, "1", { ...page.capture(), time: Date.now() + 1000 });
    await shell.restoreBackup(file, page.shelf, visitor.saves);
    assert.deepEqual(page.shelved, ["10 REM MINE\n", "10 REM MINE\n20 REM LATER\n"]);
    const scores = await Promise.all(["1", "2"].map((slot) => page.run.slots.read(page.id, slot)));
    assert.deepEqual(
      scores.map(({ score }) => score),
      [50, 40],
    );
    assert.match(localStorage["nova-console/1/numbers/game%3Aarcade/best"], /50/);
  });

  test("brings back a block and a number, and replaces later ones only on request", async () => {
    const source = `IF XSIZE("map") > 0 THEN XLOAD "map", 0
      PRINT XSIZE("map"); XPEEK(65534); RECALL("runs")
      DMAFILL 5, 0, 65535, XPEEK(0) + 50: XSAVE "map", 0, 65535
      STORE "runs", RECALL("runs") + 1`;
    const found = async (page) => {
      await page.openFile("keeper.bas", source);
      page.play(3, 0);
      return page.run.machine.screenText().trim();
    };
    const old = await Visitor.arrive();
    const first = old.open();
    assert.equal(await found(first), "0 0 0");
    const file = await shell.makeBackup(first.shelf, old.saves);

    const visitor = await Visitor.arrive();
    const page = visitor.open();
    const conflictsOf = async (options) =>
      (await shell.restoreBackup(file, page.shelf, visitor.saves, options)).conflicts;
    assert.equal(await conflictsOf(), 0);
    assert.equal(await found(page), "65535 50 1");
    assert.equal(await conflictsOf(), 2);
    assert.equal(await found(page), "65535 100 2");
    assert.equal(await conflictsOf({ replacesStored: true }), 0);
    assert.equal(await found(page), "65535 50 1");
  });

  test("that is damaged, or is something else, is refused and changes nothing", async () => {
    const { file } = await backedUp();
    const visitor = await Visitor.arrive();
    const newer = shell.zipOf([[shell.BACKUP_CONTENTS, '{"version":2}']]);
    const files = {
      "damaged, cut short": file.slice(0, -30),
      "not a backup": shell.zipOf([["a", ""]]),
      "newer release": newer,
    };
    for (const [reason, bytes] of Object.entries(files)) {
      await assert.rejects(
        shell.restoreBackup(bytes, visitor.open().shelf, visitor.saves),
        new RegExp(reason),
      );
    }
    assert.equal(visitor.programs.rows.size + visitor.saves.rows.size, 0);
  });
});
