// What a page lives through. A lost WebGL context is in picture.test.js.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { coloursShown } from "./support/embeds.js";
import { COUNTER, counts, sees, storedSlots } from "./support/saves.js";
import { useSite } from "./support/site.js";

describe("mishaps", () => {
  const { run, play } = useSite();

  test("it survives a resize to nothing, with the debugger too", async () => {
    const tab = await run(COUNTER);
    for (const debug of [false, true]) {
      for (const [width, height] of [
        [0, 0],
        [300, 0],
        [1, 1],
        [600, 400],
      ]) {
        await tab.console.evaluate(
          (nova, [isOpen, size]) => {
            Object.assign(nova, { debug: isOpen, controls: false });
            Object.assign(nova.style, size);
            return new Promise((resolve) => new ResizeObserver(resolve).observe(nova));
          },
          [debug, { width: `${width}px`, height: `${height}px` }],
        );
        await tab.refresh(2);
      }
      await tab.call("play");
      assert.ok((await tab.page.evaluate(coloursShown)) > 1);
    }
  });

  test("a program that holds up the page is paused, once in a run", async () => {
    const slowEachFrame = (milliseconds) => {
      performance.now = () => milliseconds * document.querySelector("nova-console").probes().frame;
    };
    const tab = await run(COUNTER);
    await tab.page.evaluate(slowEachFrame, 99);
    await tab.refresh(20);
    assert.equal(await tab.paused(), false);

    await tab.page.evaluate(slowEachFrame, 600);
    await tab.refresh(20, 15); // each would make up four frames
    await sees(tab, "holding up the page");
    assert.equal(await tab.paused(), true);
    assert.equal((await counts(tab)).frame, 23);

    await tab.button("Resume").click();
    await tab.refresh(20);
    assert.equal((await counts(tab)).frame, 43);
    await tab.call("reset");
    await tab.refresh(20);
    assert.equal((await counts(tab)).frame, 3);
  });

  test("a long sleep is not made up for, and saving works although it closed the database", async () => {
    const noteDatabase = () => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...parts) {
        return transaction.apply((window.database = this), parts);
      };
    };
    const tab = await run(COUNTER, { scripts: [noteDatabase] });
    await tab.refresh(5);
    const devtools = await tab.page.context().newCDPSession(tab.page);
    await tab.page.evaluate(() => window.database.close());
    for (const state of ["frozen", "active"]) {
      await devtools.send("Page.setWebLifecycleState", { state });
    }
    await tab.call("play");
    await tab.refresh(1, 1 / (9 * 3600));
    await tab.refresh(5);
    assert.equal((await counts(tab)).frame, 11);
    await tab.keyboard.press("F8");
    await sees(tab, /^Saved$/);
    assert.deepEqual(await storedSlots(tab), ["quick"]);
  });

  test("a reload in the middle of a save leaves the old save or the new, whole", async () => {
    const tab = await play("?game=basic&example=01-first-sprite");
    await tab.refresh(5);
    await tab.keyboard.press("F8");
    await sees(tab, "Saved");
    let before = 5;
    for (const commits of [false, true]) {
      await tab.refresh(5);
      const { frame } = await tab.call("probes");
      const reloaded = tab.page.waitForEvent("load");
      await tab.page.evaluate((reachesCommit) => {
        const { commit } = IDBTransaction.prototype;
        IDBTransaction.prototype.commit = function () {
          // Requests without end keep the write open until the page has gone.
          const stall = () => (this.objectStore("saves").count().onsuccess = stall);
          if (reachesCommit) commit.call(this);
          else stall();
          location.reload();
        };
      }, commits);
      await tab.keyboard.press("F8");
      await reloaded;
      await tab.console.evaluate((nova) => nova.ready);
      await tab.keyboard.press("F9");
      await sees(tab, /Game loaded|Loaded\./);
      const loaded = (await tab.call("probes")).frame;
      assert.ok(loaded === before || loaded === frame, `frame ${loaded}`);
      before = loaded;
      await tab.call("play");
    }
  });
});
