import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { COUNTER, counts, openSaves, press, sees } from "./support/saves.js";
import { holds } from "./support/shelf.js";
import { useSite } from "./support/site.js";

/** A 9 makes its save 120 kB larger. */
const GROWER = `5 DIM A(30000)
${COUNTER}
25 IF K$="9" THEN FOR I=0 TO 30000:A(I)=RND(1):NEXT`;

describe("storage that", () => {
  const { play, run } = useSite();

  test("never answers a read holds up nothing, and what it has is not written over", async () => {
    const hangOnce = () => {
      if (!sessionStorage.hangs) return;
      delete sessionStorage.hangs;
      const { transaction } = IDBDatabase.prototype;
      const silent = { objectStore: () => ({ get: () => ({}) }) };
      IDBDatabase.prototype.transaction = function (store, mode) {
        return mode === "readonly" ? silent : transaction.call(this, store, mode);
      };
    };
    const tab = await run(COUNTER, { scripts: [hangOnce] });
    await press(tab, "4");
    await tab.page.evaluate(() => (sessionStorage.hangs = true));
    await tab.page.reload();
    await tab.running();
    await sees(tab, "A game that you left here is untouched");
    await tab.call("focus");
    await press(tab, "9");
    await tab.refresh(50, 15);
    await openSaves(tab);
    await sees(tab, "Your saves cannot be read");

    await tab.page.reload();
    await tab.button("Continue").waitFor();
    assert.equal((await counts(tab)).total, 4);
  });

  test("has reached its quota keeps the earlier save, and says so", async () => {
    const tab = await run(GROWER);
    const devtools = await tab.page.context().newCDPSession(tab.page);
    const { origin } = new URL(tab.page.url());
    await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 60_000 });
    await press(tab, "2");
    await tab.keyboard.press("F8");
    await sees(tab, /^Saved$/);
    await press(tab, "9");
    await tab.keyboard.press("F8");
    await sees(tab, "cannot be saved");
    await tab.keyboard.press("F9");
    await sees(tab, "Loaded.");
    assert.equal((await counts(tab)).total, 2);
  });

  test("drops the writes of a page that is leaving, as WebKit does, loses no line", async () => {
    const dropWrites = () => {
      IDBTransaction.prototype.commit = function () {
        addEventListener("pagehide", () => this.abort());
        // It stays under way for as long as it has a request.
        const store = this.objectStore(this.objectStoreNames[0]);
        const keepBusy = () => (store.count().onsuccess = keepBusy);
        keepBusy();
      };
    };
    const tab = await play("?game=basic");
    await tab.enter("10 REM FIRST");
    await tab.page.evaluate(dropWrites);
    await tab.enter("20 REM LAST");
    await tab.enter("PRINT 6*7");
    await tab.page.reload();
    await tab.button("Continue").waitFor();
    assert.ok((await tab.rows()).includes("42"), "the save made on leaving is there");
    await tab.button("Start afresh").click();
    await tab.page.goto(new URL("?choose", tab.page.url()).href);
    await tab.page.getByRole("link", { name: /FIRST/ }).click();
    await holds(tab, "20 REM LAST");
  });
});
