import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { findGames, gatherSources } from "../../tools/site/catalogue.js";
import { editorData } from "../../tools/site/editor-data.js";
import { Editor, LAPTOP, valuesOf } from "./support/editor.js";
import { Panels } from "./support/panels.js";
import { importShell } from "../../tools/site/shell-module.js";
import { DIST, useSite } from "./support/site.js";

const actorsOf = async (tab) => (await tab.call("probes")).actors;
const squared = ([x0, y0], [x1, y1]) => (x1 - x0) ** 2 + (y1 - y0) ** 2;

/** Runs frames at once and undrawn, until `condition(actors, argument)` holds. Gives the actors. */
async function stepUntil(tab, condition, argument = null) {
  const actors = await tab.page.evaluate(`(() => {
    const nova = document.querySelector("nova-console");
    for (let frames = 0; frames < 3000; frames += 4) {
      const { actors } = nova.step(4);
      if ((${condition})(actors, ${JSON.stringify(argument)})) return actors;
    }
  })()`);
  assert.ok(actors, `Never reached ${condition}`);
  return actors;
}

async function nextDecision(tab, name) {
  const count = (await actorsOf(tab))[name].decision?.count;
  const isNew = (actors, [who, old]) => actors[who].decision?.count !== old;
  return (await stepUntil(tab, isNew, [name, count]))[name];
}

/** From Pac-Man to Pinky's target, once she has next made up her mind. */
async function pinkysLead(tab) {
  const [fromX, fromY, toX, toY] = (await nextDecision(tab, "pinky")).lines.ahead;
  return [toX - fromX, toY - fromY];
}

async function startLevel(tab) {
  await tab.call("step", 5);
  await tab.call("press", "start");
  await tab.call("step", 2);
  await tab.call("release");
  await tab.call("step", 300);
  assert.equal((await valuesOf(tab)).phase, "play");
}

async function startLesson(tab, lesson) {
  await tab.console.evaluate((nova, number) => ((nova.lesson = number), nova.ready), lesson);
  await tab.call("step", 5);
}

test("every experiment fits each game that is offered it, and can be taken back", async () => {
  const { hunksFor, patch } = await importShell("editor/experiments.ts");
  const basic = join(DIST, "basic");
  const { experiments } = editorData(basic);
  const counts = findGames(basic).map(({ file }) => {
    const files = new Map(Object.entries(gatherSources(basic, file)));
    const offered = experiments.filter((experiment) => hunksFor(experiment, files).length > 0);
    for (const experiment of offered) {
      const changed = patch(experiment, files, false);
      assert.ok(changed, `${experiment.title} does not fit ${file}`);
      const undone = patch(experiment, new Map([...files, ...changed]), true);
      assert.deepEqual(new Map([...files, ...undone]), files);
    }
    return offered.length;
  });
  assert.deepEqual(counts, [7, 7, 5, 3]);
});

describe("editing the ghosts", () => {
  const { play } = useSite();

  test("Pinky looks 8 tiles ahead from mid-level on, with the score kept", async () => {
    const tab = await play("?game=arcade&seed=1", LAPTOP);
    await startLevel(tab);
    await tab.call("step", 400);
    assert.deepEqual(await pinkysLead(tab), [-4, 0]);
    const before = await tab.call("probes");
    assert.ok(before.values.score > 0);

    const editor = await Editor.open(tab);
    await editor.replace("PINKY_LOOK_AHEAD = 4", "PINKY_LOOK_AHEAD = 8");
    await editor.says("Not applied yet");
    await editor.apply();
    assert.equal(await tab.paused(), false);
    assert.equal((await tab.call("probes")).frame, before.frame);
    assert.deepEqual(await pinkysLead(tab), [-8, 0]);
    assert.deepEqual(await valuesOf(tab), before.values);
    assert.deepEqual((await actorsOf(tab)).pinky.target, [-2, 26]);

    await editor.press("Revert");
    await editor.says("The original is running");
    assert.deepEqual(await pinkysLead(tab), [-4, 0]);
  });

  test("each of Arcade's five experiments on the ghosts does what it says", async () => {
    const tab = await play("?game=arcade&seed=1", LAPTOP);
    await startLevel(tab);
    const editor = await Editor.open(tab);
    await editor.press("Experiments");
    assert.equal(await editor.root.getByRole("article").count(), 7);
    await editor.press("Experiments");

    assert.equal((await actorsOf(tab)).clyde.state, "house");
    await editor.experiment("Empty the house at once");
    await editor.root.locator(".cm-changedLine", { hasText: "Release CLYDE" }).waitFor();
    await tab.call("step", 2);
    const { inky, clyde } = await actorsOf(tab);
    assert.deepEqual([inky.state, clyde.state], ["leaving", "leaving"]);

    await startLesson(tab, 2);
    await tab.call("press", "up");
    await stepUntil(tab, ({ pacman }) => pacman.dir === "up");
    assert.deepEqual(await pinkysLead(tab), [-4, -4]);
    await editor.experiment("Mend Pinky's overflow");
    assert.deepEqual(await pinkysLead(tab), [0, -4]);
    assert.equal((await actorsOf(tab)).pinky.rule, "Pinky aims 4 tiles ahead of Pac-Man.");
    await tab.call("release");

    await startLesson(tab, 4);
    await tab.call("step", 100);
    const { pacman } = await stepUntil(tab, ({ clyde }) => clyde.target[1] > 32);
    await editor.experiment("Make Clyde brave");
    await stepUntil(tab, ({ clyde, pacman }) => `${clyde.tile}` === `${pacman.tile}`);
    assert.deepEqual((await actorsOf(tab)).clyde.target, pacman.tile);

    await editor.experiment("Steer by Manhattan distance");
    const { tile, target, exits } = (await nextDecision(tab, "clyde")).decision;
    const steps = Math.abs(tile[0] - target[0]) + Math.abs(tile[1] - target[1]);
    await tab.call("step", 30);
    const further = (await nextDecision(tab, "clyde")).decision;
    const far = Math.abs(further.tile[0] - target[0]) + Math.abs(further.tile[1] - target[1]);
    assert.ok(far > 2);
    for (const score of Object.values(exits)) assert.equal(Math.abs(score - steps), 1);
    for (const score of Object.values(further.exits)) assert.equal(Math.abs(score - far), 1);

    await startLesson(tab, 1);
    await tab.call("step", 100);
    await editor.experiment("Write a personality of your own");
    assert.deepEqual((await nextDecision(tab, "blinky")).target, [27 - 6, 26]);
  });

  test("in the numbered game, a ghost leads to its rule, and experiments apply and come undone", async () => {
    const tab = await play("?game=nova&seed=1&debug", LAPTOP);
    await tab.call("step", 5);
    await tab.refresh(4);
    const panels = new Panels(tab);
    const links = (await panels.labels("control")).filter((label) => /^Edit /.test(label));
    assert.equal(links.length, 4);
    await panels.press(links[1]);
    const editor = await Editor.of(tab);
    assert.match(await editor.activeLine.textContent(), /^4780 REM Pinky/);

    await editor.press("Experiments");
    const titles = await editor.root.getByRole("heading").allTextContents();
    assert.equal(titles.length, 3);
    await editor.press(`Try it: ${titles[0]}`);
    await editor.says("Your code is running");
    await editor.experiment(titles[0], "Undo");
    await editor.says("The original is running");
    await editor.press(`Try it: ${titles[1]}`);
    await editor.experiment(titles[2]);
    await editor.says("Your code is running");
  });

  test("the steps of Write your own ghost make a sentry", async () => {
    const page = readFileSync(
      new URL("../../docs/make/write-your-own-ghost.md", import.meta.url),
      "utf8",
    );
    const steps = page.split(/^## /m);
    const tab = await play(`${/`(\?game=.*?)`/.exec(steps[1])[1]}&seed=1`, LAPTOP);
    const panels = new Panels(tab);
    await tab.call("step", 400);
    await panels.settle();
    await panels.press("Edit Clyde's rule");
    const editor = await Editor.of(tab);
    assert.match(await editor.activeLine.textContent(), /CASE CLYDE/);
    const [line, room] = await Promise.all(
      [editor.activeLine, editor.root.locator(".editor-code")].map((part) => part.boundingBox()),
    );
    assert.ok(line.y < room.y + room.height / 2, "his rule is in view below that line");
    await panels.reveal("Timers"); // by the wheel, with the focus in the code
    await panels.reveal("End lesson");
    const { pacman } = await actorsOf(tab);
    const { score } = await valuesOf(tab);

    const type = (step) => editor.follow(steps[step]);

    await type(2);
    await editor.apply();
    assert.deepEqual((await actorsOf(tab)).clyde.circles.shyness, [...pacman.tile, 5]);
    assert.equal((await valuesOf(tab)).score, score);

    const ENERGIZER = [1, 26];
    await type(3);
    await editor.apply();
    const isClose = ({ clyde }, [x, y]) => Math.hypot(clyde.tile[0] - x, clyde.tile[1] - y) < 4;
    assert.deepEqual((await stepUntil(tab, isClose, pacman.tile)).clyde.target, ENERGIZER);

    const frame = await panels.frame();
    await type(4);
    await editor.press("Apply and replay");
    await tab.until((end) => document.querySelector("nova-console").probes().frame < end, frame);
    assert.equal(await panels.frame(), frame - 300);
    await stepUntil(tab, ({ clyde, pacman }) => `${clyde.target}` === `${pacman.tile}`);
    assert.ok((await panels.frame()) <= frame, "he pounces in the moment that he let pass");
    await tab.call("step", 300);
    await editor.says("Your recorded moves end here");
    assert.equal(await panels.frame(), frame);

    await type(5);
    await editor.apply();
    await editor.openFile(/`(\S+\.bas)`/.exec(steps[6])[1]);
    await type(6);
    await editor.apply();
    const { clyde } = await stepUntil(tab, ({ clyde }) => clyde.grudge > 0 && clyde.grudge < 20);
    assert.ok(squared(clyde.tile, pacman.tile) >= 16, "he has left the circle");
    assert.deepEqual(clyde.target, pacman.tile);
    await panels.settle();
    await panels.assertShows("Clyde guards the nearest energizer, and holds a grudge.");

    await panels.press("End lesson");
    await tab.running();
    // By key, since a game that is stepped sets no record.
    await tab.call("focus");
    await tab.refresh(5);
    await tab.keyboard.press("Enter");
    await tab.runUntil((nova) => nova.probes().values.score > 0);
    assert.match((await actorsOf(tab)).clyde.rule, /holds a grudge/);
    await tab.until(() => localStorage["nova-console/1/numbers/game%3Aarcade%20edited/highScore"]);
  });
});
