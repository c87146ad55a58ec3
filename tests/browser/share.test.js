import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, test } from "node:test";
import { assertNoViolation } from "./support/axe.js";
import { Editor, LAPTOP, WALKER, withArcade } from "./support/editor.js";
import { linkTo } from "./support/links.js";
import { COUNTER, counts, press, sees, withStore } from "./support/saves.js";
import * as sharing from "./support/sharing.js";
import { storedPrograms } from "./support/shelf.js";
import { useSite } from "./support/site.js";

const { HOSTILE, makePinkyFarSighted, pinkysLookAhead, shareDialog, shareLink } = sharing;

const FIXTURE = await readFile(new URL("fixtures/first-release.link", import.meta.url), "utf8");

const editionsFetched = (tab) => tab.requests.filter((path) => path.startsWith("editions/"));
/** As pasting into the address bar does, with no new page. */
const pasteLink = (tab, fragment) => tab.page.evaluate((hash) => (location.hash = hash), fragment);

async function allStored(tab) {
  const local = await tab.page.evaluate(() => Object.entries(localStorage));
  const keys = await withStore(tab, (store) => store.getAllKeys());
  const saves = await withStore(tab, (store) => store.getAll());
  return new Map([
    ...local,
    ...keys.map((key, index) => [key.join("/"), saves[index]]),
    ...(await storedPrograms(tab)).map((entry) => [`programs/${entry.from}`, entry]),
  ]);
}

describe("a link", () => {
  const { play, visit, changeProfile } = useSite();

  test("takes an edited rule to a fresh profile, in a chat message's length", async () => {
    const tab = await play("?game=arcade", {
      ...LAPTOP,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await makePinkyFarSighted(tab);
    assert.deepEqual(editionsFetched(tab), []);
    const link = await shareLink(tab);
    await sees(tab, "short enough for a chat message");
    await tab.button("Copy link").click();
    await sees(tab, "Copied");
    assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), link);

    await changeProfile();
    const friend = await play(link);
    assert.equal(await friend.page.title(), "Arcade Pac-Man, edited · Nova Console");
    assert.equal(await pinkysLookAhead(friend), 8);
    await assertNoViolation(friend, "a link's program");
    assert.equal(await shareLink(friend), link);
    await assertNoViolation(friend, "the dialog");
  });

  test("of the first release plays the same, although the games have changed", async () => {
    const today = JSON.stringify({ "arcade.bas": 'PRINT "A later Arcade"' });
    const tab = await play(FIXTURE.trim(), { files: { "games/arcade.json": today } });
    await sees(tab, "Far-sighted Pinky");
    assert.equal(await pinkysLookAhead(tab), 8);
    assert.deepEqual(editionsFetched(tab), ["editions/1.bin"]);
  });

  test("carries what was typed at the prompt, with its speed", async () => {
    const tab = await play("?game=basic&speed=original", LAPTOP);
    await tab.shows("Ready");
    await tab.button("Share").click();
    await sees(tab, "There is no program to share yet");
    await tab.button("Close").click();
    await tab.call("focus");
    await tab.enter("10 PRINT 6*7");
    const friend = await play(await shareLink(tab));
    await friend.shows("42");
    assert.equal(await friend.call("listing"), await tab.call("listing"));
    assert.equal(await friend.console.getAttribute("speed"), "original");
    assert.deepEqual(editionsFetched(friend), []);
  });

  test("leaves alone every draft, autosave and number, even of a game that it mimics", async () => {
    const storing = (score) =>
      `10 PRINT "BEST";RECALL("HI"):STOREMAX "HI",${score}\n20 VSYNC:GOTO 20`;
    const original = JSON.stringify({ "arcade.bas": storing(9) });
    const tab = await play("", { ...LAPTOP, files: { "games/arcade.json": original } });
    await press(tab, "ArrowLeft");
    const editor = await Editor.open(tab);
    await editor.append("50 REM Mine");
    await tab.button("Share").click();
    await shareDialog(tab).getByText("not in it until you apply them").waitFor();
    await tab.button("Close").click();
    await tab.openGames("BASIC");
    await tab.shows("Ready");
    await tab.enter("10 REM Typed");
    await tab.openGames();
    const before = await allStored(tab);
    for (const kind of ["numbers/game", "programs/game", "programs/prompt", "arcade/continue"]) {
      assert.ok(
        [...before.keys()].some((key) => key.includes(kind)),
        kind,
      );
    }

    for (const fields of [{ game: "arcade" }, { prompt: true }]) {
      await pasteLink(tab, await linkTo({ "arcade.bas": storing(5) }, fields));
      await tab.running();
      await press(tab, "ArrowLeft");
      await tab.shows("BEST 0");
      await tab.openGames();
    }
    const after = await allStored(tab);
    const others = [...after].filter(([key]) => !key.includes("shared"));
    assert.deepEqual(new Map(others), before);
    assert.equal(after.size - others.length, 4, "each has a number and an autosave");
  });

  test("can be edited, with a draft and numbers of its own that outlast a reload", async () => {
    const link = await linkTo({ "count.bas": COUNTER });
    const tab = await play(link, LAPTOP);
    await press(tab, "5");
    const editor = await Editor.open(tab);
    await editor.replace('"TOTAL"', '"SUM"');
    await editor.press("Restart");
    await editor.says("Your code is running");
    await tab.shows("SUM");
    assert.equal((await counts(tab)).best, 0);
    await tab.page.reload();
    await (await Editor.of(tab)).says("Your code is running");
    assert.equal(new URL(tab.page.url()).hash, link);

    const again = await visit(link);
    await again.button("New game").click();
    await again.running();
    await again.shows("TOTAL");
    assert.equal((await counts(again)).best, 5);
  });

  test("shows in the editor what its sender changed, file by file", async () => {
    const theirs = {
      "arcade.bas": WALKER["arcade.bas"].replace("  Walk", "  Walk: Walk"),
      "rules.bas": WALKER["rules.bas"].replace('"walker"', '"runner"'),
    };
    const link = await linkTo(theirs, { game: "arcade" });
    const editor = await Editor.open(await play(link, { ...LAPTOP, ...withArcade(WALKER) }));
    await editor.says("The link's code differs from Arcade Pac-Man in 2 files.");
    for (const [button, before, after] of [
      ["Show", "Walk", "Walk: Walk"],
      ["Next file", 'CONST NAME$ = "walker"', 'CONST NAME$ = "runner"'],
    ]) {
      await editor.press(button);
      await editor.settle();
      assert.equal((await editor.root.locator(".cm-deletedChunk").innerText()).trim(), before);
      assert.equal((await editor.activeLine.innerText()).trim(), after);
    }
    await editor.says("Shared code is running");
  });

  test("opens when pasted over another, and Back returns", async () => {
    const tab = await play(await linkTo({ "a.bas": '10 PRINT "ONE"' }));
    await tab.shows("ONE");
    await tab.button("Share").click();
    await pasteLink(tab, await linkTo({ "a.bas": '10 PRINT "TWO"' }, { title: "Second" }));
    await sees(tab, "Second");
    await tab.running();
    await tab.shows("TWO");
    assert.equal(await shareDialog(tab).count(), 0);
    await tab.page.goBack();
    await sees(tab, "A test");
    await tab.running();
    await tab.shows("ONE");
    await tab.page.getByRole("link", { name: "Nova Console" }).click();
    await tab.page.getByRole("link", { name: /^Nova Pac-Man/ }).click();
    await tab.running();
    await tab.runUntil((nova) => nova.probes().values.phase === "title");
  });

  test("keeps its text as text, and fetches no file that it names", async () => {
    const files = { [HOSTILE]: 'INCLUDE "basic/dash/chance.bas"' };
    const tab = await visit(await linkTo(files, { title: HOSTILE, game: HOSTILE }));
    await sees(tab, "The program could not start");
    assert.equal(await tab.page.locator("#guest-note bdi").textContent(), HOSTILE);
    assert.equal(await tab.page.locator("img[onerror]").count(), 0);
    assert.deepEqual(
      tab.requests.filter((path) => path.includes("chance")),
      [],
    );
  });

  test("that cannot be opened says why, and offers the games", async () => {
    const link = FIXTURE.trim();
    const tab = await visit(link, { files: { "editions/1.bin": "<h1>Not found</h1>" } });
    await sees(tab, "editions/1.bin is damaged");
    await tab.page.unrouteAll();
    for (const [fragment, message] of [
      [link.slice(0, -20), "This link is cut off"],
      [`${link.slice(0, -8)}00000000`, "This link is damaged"],
      ["#program=1.0.999999.A", "This link is too large"],
      ["#program=2.A", "This link is from a newer release"],
    ]) {
      await pasteLink(tab, fragment);
      await tab.page.getByRole("alert").getByText(message).waitFor();
      await sees(tab, "Choose a game");
    }
  });
});
