import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { press } from "./support/saves.js";
import { useSite } from "./support/site.js";

// A digit is offered as a high score, and Z resets it.
const KEEPER = `10 PRINT "BEST";RECALL("HI")
20 GET K$:IF K$="z" THEN STORE "HI",0:GOTO 40
30 IF K$<>"" THEN STOREMAX "HI",VAL(K$)
40 VSYNC:GOTO 20`;

async function bestAfterReload(tab) {
  await tab.page.reload();
  // A run that has been touched is offered again. Only a new one reads the numbers.
  await tab.until(() => document.querySelector("nova-console").probes?.());
  await tab.call("reset");
  await tab.call("focus");
  await tab.shows("BEST");
  return (await tab.rows())[0];
}

const keyOf = (tab) =>
  `nova-console/1/numbers/${encodeURIComponent(`url:${new URL("test.bas", tab.page.url())}`)}/HI`;
const holds = (tab, value) =>
  tab.until(
    ([key, wanted]) => JSON.parse(localStorage.getItem(key))?.value === wanted,
    [keyOf(tab), value],
  );

describe("stored numbers", () => {
  const { run } = useSite();

  test("last between visits, belong to one program, and only STORE lowers them", async () => {
    const tab = await run(KEEPER);
    for (const key of "73") await press(tab, key);
    assert.equal(await bestAfterReload(tab), "BEST 7");
    await press(tab, "z");
    await press(tab, "2");
    assert.equal(await bestAfterReload(tab), "BEST 2");

    await tab.call("load", KEEPER);
    await tab.shows("BEST 0");
  });

  test("the first format is read, and a damaged entry is passed over", async () => {
    const tab = await run(KEEPER);
    const plant = (text) =>
      tab.page.evaluate((entry) => localStorage.setItem(...entry), [keyOf(tab), text]);
    await plant('{"value":1234,"max":true}');
    assert.equal(await bestAfterReload(tab), "BEST 1234");
    await plant('{"value":');
    assert.equal(await bestAfterReload(tab), "BEST 0");
  });

  test("two tabs never lower each other's high score", async () => {
    const [first, second] = [await run(KEEPER), await run(KEEPER)];
    await press(first, "8");
    await holds(second, 8);
    await press(second, "5");
    await holds(second, 8);

    // As if the second tab had written before it saw the first one's score.
    await second.page.evaluate(
      (key) => localStorage.setItem(key, '{"value":5,"max":true}'),
      keyOf(second),
    );
    await holds(second, 8);
    assert.equal(await bestAfterReload(second), "BEST 8");
  });

  test("with storage blocked the game plays, says so, and keeps the score until the page goes", async () => {
    const block = () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    const tab = await run(KEEPER, { scripts: [block] });
    await press(tab, "6");
    assert.match(await tab.page.getByRole("alert").textContent(), /storage is blocked/);
    await tab.call("reset");
    await tab.shows("BEST 6");
  });
});
