// A browser drops a click whose button is replaced between its press and its release.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Editor, LAPTOP, WALKER, withArcade } from "./support/editor.js";
import { makeMaze, MAZE_COLUMNS } from "./support/painter.js";
import { COUNTER, openSaves, sees } from "./support/saves.js";
import { useSite } from "./support/site.js";

/** Holds the mouse down on `button` for as long as `meanwhile` takes, and follows it if it moves. */
async function pressSlowly(button, meanwhile) {
  const { mouse } = button.page();
  await button.hover();
  await mouse.down();
  await meanwhile();
  await button.hover();
  await mouse.up();
}

describe("a press still counts if, before its release,", () => {
  const { play, run, visit } = useSite();

  test("storage answers the Saves dialog", async () => {
    const tab = await run(COUNTER);
    await openSaves(tab);
    await pressSlowly(tab.button("Save: Slot 1"), async () => {
      await tab.keyboard.press("F8");
      await sees(tab, "Quick save now holds this game");
    });
    await sees(tab, "Slot 1 now holds this game");
  });

  test("the editor repeats a message", async () => {
    const tab = await play("?game=arcade", { ...LAPTOP, ...withArcade(WALKER) });
    const editor = await Editor.open(tab);
    await editor.append("' First");
    await editor.press("Revert");
    await pressSlowly(tab.button("Undo revert"), () => editor.append("' Second"));
    await editor.code.getByText("' First").waitFor();
  });

  test("the painter gives a new verdict", async () => {
    const tab = await visit("?choose", LAPTOP);
    const painter = await makeMaze(tab);
    await painter.take("wall");
    for (const column of [3, 5]) await painter.click([column, 1], MAZE_COLUMNS);
    await painter.says("Row 2, column 5");
    const verdict = painter.root.locator(".painter-verdict");
    await verdict.evaluate((element) => (element.animate = () => (window.isStressed = true)));
    await pressSlowly(verdict.getByRole("button", { name: "Show" }), async () => {
      await painter.easel.focus();
      for (let step = 0; step < 4; step++) await tab.keyboard.press("ArrowLeft");
      await tab.keyboard.press("Space");
      await painter.says("Row 2, column 3");
    });
    assert.equal(await tab.page.evaluate(() => window.isStressed), true);
  });
});
