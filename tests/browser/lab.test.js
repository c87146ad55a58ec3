import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { csvParse } from "d3-dsv";
import { assertNoViolation } from "./support/axe.js";
import { Editor, LAPTOP, withArcade } from "./support/editor.js";
import { exported } from "./support/saves.js";
import { useSite } from "./support/site.js";

const FOLDER = "tests/lab/corridor";
const read = (path) => readFileSync(`${FOLDER}/${path}`, "utf8");
/** A game of a few frames, to stand in for Arcade. */
const CORRIDOR = { "arcade.bas": read("game.bas"), "bots/plain.bas": read("bots/plain.bas") };

function resultsOfCommand(...args) {
  const command = ["lab", ...args, "--json=/dev/stdout"];
  return JSON.parse(execFileSync("build/native/nova", command, { encoding: "utf8" }));
}

async function run(tab, games) {
  await tab.page.getByRole("spinbutton", { name: "Games" }).fill(`${games}`);
  await tab.keyboard.press("Enter");
}

const verdictOf = (tab) => tab.page.locator(".lab-verdict").textContent();
const rowsOf = async (tab) =>
  csvParse((await exported(tab, "Export CSV")).buffer.toString().trim());

describe("the Lab", () => {
  const { play, visit } = useSite();

  test("measures Arcade as nova lab does, and shows a game beside the player's own", async () => {
    const tab = await play("?game=arcade", { viewport: { width: 360, height: 700 } });
    await tab.refresh(10);
    const own = await tab.call("probes");
    await tab.button("Lab").press("Enter");
    await run(tab, 2);
    const { games } = resultsOfCommand("basic/arcade.bas", "--games=2");
    assert.deepEqual(
      (await rowsOf(tab)).map(({ score, frames }) => [+score, +frames]),
      games.map(({ score, frames }) => [score, frames]),
    );
    assert.equal(await tab.page.locator("#lab svg[role=img]").count(), 4);
    const overflow = await tab.page.locator(".lab-page").evaluate((it) => it.scrollWidth - 360);
    assert.ok(overflow <= 0, `${overflow} pixels too wide`);
    await assertNoViolation(tab, "the results");

    const opener = tab.page.getByRole("button", { name: /^Watch seed 2 / });
    await opener.press("Enter");
    await tab.button("Death 1").press("Enter");
    const [{ frame, caughtBy }] = games[1].deaths;
    const watched = tab.page.locator("#lab nova-console[debug]");
    await tab.until(
      (at) => document.querySelector("#lab nova-console").probes()?.frame === at,
      frame - 120,
    );
    const { values } = await watched.evaluate((nova) => nova.step(120));
    assert.deepEqual([values.phase, values.caughtBy], ["dying", caughtBy]);
    await assertNoViolation(tab, "a watched game");

    await tab.button("Back to the results").press("Enter");
    assert.ok(await opener.evaluate((button) => button === document.activeElement));
    await tab.keyboard.press("Escape");
    await tab.until(() => location.search === "?game=arcade");
    assert.deepEqual(await tab.call("probes"), own);
  });

  test("compares the editor's game with the original, and then its bot", async () => {
    const tab = await play("?game=arcade", { ...LAPTOP, ...withArcade(CORRIDOR) });
    const editor = await Editor.open(tab);
    await editor.replace("score + 10", "score + 25");
    await tab.button("Lab").click();
    await run(tab, 30);
    assert.match(await verdictOf(tab), /^your game scored .* more than the original .* than noise/);

    await tab.button("Close").click();
    await editor.replace("score + 25", "score + 10");
    await editor.openFile("bots/plain.bas");
    await editor.replace("turns MOD 2", "3 + 0 / (turns - 3)");
    await tab.button("Lab").click();
    await run(tab, 4);
    await tab.page.getByText("This error ended 4 games of your bot").waitFor();
    assert.match(await tab.page.locator(".lab-results .lab-fault").textContent(), /line 2 of bots/);
    const rows = await rowsOf(tab);
    assert.deepEqual([rows[0].version, rows[0].ended, rows[0].score], ["your bot", "error", "20"]);
    assert.deepEqual([rows[4].version, rows[4].ended], ["plain", "over"]);
  });

  test("has its choices and results after a reload, and says when the code has changed", async () => {
    const tab = await play("?game=arcade", { ...LAPTOP, ...withArcade(CORRIDOR) });
    const editor = await Editor.open(tab);
    await editor.replace("score + 10", "score + 25");
    await tab.button("Lab").click();
    const against = tab.page.getByRole("group", { name: "Against" }).getByLabel("Game");
    await against.selectOption("nothing");
    await run(tab, 3);
    const rows = await rowsOf(tab);

    await tab.page.reload();
    const status = tab.page.locator(".lab-progress");
    await status.getByText(/^Results of 3 games, from [^.]*\.$/).waitFor();
    assert.deepEqual(await rowsOf(tab), rows);
    assert.equal(await tab.page.getByRole("spinbutton", { name: "Games" }).inputValue(), "3");
    assert.equal(await against.inputValue(), "nothing");

    await tab.button("Close").click();
    await editor.replace("score + 25", "score + 99");
    await tab.button("Lab").click();
    await status.getByText("The code has changed since then.").waitFor();
    await tab.page.getByRole("button", { name: /^Watch seed 1 / }).click();
    await tab.until(() => document.querySelector("#lab nova-console")?.paused === false);
    const watched = tab.page.locator("#lab nova-console");
    const { values } = await watched.evaluate((nova, frames) => nova.step(frames), +rows[0].frames);
    assert.equal(values.score, +rows[0].score);

    const other = await visit("?game=dash&lab");
    await other.button("Run").waitFor();
    assert.equal(await other.page.locator(".lab-verdict").count(), 0);
  });

  test("keeps what has finished when it is stopped, and a ghost's name stays text", async () => {
    const slow = CORRIDOR["arcade.bas"]
      .replace("  INC turns\n", "  INC turns\n  FOR wolf = 1 TO 50000: NEXT\n")
      .replace("wolf AS wolves", '"=<b>1</b>"');
    const tab = await visit("?game=arcade&lab", withArcade({ ...CORRIDOR, "arcade.bas": slow }));
    await run(tab, 10_000);
    await tab.until(() => document.querySelector("#lab progress").value >= 3);
    await tab.keyboard.press("Enter");
    const rows = await rowsOf(tab);
    assert.ok(rows.length >= 3 && rows.length < 10_000, `${rows.length} games`);
    assert.match(await tab.page.locator("#lab").getByRole("status").textContent(), /stopped after/);
    assert.equal(rows[0].caughtBy, "'=<b>1</b> =<b>1</b>");
    await tab.page.locator("#lab svg text", { hasText: "=<b>1</b>" }).waitFor();
  });

  test("says why a program cannot be measured, or the Lab cannot be had", async () => {
    let isCutOff = true;
    const files = { "lab.js*": (route) => (isCutOff ? route.abort() : route.continue()) };
    const tab = await play("?game=basic", { files });
    await tab.button("Lab").click();
    await tab.page.getByRole("dialog", { name: "The Lab could not be fetched" }).waitFor();
    await tab.button("Close").click();
    isCutOff = false;
    await tab.button("Lab").click();
    await tab.page.getByRole("alert").getByText("no probe called values.autoplay").waitFor();
  });
});
