// The element's manners on somebody else's page.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { coloursShown, fromGuide } from "./support/embeds.js";
import { COUNTER, press, sees, storedSlots } from "./support/saves.js";
import { useSite } from "./support/site.js";

const files = { "test.bas": COUNTER };
const counter = (attributes = "") =>
  `<nova-console src="test.bas" autoplay ${attributes}></nova-console>`;
const inGrid = (markup) =>
  `<body style="display: grid; grid-template-columns: repeat(5, 120px); align-items: start">${markup}`;

const allRunning = (tab) =>
  tab.until(() => [...document.querySelectorAll("nova-console")].every((n) => n.paused === false));
const framesOf = (tab) => tab.console.evaluateAll((all) => all.map((nova) => nova.probes().frame));

/** Refreshes the display until no console asks for another refresh. */
const fallsAsleep = (tab) => tab.until(() => (window.refresh(20), window.refreshesWanted() === 0));

describe("as a guest", () => {
  const { embed } = useSite();

  test("ten run apart from one download and one compilation", async () => {
    const countCompilations = () => {
      const { compile } = WebAssembly;
      window.compilations = 0;
      WebAssembly.compile = (bytes) => (window.compilations++, compile(bytes));
    };
    const markup = '<nova-console game="arcade" autoplay></nova-console>'.repeat(10);
    const tab = await embed(inGrid(markup), { scripts: [countCompilations] });
    await allRunning(tab);
    await tab.console.evaluateAll((all) => all.forEach((nova, index) => nova.step(index)));
    assert.deepEqual(await framesOf(tab), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    const fetched = tab.requests.filter((path) => !/^(host|icon)/.test(path)).sort();
    assert.deepEqual(fetched, [
      "games/arcade.json",
      "games/engine.json",
      "nova-console.js",
      "nova-core.wasm",
    ]);
    assert.equal(await tab.page.evaluate(() => window.compilations), 1);
  });

  test("only the focused one takes keys, Tab leads out, and the page's keys and wheel work", async () => {
    const page = `${counter()}${counter()}<input id="field"><div style="width: 1px; height: 3000px"></div>`;
    const tab = await embed(inGrid(page), { files });
    await allRunning(tab);
    await press(tab, "9");
    await press(tab, "Tab");
    await press(tab, "3");
    for (let stop = 0; stop < 12; stop++) {
      if (await tab.page.evaluate(() => document.activeElement.id === "field")) break;
      await tab.keyboard.press("Tab");
    }
    await tab.keyboard.type("5 w");
    assert.equal(await tab.page.locator("#field").inputValue(), "5 w");
    const screens = await tab.console.evaluateAll((all) => all.map((nova) => nova.screenText()));
    assert.deepEqual(
      screens.map((text) => /TOTAL (\d+)/.exec(text)[1]),
      ["3", "0"],
    );
    await tab.console.last().evaluate((nova) => (nova.focus(), nova.play()));
    await tab.console.last().hover();
    await tab.page.mouse.wheel(0, 200);
    await tab.until(() => scrollY > 0);
  });

  test("it adds no global, and leaves the title, styles, markup and storage alone", async () => {
    const tab = await embed("<p>Text</p>", { files: { "nova-console.js": "" } });
    await tab.page.unrouteAll();
    const [before, after] = await tab.page.evaluate(async () => {
      const look = async () => ({
        globals: Reflect.ownKeys(window).map(String),
        markup: document.documentElement.outerHTML,
        sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
        fonts: document.fonts.size,
        storage: [localStorage.length, document.cookie, await indexedDB.databases()],
        focus: document.activeElement.localName,
      });
      document.body.innerHTML +=
        '<nova-console game="arcade" controls autoplay debug></nova-console>';
      const first = await look();
      await import("./nova-console.js?now");
      await document.querySelector("nova-console").ready;
      window.refresh(10);
      return [first, await look()];
    });
    assert.deepEqual(after, before);
  });

  test("the page does not move: not for a load or an error, nor with the guide's CSS for the script", async () => {
    const markup = `<style>${(await fromGuide("css", "aspect-ratio")).replace("nova-console", "#styled")}</style>
      <nova-console id="styled" game="arcade" controls></nova-console><nova-console game="dash"></nova-console>
      <nova-console src="test.bas" controls></nova-console>`;
    const tab = await embed(markup, {
      files: { "nova-console.js": "", "test.bas": "10 SCREEN 2:VSYNC:PRINT 1/0" },
      viewport: { width: 656, height: 900 },
    });
    const heights = () => tab.console.evaluateAll((all) => all.map((nova) => nova.offsetHeight));
    const [unloaded] = await heights();
    await tab.page.evaluate(() => import("./nova-console.js?now").then(() => undefined));
    const covered = await heights();
    assert.deepEqual(covered.slice(0, 2), [unloaded, Math.round((640 * 9) / 7)]);
    await tab.console.evaluateAll((all) =>
      Promise.all(all.map(async (nova) => (await nova.ready) && nova.step(5))),
    );
    await sees(tab, /Divide by zero/);
    assert.deepEqual(await heights(), covered);
  });

  test("off screen, hidden or paused, it asks for no refresh, and then goes on", async () => {
    const tab = await embed(`${counter()}<div style="height: 3000px"></div>`, { files });
    await tab.running();
    const ways = {
      scrolled: [() => scrollTo(0, 2000), () => scrollTo(0, 0)],
      hidden: [(nova) => (nova.hidden = true), (nova) => (nova.hidden = false)],
      paused: [(nova) => nova.pause(), (nova) => nova.play()],
      "paused by the player": [(nova) => (nova.focus(), nova.break()), (nova) => nova.play()],
      "paused in the debugger": [(nova) => ((nova.debug = true), nova.pause()), (n) => n.play()],
    };
    for (const [way, [stop, goOn]] of Object.entries(ways)) {
      await tab.console.evaluate(stop);
      await fallsAsleep(tab);
      const { frame } = await tab.call("probes");
      await tab.console.evaluate(goOn);
      await tab.until(() => window.refreshesWanted() === 1);
      await tab.refresh(2);
      assert.equal((await tab.call("probes")).frame, frame + 2, way);
    }
  });

  test("a game that is being played pauses when it is scrolled away", async () => {
    const tab = await embed(`${counter()}<div style="height: 3000px"></div>`, { files });
    await tab.running();
    await tab.call("focus");
    await tab.page.evaluate(() => scrollTo(0, 2000));
    await tab.button("Resume").waitFor();
  });

  test("an embed starts as its author set it up, unless it has autosave, each under its name", async () => {
    const markup = counter() + counter('autosave="a"') + counter('autosave="b"');
    const tab = await embed(inGrid(markup), { files });
    await allRunning(tab);
    for (const index of [0, 1, 2]) {
      await tab.console.nth(index).evaluate((nova) => nova.focus());
      await press(tab, "1");
      await tab.keyboard.press("Escape");
    }
    assert.deepEqual(await storedSlots(tab), ["continue:a", "continue:b"]);
    await tab.page.reload();
    await tab.console.evaluateAll((all) => Promise.all(all.map((nova) => nova.ready)));
    assert.deepEqual(await framesOf(tab), [0, 6, 9]);
  });

  test("adding and removing it a hundred times leaves nothing behind", async () => {
    const noteMemories = () => {
      const { instantiate } = WebAssembly;
      window.made = [];
      WebAssembly.instantiate = async (...parts) => {
        const instance = await instantiate(...parts);
        const memory = Object.values(instance.exports).find((e) => e instanceof WebAssembly.Memory);
        window.made.push(new WeakRef(memory));
        return instance;
      };
    };
    const tab = await embed("<p>Text</p>", { files, scripts: [noteMemories] });
    await tab.page.getByText("Text").click(); // so that each opens its sound
    const devtools = await tab.page.context().newCDPSession(tab.page);
    const churn = (times) =>
      tab.page.evaluate(async (count) => {
        for (let time = 0; time < count; time++) {
          const nova = document.createElement("nova-console");
          Object.assign(nova, { src: "test.bas", controls: true, debug: time % 25 === 0 });
          nova.style.width = "200px";
          nova.addEventListener("probechange", () => nova);
          window.made.push(new WeakRef(nova));
          document.body.append(nova);
          const started = nova.play();
          // Every fourth goes while it is still loading.
          if (time % 4 < 3) await started.then(() => window.refresh(2));
          nova.remove();
          await started;
        }
      }, times);
    const remains = async () => {
      let alive;
      for (let attempt = 0; attempt < 100 && alive !== 0; attempt++) {
        await devtools.send("HeapProfiler.collectGarbage");
        alive = await tab.page.evaluate(async () => {
          await new Promise((resolve) => setTimeout(resolve, 50));
          return window.made.filter((made) => made.deref()).length;
        });
      }
      await devtools.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
      return { alive, nodes, jsEventListeners };
    };
    await churn(4);
    const before = await remains();
    await churn(100);
    assert.deepEqual(await remains(), { ...before, alive: 0 });
    assert.ok((await tab.page.evaluate(() => window.made.length)) >= 180);
  });
});

describe("as a guest with WebGL", () => {
  const { embed } = useSite({ webgl: true });

  test("eighteen all have a picture, and leave the page its own context", async () => {
    const own = `<script>window.own = document.createElement("canvas").getContext("webgl")</script>`;
    const gap = '<div style="grid-column: 1 / -1; height: 2000px"></div>';
    const markup = own + counter().repeat(17) + gap + counter();
    const tab = await embed(inGrid(markup), { files });
    await allRunning(tab);
    const hasWebgl = (nova) => nova.shadowRoot.querySelector("canvas").getContext("webgl") !== null;
    const consoles = await tab.console.all();
    const drawsWithWebgl = () => Promise.all(consoles.map((nova) => nova.evaluate(hasWebgl)));
    for (const nova of consoles.slice(0, -1)) {
      await nova.locator('canvas[width="120"]').waitFor();
      assert.ok((await nova.evaluate(coloursShown)) > 1);
    }
    await consoles.at(-1).evaluate((nova) => nova.scrollIntoView());
    await tab.until(`(${hasWebgl})(document.querySelector("div + nova-console"))`);
    assert.equal((await drawsWithWebgl()).filter(Boolean).length, 8);
    assert.equal(await tab.page.evaluate(() => window.own.isContextLost()), false);
  });
});
