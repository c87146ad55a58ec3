import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Editor, LAPTOP, valuesOf, WALKER, withArcade } from "./support/editor.js";
import { exported, openSaves, press, sees } from "./support/saves.js";
import { cardsOf, holds, myPrograms, pickFile, storedPrograms } from "./support/shelf.js";
import { PHONE, useSite } from "./support/site.js";

const OPTIONS = { ...LAPTOP, ...withArcade(WALKER) };

describe("My programs", () => {
  const { play, visit, changeProfile } = useSite();

  async function typed(line, options = OPTIONS) {
    const tab = await play("?game=basic", options);
    await tab.shows("Ready");
    await tab.enter(line);
    return tab;
  }

  test("keeps a typed program through an edited example, a Continue and an opened file", async () => {
    const tab = await typed("10 REM Precious");
    await tab.page.locator("#workbench-examples a").first().click();
    await holds(tab, "SPRITE");
    await tab.keyboard.press("Escape");
    await tab.shows("Ready");
    await tab.enter("9999 REM MINE");
    await tab.openGames("BASIC");
    await tab.button("Continue").click();
    await holds(tab, "Precious");
    await pickFile(tab, "Open…", { name: "other.bas", buffer: Buffer.from("10 END") });
    await holds(tab, "10 END");
    await tab.page.reload();

    const [opened, example, first] = await myPrograms(tab, 3);
    assert.deepEqual([opened, first], ["other", "Precious"]);
    assert.match(example, /, edited$/);
    await cardsOf(tab).getByText("Precious").click();
    await holds(tab, "10 REM Precious");
  });

  test("has the programs of two tabs, as they are typed, and asks for lasting storage", async () => {
    const watch = () => (navigator.storage.persist = async () => (window.hasAsked = true));
    const list = await visit("?choose", { ...OPTIONS, scripts: [watch] });
    const tabs = [await play("?game=basic", { scripts: [watch] }), await play("?game=basic")];
    for (const [index, tab] of tabs.entries()) await tab.enter(`10 REM Tab ${index + 1}`);
    assert.deepEqual(await myPrograms(list, 2), ["Tab 2", "Tab 1"]);
    const hasAsked = (tab) => tab.page.evaluate(() => window.hasAsked === true);
    assert.deepEqual([await hasAsked(list), await hasAsked(tabs[0])], [false, true]);
  });

  test("renames, duplicates, deletes and brings back, by finger, and a name stays text", async () => {
    const tab = await typed("10 REM First", { ...PHONE, viewport: { width: 360, height: 640 } });
    await myPrograms(tab, 1);
    await cardsOf(tab).locator("canvas").waitFor();
    const name = '<img src=x onerror="oops()">';
    await tab.button("Rename: First").tap();
    await tab.page.getByLabel("Name", { exact: true }).fill(name);
    await tab.button("Done").tap();
    await tab.button(`Duplicate: ${name}`).tap();
    await tab.button(`Delete: ${name}`).tap();
    assert.equal((await storedPrograms(tab)).length, 1);
    await tab.button(`Undo: delete ${name}`).tap();
    await cardsOf(tab).nth(1).waitFor();
    await tab.page.reload();
    assert.deepEqual(await myPrograms(tab, 2), [name, `${name} (copy)`]);
    await cardsOf(tab).locator("canvas").nth(1).waitFor();
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 360);

    const file = await exported(tab, `Download: ${name}`);
    assert.deepEqual(
      [file.name, `${file.buffer}`],
      ["img-src-x-onerror-oops.bas", "10 REM First\n"],
    );
  });

  test("downloads an edited game as a zip, which Open takes back in another browser", async () => {
    let tab = await play("?game=arcade", OPTIONS);
    const editor = await Editor.open(tab);
    await editor.openFile("rules.bas");
    await editor.replace("STRIDE = 1", "STRIDE = 5");
    const [name] = await myPrograms(tab, 1);
    const zip = await exported(tab, `Download: ${name}`);
    assert.equal(zip.name, "arcade.zip");

    await changeProfile();
    tab = await visit("?choose", LAPTOP);
    await pickFile(tab, "Open a file…", zip);
    await tab.running();
    await tab.refresh(2);
    assert.equal((await valuesOf(tab)).stride, 5);
  });

  test("one file takes programs, saves, scores and settings to another browser", async () => {
    let tab = await typed("10 REM Traveller");
    await tab.openGames("Arcade Pac-Man");
    await tab.until(() => document.querySelector("nova-console").probes()?.values.stride);
    await press(tab, "Enter");
    await tab.button("Mute").click();
    await openSaves(tab);
    await tab.button("Save: Slot 2").click();
    await sees(tab, "Slot 2 now holds");
    await tab.button("Close").click();
    const left = await valuesOf(tab);
    assert.ok(left.place > 0);
    await myPrograms(tab, 1);
    const backup = await exported(tab, "Back up everything");

    await changeProfile();
    tab = await visit("?choose", OPTIONS);
    await pickFile(tab, "Restore a backup…", backup);
    await sees(tab, "Restored 1 program, 3 saves and 2 scores and settings.");
    assert.deepEqual(await myPrograms(tab, 1), ["Traveller"]);
    await tab.page.goto(new URL("?game=arcade", tab.page.url()).href);
    await tab.button("New game").click();
    await tab.running();
    await tab.refresh();
    assert.equal((await valuesOf(tab)).best, left.place);
    await openSaves(tab);
    await tab.button("Load: Slot 2").click();
    await sees(tab, "Game loaded");
    assert.deepEqual(await valuesOf(tab), left);
  });

  test("a backup replaces another XSAVE block only when asked to", async () => {
    async function keep(byte) {
      const tab = await typed(`XPOKE 0,${byte}:XSAVE "MAP",0,1`);
      await tab.page.goto(new URL("?choose", tab.page.url()).href);
      return tab;
    }
    const blockOf = ({ page }) =>
      page.evaluate(() => Object.entries(localStorage).find(([key]) => key.endsWith("MAP"))[1]);
    const old = await keep(7);
    const [backedUp, backup] = [await blockOf(old), await exported(old, "Back up everything")];

    await changeProfile();
    const tab = await keep(9);
    await pickFile(tab, "Restore a backup…", backup);
    await sees(tab, "differs in 1 item");
    assert.notEqual(await blockOf(tab), backedUp);
    await tab.button("Use the backup's data instead").click();
    await sees(tab, "now have the backup's data");
    assert.equal(await blockOf(tab), backedUp);
  });

  test("after NEW, a program no longer has the name of the example before it", async () => {
    const tab = await play("?example=01-first-sprite", LAPTOP);
    await tab.refresh(3);
    await tab.keyboard.press("Escape");
    await tab.shows("Ready");
    await tab.enter("NEW");
    await tab.enter("10 REM Something else");
    assert.equal(await tab.page.title(), "Something else · Nova Console");
    assert.match(tab.page.url(), /\?game=basic&program=\w+$/);
  });

  test("says so at the address of a program that is not here", async () => {
    const tab = await visit("?game=basic&program=gone");
    await sees(tab, "This program is not here");
  });
});
