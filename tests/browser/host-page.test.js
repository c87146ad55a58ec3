// The element among other people's styles and scripts.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { UP } from "./support/buttons.js";
import { HELLO, nextFrames, SHOW_PAD } from "./support/programs.js";
import { exported, openSaves, sees } from "./support/saves.js";
import { PHONE, useSite } from "./support/site.js";

const SNIPPET_STYLE = "display: block; aspect-ratio: 224 / 288; max-width: 448px";
const LAYOUTS = {
  "a flex row": `<div style="display: flex">@</div>`,
  "a centred flex box": `<div style="display: flex; flex-direction: column; align-items: center">@</div>`,
  "a centred grid": `<div style="display: grid; place-items: center">@</div>`,
  "a float": `<div style="float: left">@</div><br clear="all">`,
  "an inline block": `<div style="display: inline-block">@</div>`,
  "a table cell": `<table><tr><td>@</td></tr></table>`,
  "a dialog": `<dialog open>@</dialog>`,
};

describe("on somebody's page", () => {
  const { embed, run, play } = useSite();

  test("it has a natural size in any layout, and gives way on a narrow screen", async () => {
    const consoles = ["", SNIPPET_STYLE].map(
      (style) => `<nova-console game="arcade" controls style="${style}"></nova-console>`,
    );
    const markup = Object.values(LAYOUTS).flatMap((box) =>
      consoles.map((it) => box.replace("@", it)),
    );
    const tab = await embed(markup.join(""), { viewport: { width: 1000, height: 800 } });
    await tab.button("Play").first().waitFor();
    const boxes = () =>
      tab.console.evaluateAll((all) => all.map((it) => it.getBoundingClientRect()));
    const names = Object.keys(LAYOUTS).flatMap((name) => [name, `${name}, with the snippet`]);
    for (const [index, { width, height }] of (await boxes()).entries()) {
      assert.ok(
        Math.abs(width - 448) < 1 && height >= 576,
        `${names[index]}: ${width} by ${height}`,
      );
    }
    await tab.page.setViewportSize({ width: 360, height: 640 });
    for (const [index, { width, right }] of (await boxes()).entries()) {
      assert.ok(width > 280 && right <= 360, `${names[index]}: ${width}, up to ${right}`);
    }
  });

  test("a console that is scrolled away leaves the keys to the page", async () => {
    const tab = await run(HELLO);
    await tab.page.evaluate(() => (document.body.style.height = "5000px"));
    await tab.refresh();
    await tab.page.evaluate(() => scrollTo(0, 2000));
    await tab.until(() => document.activeElement === document.body);
    for (const key of ["ArrowDown", "Space"]) await tab.keyboard.press(key);
    await tab.until(() => scrollY > 2100);
    assert.equal(await tab.paused(), true);
  });

  test("the page's hotkeys are quiet while the console has the keys, except for Tab and shortcuts", async () => {
    const listen = () => {
      window.heard = [];
      for (const type of ["keydown", "keypress", "keyup"]) {
        document.addEventListener(type, ({ key }) => window.heard.push(key));
      }
    };
    const tab = await run(HELLO, { scripts: [listen] });
    const heard = () => tab.page.evaluate(() => [...new Set(window.heard.splice(0))]);
    for (const key of ["/", "s", "ArrowLeft", "Escape", "/", "Enter"])
      await tab.keyboard.press(key);
    assert.deepEqual(await heard(), []);
    for (const key of ["Control+k", "Tab"]) await tab.keyboard.press(key);
    assert.deepEqual(await heard(), ["Control", "k", "Tab"]);
  });

  for (const [library, from] of Object.entries({
    Prototype: (items) => [...items],
    MooTools: (item) => (Array.isArray(item) ? item : [item]),
  })) {
    test(`typing works where ${library} has replaced Array.from`, async () => {
      const tab = await embed(`<nova-console game="basic" autoplay></nova-console>`);
      await tab.running();
      await tab.call("focus");
      await tab.page.evaluate(`window.ownFrom = Array.from; Array.from = ${from}; 0`);
      await tab.keyboard.type("PRINT 6*7\n");
      await tab.page.evaluate("Array.from = window.ownFrom; 0");
      await tab.shows("42");
    });
  }

  test("the numpad's arrows steer", async () => {
    const tab = await run(SHOW_PAD);
    await tab.keyboard.down("Numpad8");
    assert.deepEqual(await nextFrames(tab), [UP]);
  });

  test("Saves says that an exported file holds what was typed", async () => {
    const tab = await run(HELLO, PHONE);
    await openSaves(tab);
    await exported(tab, "Export replay");
    await sees(tab, "holds whatever you typed");
  });

  test("as on an iPhone, Fullscreen fills the window, and sound ignores the silent switch", async () => {
    const beIphone = () => {
      Object.defineProperty(document, "fullscreenEnabled", { value: undefined });
      navigator.audioSession = { type: "auto" };
    };
    const tab = await embed(
      `<div style="width: 300px; overflow: hidden; translate: 9px"><nova-console game="nova" controls autoplay></nova-console></div>`,
      { ...PHONE, scripts: [beIphone] },
    );
    await tab.running();
    const [frame, place] = [tab.page.locator(".frame"), await tab.console.boundingBox()];
    await tab.choose("Fullscreen");
    assert.deepEqual(await frame.boundingBox(), { x: 0, y: 0, ...PHONE.viewport });
    assert.ok(Math.abs((await tab.console.boundingBox()).height - place.height) < 1);
    await tab.choose("Leave fullscreen");
    assert.deepEqual(await frame.boundingBox(), place);
    assert.equal(await tab.page.evaluate(() => navigator.audioSession.type), "playback");
  });

  test("after Share is closed, the next line is typed at the prompt", async () => {
    const tab = await play("?game=basic");
    await tab.enter("10 REM FIRST");
    await tab.button("Share").click();
    await tab.button("Close").click();
    await tab.until(() => document.activeElement.matches("nova-console"));
    await tab.enter("20 REM SECOND");
    assert.match(await tab.call("listing"), /SECOND/);
    assert.equal(await tab.page.locator("input[type=file][accept]").count(), 0);
  });

  test("a numbered program at the prompt can be stopped and restarted by finger", async () => {
    const tab = await embed(
      `<nova-console game="basic" controls autoplay><script type="text/basic">${HELLO}</script></nova-console>`,
      PHONE,
    );
    await tab.running();
    await tab.shows("HELLO");
    for (const name of ["Pause", "Stop"]) await tab.button(name).tap();
    await tab.shows("Break in line 20");
    for (const name of ["Pause", "Restart"]) await tab.button(name).tap();
    await tab.running();
    await tab.refresh(2);
    assert.deepEqual(await tab.rows(), ["HELLO"]);
  });
});
