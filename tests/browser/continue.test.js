import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  COUNTER,
  counts,
  openSaves,
  press,
  sees,
  stateOf,
  storedBest,
  storedSlots,
  withStore,
} from "./support/saves.js";
import { useSite } from "./support/site.js";

async function comeBack(tab) {
  await tab.page.reload();
  await tab.button("Continue").waitFor();
}

describe("Continue", () => {
  const { play, run, visit } = useSite();

  test("brings a game back from the middle of a level, after a reload and in a new tab", async () => {
    const tab = await play("?game=arcade&seed=3");
    await tab.refresh(5);
    await press(tab, "Enter");
    await tab.runUntil((nova) => nova.probes().values.score >= 30);
    const left = await stateOf(tab);

    await comeBack(tab);
    await tab.refresh(5);
    assert.equal(await tab.paused(), true);
    assert.ok((await stateOf(tab)) === left, "the state after the reload is the one that was left");

    await press(tab, "Enter");
    assert.equal(await tab.paused(), false);
    const later = await tab.call("probes");
    assert.equal(later.values.phase, "play");
    const closed = tab.page.waitForEvent("close");
    await tab.page.close({ runBeforeUnload: true });
    await closed;
    const next = await visit("?game=arcade");
    await next.button("Continue").waitFor();
    assert.deepEqual(await next.call("probes"), later);
  });

  // A profile on disk keeps a record of over 64 kB in a file of its own, and reads it another way.
  for (const game of ["arcade", "dash"]) {
    test(`works for ${game}, whose saves are large, and so do its slots`, async () => {
      const tab = await play(`?game=${game}`);
      await tab.refresh(5);
      await press(tab, "Enter");
      await tab.keyboard.press("F8");
      await sees(tab, /^Saved$/);
      await tab.keyboard.press("Escape");
      assert.ok(Buffer.from(await stateOf(tab), "base64").length > 65536);

      await comeBack(tab);
      await tab.keyboard.press("F9");
      await sees(tab, "Game loaded");
      await openSaves(tab);
      await tab.button("Load: Quick save").waitFor();
    });
  }

  test("is kept every three seconds, but only once somebody has touched the run", async () => {
    const tab = await run(COUNTER);
    await tab.refresh(50, 15);
    await tab.call("pause");
    assert.deepEqual(await storedSlots(tab), []);
    await tab.call("play");
    await press(tab, "1");
    assert.deepEqual(await storedSlots(tab), []);
    await tab.refresh(50, 15);
    assert.deepEqual(await storedSlots(tab), ["continue"]);
  });

  test("runs the saved source and still sets high scores; a new game uses the current one", async () => {
    let source = COUNTER;
    const tab = await run("", {
      files: { "test.bas": (route) => route.fulfill({ body: source }) },
    });
    await press(tab, "4");
    source = '10 PRINT "SECOND EDITION"\n20 VSYNC:GOTO 20';
    await comeBack(tab);
    await tab.button("Continue").click();
    await press(tab, "3");
    assert.equal(await storedBest(tab), 7);

    await comeBack(tab);
    await tab.button("New game").click();
    await tab.shows("SECOND EDITION");
    assert.deepEqual(await storedSlots(tab), ["before"]);
  });

  test("does not clear a run that was rewound", async () => {
    const tab = await run(COUNTER);
    await press(tab, "2");
    await tab.refresh(10);
    await tab.keyboard.down("F7");
    await tab.refresh(2);
    await tab.keyboard.up("F7");
    await comeBack(tab);
    await sees(tab, "sets no high score");
    await tab.button("Continue").click();
    await press(tab, "9");
    assert.equal((await counts(tab)).total, 11);
    assert.equal(await storedBest(tab), 2);
  });

  test("is offered at the prompt for a file that was opened there, but not once it has ended", async () => {
    const tab = await play("?game=basic");
    await tab.call("load", 'DIM k$\nDO\n  GET k$\n  PRINT k$;\n  VSYNC\nLOOP UNTIL k$ = "q"');
    await press(tab, "z");
    await comeBack(tab);
    assert.deepEqual(await tab.rows(), ["z"]);
    await press(tab, "Enter");
    await press(tab, "q");
    await tab.page.reload();
    await tab.running();
    await press(tab, "y");
    assert.deepEqual(await tab.rows(), ["y"], "it has started afresh");
  });

  test("a damaged record is reported, and a new game starts", async () => {
    const tab = await run(COUNTER);
    const program = `url:${new URL("test.bas", tab.page.url())}`;
    const plant = (store, id) => {
      const bytes = new TextEncoder().encode("NOVASAVE");
      return store.put({ version: 1, program: id, time: 0, tampered: false, bytes }, [
        id,
        "continue",
      ]);
    };
    await withStore(tab, plant, program);
    await tab.page.reload();
    await sees(tab, "Your last game cannot be continued. This save is cut short.");
    await tab.shows("TOTAL 0");
  });
});
