import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { COUNT_FRAMES, HELLO } from "./support/programs.js";
import { useSite } from "./support/site.js";

const AUTOPLAY = '<nova-console src="test.bas" autoplay></nova-console>';

const alertOf = (tab) => tab.page.getByRole("alert").filter({ hasText: /./ }).last().innerText();

describe("the element", () => {
  const { embed, run } = useSite();

  test("without autoplay it fetches nothing until Play is pressed", async () => {
    const tab = await embed('<nova-console src="test.bas"></nova-console>', {
      files: { "test.bas": HELLO },
    });
    await tab.button("Play").waitFor();
    assert.deepEqual(
      tab.requests.filter((path) => /wasm|bas/.test(path)),
      [],
    );
    await tab.button("Play").click();
    await tab.running();
    await tab.shows("HELLO");
    assert.equal(await tab.page.title(), "Host");
  });

  test("in a wide page it is no taller than the window", async () => {
    const tab = await embed('<nova-console game="arcade" controls></nova-console>', {
      viewport: { width: 900, height: 600 },
    });
    await tab.button("Mute").waitFor();
    assert.equal((await tab.console.boundingBox()).height, 600);
  });

  test("two on a page run apart from one download, and a move keeps the game", async () => {
    const tab = await embed(AUTOPLAY + AUTOPLAY, { files: { "test.bas": COUNT_FRAMES } });
    await tab.until(() =>
      [...document.querySelectorAll("nova-console")].every((nova) => !nova.paused),
    );
    const counts = await tab.console.evaluateAll(async ([first, second]) => {
      window.refresh(3);
      first.pause();
      document.body.prepend(second);
      await Promise.resolve();
      window.refresh(2);
      return [first, second].map((nova) => nova.screenText().trim());
    });
    assert.deepEqual(counts, ["3", "5"]);
    assert.equal(tab.requests.filter((path) => path.endsWith(".wasm")).length, 1);
  });

  test("a seed repeats a run, and without one each run differs", async () => {
    const tab = await run("10 PRINT RND(1);RND(1)");
    const numbers = async () => {
      await tab.call("reset");
      await tab.refresh();
      return (await tab.rows())[0];
    };
    assert.notEqual(await numbers(), await numbers());
    await tab.console.evaluate((nova) => nova.setAttribute("seed", "7"));
    assert.equal(await numbers(), await numbers());
  });

  test("an endless loop leaves the page alive", async () => {
    const tab = await run("10 GOTO 10");
    await tab.refresh(3);
    await tab.keyboard.press("Escape");
    assert.equal(await tab.paused(), true);
  });

  test("a program's end is shown, and it can run again", async () => {
    const tab = await run('10 PRINT "DONE"');
    await tab.shows("DONE");
    assert.match(await alertOf(tab), /The program has ended/);
    await tab.button("Run again").click();
    await tab.running();
    assert.deepEqual(await tab.rows(), []);
    await tab.shows("DONE");
  });

  test("a BASIC error is shown with its place and source line, all as text", async () => {
    const line = '20 PRINT "<img src=x>";1/0';
    const tab = await run(`10 REM\n${line}`);
    await tab.console.evaluate((nova) =>
      nova.addEventListener("error", ({ detail }) => (window.fault = detail)),
    );
    await tab.shows("Error in line 20");
    const report = await alertOf(tab);
    assert.match(report, /Divide by zero Error in line 20\s*test\.bas, line 2, column \d+/i);
    assert.ok(report.includes(line), report);
    assert.equal(await tab.page.locator("img").count(), 0);
    assert.equal(await tab.page.evaluate(() => window.fault.sourceLine), line);
  });

  test("included files are fetched beside the file that names them, and a missing one is explained", async () => {
    const files = {
      "parts/a.bas": 'INCLUDE "b.bas"\nCONST A = B + 1',
      "parts/b.bas": "CONST B = 41",
    };
    const tab = await run('INCLUDE "parts/a.bas"\nPRINT "ANSWER"; A', { files });
    await tab.shows("ANSWER 42");

    assert.equal(await tab.call("load", 'INCLUDE "absent.bas"\nPRINT 1'), false);
    assert.match(await alertOf(tab), /line 1.*INCLUDE "absent\.bas".*404 for .*\/absent\.bas/s);
  });

  const failures = [
    [
      "a missing program",
      "test.bas",
      (route) => route.fulfill({ status: 404 }),
      /Could not load test\.bas.*404/s,
    ],
    ["no connection", "test.bas", (route) => route.abort(), /could not be reached.*connection/s],
    [
      "a missing core",
      "nova-core.wasm",
      (route) => route.fulfill({ status: 404 }),
      /Could not load the console.*404/s,
    ],
    [
      "a damaged core",
      "nova-core.wasm",
      (route) => route.fulfill({ body: "<html>" }),
      /nova-core\.wasm is damaged/,
    ],
  ];
  for (const [cause, path, fail, message] of failures) {
    test(`${cause} is explained, and can be tried again`, async () => {
      let failing = true;
      const mended = (route) =>
        path === "test.bas" ? route.fulfill({ body: HELLO }) : route.continue();
      const files = { "test.bas": HELLO, [path]: (route) => (failing ? fail : mended)(route) };
      const tab = await embed(AUTOPLAY, { files });
      assert.match(await alertOf(tab), message);
      failing = false;
      await tab.button("Try again").click();
      await tab.running();
      await tab.shows("HELLO");
    });
  }

  test("an unknown game is named, with the ones there are", async () => {
    const tab = await embed('<nova-console game="pong" autoplay></nova-console>');
    assert.match(await alertOf(tab), /There is no game called "pong".*nova, basic/s);
  });
});
