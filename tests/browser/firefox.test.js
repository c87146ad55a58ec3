import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { launch } from "puppeteer-core";
import { findBrowser } from "./support/browsers.js";
import { CORS, useHost } from "./support/embeds.js";

const USUAL_NAMES = ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"];
const PATIENCE = 120_000;

describe("in Firefox", () => {
  const other = useHost({ headers: CORS });
  const host = useHost({ other });

  test("an embed plays by keyboard, pauses, steps and saves, and the play page runs", async (t) => {
    const executablePath = findBrowser("Firefox", process.env.NOVA_FIREFOX, USUAL_NAMES);
    const browser = await launch({ browser: "firefox", executablePath, timeout: PATIENCE });
    t.after(() => browser.close());
    // In the first tab, the address bar has the focus, and no emulated click takes it away.
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const until = async (condition) =>
      page.waitForFunction(condition, { polling: 50 }, await page.$("nova-console"));
    const onConsole = (use) => page.$eval("nova-console", use);

    await page.setViewport({ width: 400, height: 560 });
    await page.goto(host.page("other-origin.html"));
    await until((nova) => nova.shadowRoot?.querySelector(".cover button"));
    await page.click("nova-console");
    await until((nova) => nova.probes()?.frame > 5);
    await page.keyboard.press("Enter");
    await until((nova) => nova.probes().values.phase === "ready");
    await onConsole((nova) => {
      while (nova.step().values.phase === "ready");
      return nova.play();
    });
    await until((nova) => nova.probes().values.score > 0);
    await page.keyboard.down("ArrowRight");
    await until((nova) => nova.probes().actors.pacman.dir === "right");
    await page.keyboard.up("ArrowRight");
    await page.keyboard.press("Escape");
    await until((nova) => nova.paused);

    const result = await onConsole(async (nova) => {
      const save = nova.saveState();
      const ahead = JSON.stringify(nova.step(30));
      await nova.loadState(save);
      const repeats = JSON.stringify(nova.step(30)) === ahead;
      const copy = new OffscreenCanvas(100, 100).getContext("2d");
      copy.drawImage(nova.shadowRoot.querySelector("canvas"), 0, 0, 100, 100);
      const colours = new Set(new Uint32Array(copy.getImageData(0, 0, 100, 100).data.buffer));
      const { width } = await createImageBitmap(await nova.screenshot());
      return { repeats, hasPicture: colours.size > 3, width };
    });
    assert.deepEqual(result, { repeats: true, hasPicture: true, width: 224 });

    await page.goto(`${host.hosting.address}?game=nova&debug`);
    await until((nova) => nova.probes?.()?.values.phase === "title");
    assert.deepEqual(errors, []);
  });
});
