import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { Editor, LAPTOP, valuesOf } from "./support/editor.js";
import { Panels } from "./support/panels.js";
import { useSite } from "./support/site.js";

/** Runs frames at once and undrawn, until `condition(probes)` holds. Gives the probes. */
async function stepUntil(tab, condition) {
  const probes = await tab.page.evaluate(`(() => {
    const nova = document.querySelector("nova-console");
    for (let frames = 0; frames < 9000; frames += 8) {
      const probes = nova.step(8);
      if ((${condition})(probes)) return probes;
    }
  })()`);
  assert.ok(probes, `Never reached ${condition}`);
  return probes;
}

/** Opens Practice, goes down past the ghosts to Autoplay, turns that on, and starts. */
async function startAutoplay(tab) {
  await tab.call("step", 5);
  for (const button of ["up", ...Array(7).fill("down"), "right", "start"]) {
    await tab.call("press", button);
    await tab.call("step", 2);
    await tab.call("release");
    await tab.call("step", 2);
  }
  await stepUntil(tab, ({ values }) => values.autoplay === 1 && values.score > 0);
}

describe("writing a bot", () => {
  const { play } = useSite();

  test("the steps of Write a bot make a hunter, under a running game", async () => {
    const page = readFileSync(new URL("../../docs/make/write-a-bot.md", import.meta.url), "utf8");
    const steps = page.split(/^## /m);
    const tab = await play(`${/`(\?game=.*?)`/.exec(steps[1])[1]}&seed=1`, LAPTOP);
    await startAutoplay(tab);
    const editor = await Editor.open(tab);
    assert.equal(await editor.files.inputValue(), "bots/demo.bas");
    const panels = new Panels(tab);
    await panels.settle();
    const marks = await panels.labels("mark");
    assert.ok(marks.includes("pacman target") && marks.includes("pacman route"), `${marks}`);

    const before = await valuesOf(tab);
    await editor.openFile("arcade.bas");
    await editor.follow(steps[2]);
    await editor.apply();
    await editor.openFile("bots/greedy.bas");
    for (const step of steps.slice(3, 6)) {
      await editor.follow(step);
      await editor.apply();
    }
    assert.deepEqual(await valuesOf(tab), before);

    await stepUntil(tab, ({ actors: { pacman, ...ghosts } }) =>
      Object.values(ghosts).some(
        ({ state, tile }) =>
          state === "frightened" && `${tile}` === `${pacman.target}` && pacman.route.length > 20,
      ),
    );
    await stepUntil(tab, ({ actors, timers }) => {
      return timers.fruit.active && ["13,20", "14,20"].includes(`${actors.pacman.target}`);
    });

    await tab.button("Lab").click();
    await tab.page.getByRole("spinbutton", { name: "Games" }).fill("2");
    await tab.keyboard.press("Enter");
    assert.match(await tab.page.locator(".lab-verdict").textContent(), /your bot.*greedy/i);
    await tab.keyboard.press("Escape");

    await editor.replace("  StartSearch", "  IF TRUE THEN RETURN 7");
    await editor.apply();
    await tab.call("step", 100);
    await editor.says("BotWay returned 7");
    assert.match(await editor.activeLine.textContent(), /FUNCTION BotWay/);
  });

  test("a spare bot can be read without a change, tried, kept over a reload and undone", async () => {
    const tab = await play("?game=dash&seed=1", LAPTOP);
    await startAutoplay(tab);
    let editor = await Editor.open(tab);
    await editor.openFile("bots/expert.bas");
    await editor.says("The expert knows");
    await editor.says("The original is running");

    await editor.experiment("Watch the expert bot");
    await editor.says("Your code is running");
    await stepUntil(tab, ({ values }) => values.level === 2);
    await tab.page.reload();
    editor = await Editor.of(tab);
    await editor.says("Your code is running");
    await editor.experiment("Watch the expert bot", "Undo");
    await editor.says("The original is running");
  });
});
