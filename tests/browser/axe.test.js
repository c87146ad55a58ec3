import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { describe, test } from "node:test";
import { assertNoViolation } from "./support/axe.js";
import { withSettings } from "./support/settings.js";
import { Editor } from "./support/editor.js";
import { DIST, PHONE, useSite } from "./support/site.js";

describe("axe-core finds no violation", () => {
  const { visit, play } = useSite();
  const laptop = { viewport: { width: 1280, height: 640 } };

  test("on any page of the site", async () => {
    const pages = readdirSync(DIST, { recursive: true }).filter((file) => file.endsWith(".html"));
    assert.ok(pages.includes("index.html"));
    for (const path of [...pages, "?choose", "?game=missing"]) {
      const tab = await visit(path, laptop);
      await tab.page.getByRole("status", { name: "Loading…" }).first().waitFor({ state: "hidden" });
      await assertNoViolation(tab, path);
      await tab.page.close();
    }
  });

  test("in a game on a phone, with its pad, its menu and each dialog", async () => {
    const tab = await play("?game=nova", { ...PHONE, scripts: [withSettings({ pad: true })] });
    await tab.refresh(8, 15);
    await assertNoViolation(tab, "playing");
    await tab.button("Pause").tap();
    await assertNoViolation(tab, "paused");
    for (const name of ["More", "Settings", "Saves"]) {
      await tab.button(name).first().tap();
      await tab.page.getByRole("dialog", { name }).waitFor();
      await assertNoViolation(tab, name);
      await tab.button("Close").tap();
    }
  });

  test("at the prompt, with an error, and in the debugger", async () => {
    const tab = await play("?game=basic", laptop);
    await tab.shows("Ready");
    await tab.enter("PRINT 1/0");
    await tab.button("Dismiss").waitFor();
    await assertNoViolation(tab, "an error");
    await tab.keyboard.press("F2");
    await tab.refresh(2);
    await assertNoViolation(tab, "the debugger");
  });

  test("in the editor, and in the Embed dialog", async () => {
    const tab = await play("?game=arcade", laptop);
    const editor = await Editor.open(tab);
    await assertNoViolation(tab, "the editor");
    await editor.press("Experiments");
    await assertNoViolation(tab, "the experiments");
    await tab.button("Share").click();
    await tab.button("Embed").click();
    await assertNoViolation(tab, "Embed");
  });
});
