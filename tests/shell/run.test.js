import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { B, START, withSmallGames } from "./support/games.js";
import { settle, shell, SITE, Visitor } from "./support/visitor.js";

async function playing(frames = 0) {
  const visitor = await Visitor.arrive(withSmallGames());
  const page = visitor.open();
  await page.openGame("arcade");
  page.play(frames);
  return { visitor, page };
}

async function comeBack(visitor, page) {
  await page.close();
  const next = visitor.open();
  await next.openGame("arcade");
  return next;
}

function slowly(body) {
  let arrive;
  const arrival = new Promise((resolve) => (arrive = () => resolve(body)));
  return { file: () => arrival, arrive };
}

const slowProgram = { kind: "address", address: `${SITE}slow.bas`, atPrompt: false };
const scoresBefore = async ({ run }) =>
  (await run.keeper.replacedGames()).map((game) => game?.score);

describe("the latest request wins", () => {
  test("over a download, whose promise settles without waiting for it", async () => {
    const { visitor, page } = await playing();
    const { file, arrive } = slowly("' @value game: 1");
    visitor.files["slow.bas"] = file;
    const overtaken = page.run.load(slowProgram);
    await page.openGame("dash");
    assert.equal(await overtaken, false);
    arrive();
    await settle();
    assert.deepEqual([page.id, page.values.game], ["game:dash", "dash"]);
  });

  test("over a save that was asked for before it", async () => {
    const { page } = await playing(5);
    const loads = [page.loadSave(page.capture().bytes), page.openGame("dash")];
    assert.deepEqual(await Promise.all(loads), [false, true]);
    assert.equal(page.values.game, "dash");
  });

  test("and a restart during a download starts that program, not the old one", async () => {
    const { visitor, page } = await playing();
    const { file, arrive } = slowly('DO : VSYNC : LOOP\n\' @value game: "slow"');
    visitor.files["slow.bas"] = file;
    void page.run.load(slowProgram);
    const restarting = page.run.restart();
    arrive();
    assert.equal(await restarting, true);
    assert.equal(page.values.game, "slow");
  });

  test("but a refused save, or a file that is no program, leaves the game as it was", async () => {
    const { page } = await playing(5);
    assert.equal(await page.loadSave(new Uint8Array(40)), false);
    assert.equal(
      await page.openFile("photo.png", Uint8Array.of(137, 80, 78, 71, 0, 0, 0, 13, 1)),
      false,
    );
    assert.equal(page.refusals.length, 2);
    assert.deepEqual(
      [page.id, page.values.score, page.run.standstill],
      ["game:arcade", 5, "player"],
    );
    await page.run.restart();
    assert.deepEqual([page.id, page.values.score], ["game:arcade", 0]);
  });
});

describe("Continue", () => {
  test("offers a game under way, and not a title screen", async () => {
    const { visitor, page } = await playing(5);
    const second = await comeBack(visitor, page);
    assert.deepEqual([second.run.standstill, second.values.score], ["welcome", 5]);
    second.play(1, START);
    assert.equal((await comeBack(visitor, second)).run.standstill, undefined);
  });

  test("has a loaded game before any frame has run", async () => {
    const { visitor, page } = await playing(5);
    const { bytes } = page.capture();
    page.play(5);
    await page.loadSave(bytes);
    const other = visitor.open();
    await other.openGame("arcade");
    assert.deepEqual([other.run.standstill, other.values.score], ["welcome", 5]);
  });

  test("that cannot be read is said to be so, and is not written over", async () => {
    const { visitor, page } = await playing(5);
    await page.close();
    visitor.saves.canRead = false;
    const blind = await comeBack(visitor, page);
    assert.match(blind.notices.join(), /does not answer/);
    blind.play(400);
    await blind.run.restart();
    blind.play(400);
    await blind.close();
    visitor.saves.canRead = true;
    assert.equal((await comeBack(visitor, blind)).values.score, 5);
  });

  test("of the original is left alone by an edited run, also once that is reverted", async () => {
    const { visitor, page } = await playing(5);
    page.replace("rules.bas", "STRIDE = 1", "STRIDE = 100");
    page.workshop.apply();
    page.play(3);
    page.workshop.revert();
    page.workshop.apply();
    page.play(400);
    assert.deepEqual([page.id, page.values.score], ["game:arcade", 705]);
    const next = await comeBack(visitor, page);
    assert.equal(next.values.score, 5);
    assert.deepEqual(await scoresBefore(next), [undefined, 705]);
  });
});

describe("the game before", () => {
  test("outlasts a second quick load, and a reload", async () => {
    const { visitor, page } = await playing(5);
    const quick = { ...page.capture(), tampered: true };
    page.play(45);
    for (let load = 0; load < 3; load++) {
      await page.loadSave(quick, true);
      page.play(2);
    }
    assert.deepEqual(await scoresBefore(page), [50, 7]);
    assert.deepEqual(await scoresBefore(await comeBack(visitor, page)), [50, undefined]);
  });

  test("outlasts a replay and the new game after it, and still counts", async () => {
    const { page } = await playing(5);
    const replay = page.run.machine.replay();
    page.play(45);
    await page.loadSave(replay);
    page.play(10, 0);
    assert.equal(page.run.standstill, "replayEnd");
    await page.run.restart();
    const [before] = await page.run.keeper.replacedGames();
    await page.loadSave(before);
    page.play(1);
    assert.deepEqual([page.values.score, page.values.best], [51, 51]);
  });

  test("is where a replay leads back to, however often that is watched", async () => {
    const { page } = await playing(5);
    const replay = page.run.machine.replay();
    page.play(45);
    await page.loadSave(replay);
    page.run.watchReplayAgain();
    await page.run.settled();
    page.run.takeBack(page.run.keeper.interrupted);
    await page.run.settled();
    assert.deepEqual([page.values.score, page.run.status.replay], [50, undefined]);
  });
});

describe("a game that another tab has left", () => {
  for (const [deed, act] of Object.entries({
    "a new game": (page) => page.run.restart(),
    play: (page) => page.play(200),
  })) {
    test(`outlasts ${deed} in a tab that knew only an earlier one`, async (t) => {
      let now = 0;
      t.mock.method(Date, "now", () => ++now);
      const { visitor, page } = await playing(5);
      page.run.pause("player");
      const stale = visitor.open();
      await stale.openGame("arcade");
      page.play(20);
      await page.close();
      await act(stale);
      await settle();
      assert.equal((await visitor.saves.read(["game:arcade", "before"])).score, 25);
    });
  }

  test("is not replaced by another program's, when a replay leads there", async () => {
    const { page } = await playing(5);
    const replay = page.run.machine.replay();
    await page.load({ kind: "game", game: "arcade" }, true);
    await page.openGame("dash");
    page.play(9);
    await page.loadSave(replay);
    await page.openGame("dash");
    await page.openGame("arcade");
    assert.deepEqual(await scoresBefore(page), [5, undefined]);
  });
});

test("a quick load stays in slow motion", async () => {
  const { page } = await playing(5);
  const quick = { ...page.capture(), tampered: true };
  page.run.control((machine) => machine.toggleSlowMotion());
  await page.loadSave(quick, true);
  assert.equal(page.run.status.slow, 1);
});

describe("slots", () => {
  test("hold the score and the level, and a save over one can be undone", async () => {
    const { page } = await playing(5);
    const { slots } = page.run;
    await slots.put(page.id, "1", page.capture());
    page.play(5);
    // A double-click.
    await Promise.all([1, 2].map(() => slots.put(page.id, "1", page.capture())));
    assert.equal((await slots.read(page.id, "1")).score, 10);
    await slots.undo(page.id, "1");
    const { score, level } = await slots.read(page.id, "1");
    assert.deepEqual({ score, level }, { score: 5, level: 7 });
  });

  test("that cannot be read are not written over", async () => {
    const { visitor, page } = await playing(5);
    visitor.saves.canRead = false;
    assert.equal(await page.run.slots.put(page.id, "1", page.capture()), false);
    assert.equal(visitor.saves.rows.size, 0);
  });
});

test("a stored string and a long number come back whole at the next visit", async () => {
  const visitor = await Visitor.arrive();
  const file = `DIM n AS LONG = RECALL("a")\nPRINT RECALL$("a"); n\nn = 123456789\nSTORE "a", "Ada"\nSTORE "a", n`;
  const printed = [];
  for (const page of [visitor.open(), visitor.open()]) {
    await page.load({ kind: "file", file, atPrompt: false });
    page.play(1, 0);
    printed.push(page.run.machine.screenText().trim());
  }
  assert.deepEqual(printed, ["0", "Ada 123456789"]);
});

test("a program is told the date in UTC, unless it has stored a string of that name", async (t) => {
  const now = t.mock.method(Date, "now", () => Date.parse("2027-02-28T23:59:59Z"));
  const page = (await Visitor.arrive()).open();
  const file = `DO: CLS: PRINT RECALL$("today"): VSYNC\nIF PAD(0) THEN STORE "today", "mine"\nLOOP`;
  await page.load({ kind: "file", file, atPrompt: false });
  const shownAt = (time, buttons) => {
    now.mock.mockImplementation(() => Date.parse(time));
    page.play(2, buttons);
    return page.run.machine.screenText().trim();
  };
  assert.equal(shownAt("2027-02-28T23:59:59Z", 0), "2027-02-28");
  assert.equal(shownAt("2027-03-01T00:00:00Z", 0), "2027-03-01");
  assert.equal(shownAt("2027-03-01T00:00:00Z", B), "mine");
  assert.equal(shownAt("2027-03-02T00:00:00Z", 0), "mine");
});

describe("records", () => {
  const stored = (name) =>
    JSON.parse(localStorage[`nova-console/1/numbers/game%3Aarcade/${name}`]).value;

  test("are barred by help for that game alone, and STORE is never barred", async () => {
    const { page } = await playing(20);
    page.rewind(2);
    page.play(30);
    assert.deepEqual([stored("best"), stored("last")], [20, page.values.score]);
    page.play(1, B);
    page.play(25);
    assert.equal(stored("best"), 25);
  });

  test("are the visitor's own after a load, and follow another tab", async () => {
    const { page } = await playing(5);
    const { bytes } = page.capture();
    page.play(15);
    await page.loadSave(bytes);
    page.play(1, 0);
    assert.deepEqual([page.values.score, page.values.best], [5, 20]);

    const change = {
      key: "nova-console/1/numbers/game%3Aarcade/best",
      newValue: '{"value":90,"max":true}',
    };
    localStorage.setItem(change.key, change.newValue);
    page.run.noteStorage(change);
    page.play(1, 0);
    assert.equal(page.values.best, 90);
  });
});

test("a listener that pauses ends a step", async () => {
  const { page } = await playing(1);
  const input = {
    keyButtons: 0,
    padButtons: 16,
    swipeButtons: 0,
    keys: new Uint8Array(),
    preferences: 0,
  };
  page.run.events.on("frame", () => page.values.score === 4 && page.run.pause("page"));
  page.run.step(100, () => input);
  assert.equal(page.values.score, 4);
});

test("a save of a built-in game is known by its code, and one of edited code is never taken for it", async () => {
  const page = (await Visitor.arrive()).open();
  await page.openGame("dash");
  const genuine = page.capture().bytes;
  page.workshop.edit(
    new Map([["dash.bas", `${shell.mainTextOf(page.workshop.draft)}\nDIM mine\n`]]),
  );
  await page.workshop.restart();
  const edited = page.capture().bytes;
  await page.openGame("nova");
  await page.loadSave(genuine);
  assert.equal(page.id, "game:dash");
  await page.loadSave(edited);
  assert.equal(page.id, "game:dash edited");
});
