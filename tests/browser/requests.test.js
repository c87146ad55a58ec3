// The element, when a page asks for one thing before the last has arrived.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { sees } from "./support/saves.js";
import { useSite } from "./support/site.js";

const named = (name) => `' @value name: "${name}"\nDO\n  VSYNC\nLOOP\n`;
const nameIn = async (tab) => (await tab.call("probes")).values.name;

/** A file that arrives only when `release` is called. */
function heldBack(body) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  return { release, serve: (route) => released.then(() => route.fulfill({ body })) };
}

describe("the latest request wins", () => {
  const { embed, run } = useSite();

  test("when game and lesson are set together", async () => {
    const files = {
      "games/arcade.json": JSON.stringify({ "arcade.bas": named("arcade") }),
      "games/dash.json": JSON.stringify({ "dash.bas": named("dash") }),
    };
    const tab = await embed(`<nova-console game="arcade" autoplay></nova-console>`, { files });
    await tab.running();
    await tab.console.evaluate((nova) => Object.assign(nova, { game: "dash", lesson: 1 }).ready);
    assert.equal(await nameIn(tab), "dash");
  });

  test("when reset() comes during a slow download, and the ready before it settles", async () => {
    const slow = heldBack(named("slow"));
    const tab = await run(named("old"), { files: { "slow.bas": slow.serve } });
    const overtaken = await tab.console.evaluate((nova) => {
      nova.src = "slow.bas";
      const { ready } = nova;
      window.resetting = nova.reset();
      return Promise.race([ready, new Promise((resolve) => setTimeout(resolve, 50, "waits"))]);
    });
    slow.release();
    assert.equal(await tab.page.evaluate(() => window.resetting), true);
    assert.deepEqual([overtaken, await nameIn(tab)], [false, "slow"]);
  });

  test("between loadState() and load(), in either order", async () => {
    const tab = await run(named("saved"));
    const results = await tab.console.evaluate(async (nova, source) => {
      const state = nova.saveState();
      const outcome = async (...loads) => [
        ...(await Promise.all(loads)),
        nova.probes().values.name,
      ];
      return [
        await outcome(nova.loadState(state), nova.load(source)),
        await outcome(nova.load(source), nova.loadState(state)),
      ];
    }, named("loaded"));
    assert.deepEqual(results, [
      [false, true, "loaded"],
      [true, true, "saved"],
    ]);
  });

  test("and after load() the cover has that program's name, and Play starts it", async () => {
    const tab = await embed(`<nova-console></nova-console>`);
    await tab.until(() => document.querySelector("nova-console").load);
    await tab.call("load", `' My own thing\n${named("mine")}`);
    await tab.call("break");
    await tab.button("Quit").click();
    assert.match(await tab.page.locator(".cover").innerText(), /My own thing/);
    await tab.call("play");
    assert.equal(await nameIn(tab), "mine");
  });

  test("and a download that stops midway is given up, and asked for again by the next console", async () => {
    const stallOnce = () => {
      const { fetch, setTimeout } = window;
      window.fetch = (url, options) => {
        if (!`${url}`.endsWith("nova-core.wasm")) return fetch(url, options);
        Object.assign(window, { fetch });
        const body = new ReadableStream({ start: (stream) => stream.enqueue(new Uint8Array(9)) });
        window.setTimeout = (callback, ms) => setTimeout(callback, ms / 100);
        return Promise.resolve(new Response(body));
      };
      window.endHaste = () => Object.assign(window, { setTimeout });
    };
    const tab = await embed(`<nova-console game="basic" autoplay></nova-console>`, {
      scripts: [stallOnce],
    });
    await sees(tab, "stopped arriving");
    const hasStarted = await tab.page.evaluate(() => {
      window.endHaste();
      const next = Object.assign(document.createElement("nova-console"), { game: "basic" });
      return document.body.appendChild(next).ready;
    });
    assert.equal(hasStarted, true);
  });
});
