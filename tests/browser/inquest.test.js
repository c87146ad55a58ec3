import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertNoViolation } from "./support/axe.js";
import { installAudioTap } from "./support/in-page.js";
import { Panels } from "./support/panels.js";
import { press } from "./support/saves.js";
import { PHONE, useSite } from "./support/site.js";

const QUESTION = "Why did I die?";

const probesOf = (tab) => tab.call("probes");
const answerOf = (tab) => tab.page.getByRole("dialog", { name: /^Caught by/ });
const reach = (tab, phase) =>
  tab.runUntil((nova, wanted) => nova.probes().values.phase === wanted, phase, 9000);

async function awaitAnswer(tab) {
  for (let refreshes = 0; refreshes < 500 && !(await answerOf(tab).isVisible()); refreshes++) {
    await tab.refresh();
  }
  assert.equal(await answerOf(tab).isVisible(), true);
}

describe("Why did I die?", () => {
  const { play } = useSite();

  test("answers from the pause menu, shows the escape, and gives the game back", async () => {
    const tab = await play("?game=arcade&seed=1", { scripts: [installAudioTap] });
    await tab.refresh(5);
    await press(tab, "Enter");
    await reach(tab, "dying");
    await press(tab, "Escape");
    const before = await probesOf(tab);
    await tab.button(QUESTION).click();
    await awaitAnswer(tab);
    const { reason } = before.actors[before.values.caughtBy];
    assert.ok((await answerOf(tab).innerText()).includes(`${reason}\nYour last chance was`));
    assert.match(await tab.page.locator(".way-out").getAttribute("d"), /^M\d+,\d+L/);
    await assertNoViolation(tab, "the answer");

    const canvas = tab.page.locator("nova-console canvas");
    const still = await canvas.screenshot();
    await tab.until(() => window.audioTap?.peak() < 0.001);
    await tab.button("Watch the escape").click();
    await tab.until(() => {
      window.refresh();
      return window.audioTap.peak() > 0.02;
    });
    await tab.refresh(10);
    assert.notDeepEqual(await canvas.screenshot(), still);

    await tab.button("Back to the game").click();
    assert.deepEqual(await probesOf(tab), before);
    assert.equal(await tab.page.locator(".way-out").count(), 0);
    assert.equal(await tab.page.getByText("This game sets no high score").isVisible(), true);
  });

  test("is offered to a finger after a game over, and a try waits for a swipe", async () => {
    const tab = await play("?game=nova&seed=1", PHONE);
    await tab.refresh(30);
    await tab.page.locator("nova-console .screen").tap();
    await tab.refresh(5);
    await reach(tab, "over");
    await tab.page.getByRole("button", { name: QUESTION }).tap();
    const before = await probesOf(tab);
    await awaitAnswer(tab);
    await tab.button("Try it from here").tap();
    await tab.refresh(20);
    const waiting = await probesOf(tab);
    assert.equal(waiting.values.phase, "play");
    await tab.refresh(20);
    assert.equal((await probesOf(tab)).frame, waiting.frame);
    assert.equal(await tab.page.getByText(/^Press or swipe \w+ to go on$/).isVisible(), true);

    await tab.stroke([0, -30], [0, -60]);
    await tab.refresh(2);
    assert.ok((await probesOf(tab)).frame > waiting.frame);
    await press(tab, "Escape");
    await tab.button("Undo my try").tap();
    assert.deepEqual(await probesOf(tab), before);
  });

  test("is in the debugger, which comes back afterwards", async () => {
    const tab = await play("?game=dash&seed=1");
    await tab.refresh(5);
    await press(tab, "Enter");
    await reach(tab, "dying");
    const panels = new Panels(tab);
    await press(tab, "F2");
    await tab.refresh(3);
    await panels.press(QUESTION);
    await awaitAnswer(tab);
    await tab.button("Try it from here").click();
    await tab.refresh(5);
    assert.equal((await probesOf(tab)).values.phase, "play");
    await panels.press("Frame back");
  });
});
