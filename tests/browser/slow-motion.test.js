import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { LEFT } from "./support/buttons.js";
import { COUNT_FRAMES, nextFrames, SHOW_PAD } from "./support/programs.js";
import { PHONE, useSite } from "./support/site.js";

describe("slow motion", () => {
  const { run } = useSite();

  test("halves the speed by its button, its key or the menu, until a restart", async () => {
    const tab = await run(COUNT_FRAMES, PHONE);
    const button = tab.page.locator("dialog.more button", { hasText: "Slow motion" });
    const speed = async () => {
      const numbers = await nextFrames(tab, 11);
      return [numbers[10] - numbers[0], await button.getAttribute("aria-pressed")];
    };
    const choose = async (name) => {
      await tab.button("Pause").tap();
      await tab.page.getByRole("dialog").getByRole("button", { name }).tap();
      await tab.running();
    };
    assert.deepEqual(await speed(), [10, "false"]);
    await tab.choose("Slow motion");
    assert.deepEqual(await speed(), [5, "true"]);
    await choose("Full speed");
    assert.deepEqual(await speed(), [10, "false"]);
    await tab.keyboard.press("F4");
    assert.deepEqual(await speed(), [5, "true"]);
    await choose("Restart");
    assert.deepEqual(await speed(), [10, "false"]);
  });

  test("loses no press that falls between two frames", async () => {
    const tab = await run(SHOW_PAD);
    await tab.refresh();
    await tab.keyboard.press("F4");
    await tab.keyboard.press("ArrowLeft");
    assert.deepEqual(await nextFrames(tab, 4), [0, LEFT, LEFT, 0]);
  });

  test("bars the game from the high scores, and says so", async () => {
    const tab = await run('10 F=F+1:STOREMAX "best",F:VSYNC:GOTO 10');
    const best = () =>
      tab.page.evaluate(() => {
        const key = Object.keys(localStorage).find((name) => name.endsWith("/best"));
        return JSON.parse(localStorage[key]).value;
      });
    await tab.refresh(3);
    for (let presses = 0; presses < 2; presses++) await tab.keyboard.press("F4");
    await tab.refresh(2);
    assert.equal(await best(), 5, "no frame has run slowly yet");

    await tab.keyboard.press("F4");
    await tab.refresh(4);
    await tab.page.getByText("This game sets no high score.").waitFor();
    await tab.keyboard.press("F4");
    await tab.refresh(4);
    assert.equal(await best(), 5);
  });
});
