import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { installGamepad } from "./support/in-page.js";
import { COUNTER, counts, openSaves, press, sees, storedBest } from "./support/saves.js";
import { useSite } from "./support/site.js";

const frameOf = async (tab) => (await counts(tab)).frame;
const showsSign = (tab) => tab.page.getByText("Rewinding").isVisible();

describe("rewind", () => {
  const { play, run } = useSite();

  test("goes back through a death, to just what was there, and play goes on", async () => {
    const tab = await play("?game=arcade&seed=1");
    await tab.refresh(5);
    await press(tab, "Enter");
    await tab.runUntil((nova) => nova.probes().values.phase === "play");
    await tab.runUntil((nova) => nova.probes().values.phase === "dying");
    const atDeath = await tab.call("probes");
    await tab.runUntil((nova) => nova.probes().values.phase === "ready");

    await tab.keyboard.down("Backspace");
    await tab.runUntil((nova, frame) => nova.probes().frame < frame - 30, atDeath.frame);
    assert.equal(await showsSign(tab), true);
    const { frame, values } = await tab.call("probes");
    assert.equal(values.phase, "play");
    await tab.keyboard.up("Backspace");
    await tab.refresh(atDeath.frame - frame);
    assert.equal(await showsSign(tab), false);
    assert.deepEqual(await tab.call("probes"), atDeath);
  });

  test("works by key, button and shoulder button, and bars the run from the high scores", async () => {
    const tab = await run(COUNTER, { scripts: [installGamepad] });
    await press(tab, "1");
    await tab.refresh(40, 15);
    await tab.button("Rewind").click();
    await sees(tab, "Hold to rewind");
    await press(tab, "Backspace");
    await press(tab, "1");
    assert.equal(await storedBest(tab), 2, "a tap and this program's Backspace cost nothing");

    const shoulder = (held) =>
      tab.page.evaluate((pressed) => (window.gamepad.buttons[4].pressed = pressed), held);
    await tab.refresh(40, 15);
    for (const [hold, release] of [
      [() => tab.keyboard.down("F7"), () => tab.keyboard.up("F7")],
      [() => tab.page.mouse.down(), () => tab.page.mouse.up()],
      [() => shoulder(true), () => shoulder(false)],
    ]) {
      await hold();
      await tab.refresh(12);
      const from = await frameOf(tab);
      await tab.refresh(5);
      assert.equal(await frameOf(tab), from - 10);
      await release();
      await tab.refresh(3);
      assert.equal(await frameOf(tab), from - 7);
    }
    await sees(tab, "sets no high score");
    await press(tab, "9");
    assert.equal((await counts(tab)).total, 11);
    assert.equal(await storedBest(tab), 2);
  });

  test("speaks of no high score in a program that keeps none", async () => {
    const tab = await run(COUNTER.replace("STOREMAX", "STORE"));
    const mentions = () =>
      tab.page
        .locator("nova-console")
        .getByText(/high score/)
        .filter({ visible: true })
        .count();
    await tab.refresh(40);
    await tab.keyboard.down("F7");
    await tab.refresh(5);
    await tab.keyboard.up("F7");
    await tab.refresh(2);
    assert.ok((await frameOf(tab)) < 40);
    assert.equal(await mentions(), 0, "after the rewind");
    await tab.keyboard.press("Escape");
    await sees(tab, "Paused");
    assert.equal(await mentions(), 0, "in the pause menu");
    await openSaves(tab);
    assert.equal(await mentions(), 0, "in Saves");
  });

  test("stops at the start of the run, and from a pause ends in a pause", async () => {
    const tab = await run(COUNTER);
    await tab.refresh(20);
    await tab.keyboard.press("Escape");
    await tab.keyboard.down("F7");
    await tab.refresh(30);
    assert.equal((await tab.call("probes")).frame, 0);
    await tab.keyboard.up("F7");
    await tab.refresh(3);
    assert.equal(await tab.paused(), true);
    await press(tab, "Escape");
    assert.ok((await frameOf(tab)) > 0);
  });
});
