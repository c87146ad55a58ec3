import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Panels } from "./support/panels.js";
import { useSite } from "./support/site.js";

const PROGRAM = `10 N=N+1:VSYNC\n${Array.from({ length: 40 }, (_, line) => `${20 + line} X=1\n`).join("")}90 GOTO 10`;

describe("the debugger by keyboard", () => {
  const { run } = useSite();

  test("Tab enters the panels, keys work every kind of control, and Tab leaves", async () => {
    const tab = await run(PROGRAM, { viewport: { width: 500, height: 640 } });
    const panels = new Panels(tab);
    const press = async (key, frames = 1) => {
      await tab.keyboard.press(key);
      await panels.settle(frames);
    };
    const cursor = async () => (await panels.labels("cursor"))[0];
    const reach = async (label, key) => {
      for (let presses = 0; presses < 50 && (await cursor()) !== label; presses++)
        await press(key, 2);
      await panels.settle(3);
      assert.equal(await cursor(), label);
      assert.ok((await panels.find(label)).inView);
    };
    const voice = () => tab.page.getByRole("group", { name: "Debugger panels" }).textContent();

    await tab.refresh(20, 15);
    await press("F2", 2);
    await press("Tab", 3);
    assert.match(await voice(), /^Actors, on\nThis program declares no actors/);

    await reach("Pause", "PageUp");
    await press("Enter", 3);
    assert.equal(await voice(), "Play, on");
    const frame = await panels.frame();
    await reach("Timeline", "ArrowDown");
    await press("ArrowLeft", 3);
    assert.equal(await panels.frame(), frame - 60);

    await reach("Program", "PageDown");
    await press("Space", 2);
    await reach("Find", "ArrowDown");
    await press("Enter", 3);
    await tab.keyboard.type("x");
    assert.ok((await panels.find("Find")).on);
    await press("Escape", 3);
    await reach("Line 24", "ArrowDown"); // out of view at first
    await press("Enter", 3);
    assert.equal(await voice(), "Line 24, on");

    await press("Tab");
    assert.equal(await cursor(), undefined);
  });
});
