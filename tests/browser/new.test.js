import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Editor, LAPTOP } from "./support/editor.js";
import { PHONE, useSite } from "./support/site.js";

describe("New", () => {
  const site = useSite();

  test("each kind runs in the editor, and a second never replaces the first", async () => {
    const tab = await site.visit("?choose", LAPTOP);
    const make = async (kind, name) => {
      await tab.page.locator("#chooser-new").getByText(kind, { exact: true }).click();
      await tab.until(() => location.search.includes("program="));
      assert.equal(await tab.page.title(), `${name} · Nova Console`);
      return Editor.of(tab);
    };
    const leave = () => tab.openGames();

    const editor = await make("Blank program", "My game");
    await editor.append("' The first");
    await leave();
    for (const [kind, name] of [
      ["Blank program", "My game 2"],
      ["Platformer", "My platformer"],
      ["Maze chase", "My maze chase"],
    ]) {
      const { files } = await make(kind, name);
      assert.equal(await files.inputValue(), "program.bas");
      await leave();
    }
    await tab.page.locator("#my-programs").getByText("My game", { exact: true }).click();
    await tab.until(() => document.querySelector("nova-console")?.listing().includes("The first"));
  });

  test("on a phone, closing the editor leaves the game in view", async () => {
    const tab = await site.visit("?choose", PHONE);
    await tab.page.locator("#chooser-new").getByText("Maze chase", { exact: true }).tap();
    await tab.page.locator("#edit[aria-expanded=true]:not([aria-busy])").tap();
    await tab.page.locator("#edit[aria-expanded=false]").waitFor();
    assert.equal((await tab.console.boundingBox()).width, PHONE.viewport.width);
  });
});
