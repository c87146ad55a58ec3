import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { valuesOf } from "./support/editor.js";
import { PHONE, useSite } from "./support/site.js";

function setDate() {
  Date.now = () => Date.parse("2027-01-31T23:30:00Z");
}

describe("Labyrinth", () => {
  const { play } = useSite();

  async function tapAt(tab, down) {
    const { x, y, width, height } = await tab.page.locator(".overlay").boundingBox();
    await tab.page.touchscreen.tap(x + width / 2, y + down * height);
  }

  const ways = {
    key: [{}, (tab) => tab.keyboard.press("ArrowLeft"), (tab) => tab.keyboard.press("Enter")],
    finger: [PHONE, (tab) => tapAt(tab, 206 / 288), (tab) => tapAt(tab, 0.4)],
  };
  for (const [way, [options, chooseToday, start]] of Object.entries(ways)) {
    test(`starts the maze of the day by ${way}`, async () => {
      const tab = await play("?game=labyrinth", { ...options, scripts: [setDate] });
      await tab.refresh(10);
      assert.match((await valuesOf(tab)).maze, /^\d+\/1$/);
      await chooseToday(tab);
      await tab.refresh(10);
      await start(tab);
      await tab.runUntil((nova) => nova.probes().values.phase === "play");
      assert.equal((await valuesOf(tab)).maze, "2027-01-31/1");
    });
  }
});
