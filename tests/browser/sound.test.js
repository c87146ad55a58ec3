import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { installAudioTap } from "./support/in-page.js";
import { MISHAPS } from "./support/mishaps.js";
import { useSite } from "./support/site.js";

// The note starts before any key is pressed, so the synthesiser has to pick it up from the registers.
const LONG_A = "10 INSTRUMENT 0,16,0,0,15,0:SOUND 69,255,0\n20 FOR I=1 TO 240:VSYNC:NEXT:GOTO 10";

/** In seconds: the longest lead and backlog that the queue allows itself on a busy machine. */
const LONGEST_DELAY = 0.18;

/** The tap exists only once the worklet has loaded, which may be after the program has started. */
const loud = (tab) => tab.until(() => window.audioTap?.peak() > 0.02);
const silent = (tab) => tab.until(() => window.audioTap.peak() === 0);

describe("sound", () => {
  const { run } = useSite();
  const options = {
    realTime: true,
    scripts: [installAudioTap],
    viewport: { width: 340, height: 300 },
  };

  test("starts at the first key, at the right pitch, and stops for mute and pause", async () => {
    const tab = await run(LONG_A, options);
    await tab.until(() => window.audioTap);
    await tab.keyboard.press("x");
    await loud(tab);
    await tab.until(() => Math.abs(window.audioTap.loudestHertz() - 440) < 6);

    await tab.button("Mute").click();
    await silent(tab);
    await tab.button("Unmute").click();
    await loud(tab);

    // In the menu, and then in the debugger, a pause lets go of the sound device.
    for (let round = 0; round < 2; round++) {
      await tab.keyboard.press("Escape");
      await tab.until(() => window.audioTap.context.state === "suspended");
      await tab.keyboard.press("Escape");
      await tab.until(() => window.audioTap.context.state === "running");
      await loud(tab);
      await tab.keyboard.press("F2");
    }
  });

  test("follows the volume, and is an octave lower in slow motion", async () => {
    const tab = await run(LONG_A, options);
    await tab.keyboard.press("x");
    await loud(tab);
    await tab.keyboard.press("F4");
    await tab.until(() => Math.abs(window.audioTap.loudestHertz() - 220) < 6);
    const full = await tab.page.evaluate(() => window.audioTap.peak());

    await tab.choose("Settings");
    await tab.page.getByRole("slider").fill("50");
    await tab.button("Close").click();
    await silent(tab);
    await tab.button("Resume").click();
    await tab.until((most) => Math.abs(window.audioTap.peak() / most - 0.25) < 0.08, full);
  });

  test("comes back by itself after each kind of mishap, with no backlog", async () => {
    const tab = await run(LONG_A, options);
    await tab.keyboard.press("x");
    await loud(tab);
    for (const [name, mishap] of Object.entries(MISHAPS)) {
      await mishap(tab);
      await loud(tab);
      const { delay } = await tab.page.evaluate(() => window.audioTap.report());
      assert.ok(delay <= LONGEST_DELAY, `${name}: ${delay} s`);
    }
  });

  test("a key pressed before the worklet has loaded still starts the sound", async () => {
    const holdWorklet = () => {
      const { addModule } = AudioWorklet.prototype;
      const released = new Promise((resolve) => (window.releaseWorklet = resolve));
      AudioWorklet.prototype.addModule = function (address) {
        return released.then(() => addModule.call(this, address));
      };
    };
    const tab = await run(LONG_A, { ...options, scripts: [installAudioTap, holdWorklet] });
    await tab.keyboard.press("x");
    await tab.page.evaluate(() => window.releaseWorklet());
    await loud(tab);
  });

  test("a missing worklet is explained, and the game plays on", async () => {
    const breakWorklet = () =>
      (AudioWorklet.prototype.addModule = () => Promise.reject(new Error("404")));
    const tab = await run('10 PRINT "PLAYING":VSYNC:GOTO 10', { scripts: [breakWorklet] });
    assert.match(await tab.page.getByRole("alert").textContent(), /There is no sound/);
    await tab.shows("PLAYING");
  });
});
