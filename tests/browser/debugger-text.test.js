import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { LAPTOP } from "./support/editor.js";
import { Panels } from "./support/panels.js";
import { sees } from "./support/saves.js";
import { useSite } from "./support/site.js";

const PROBED = `' @value answer: 6 * 7
' @value motto: "A value that is much too long to stand beside its name"
' @actor ball
' @  pos: 3, 4
' @counter laps
' @  value: 2
' @  limit: 5
DO: VSYNC: LOOP`;
const fontsFetched = (tab) => tab.requests.filter((path) => path.endsWith(".ttf")).length;

describe("the debugger's text", () => {
  const { run } = useSite();

  test("has fonts that are fetched when it opens, and a plain one if they cannot be", async () => {
    const files = { "nova-font-bold.ttf": "<!doctype html>Not found" };
    const tab = await run(PROBED, { ...LAPTOP, files });
    assert.equal(fontsFetched(tab), 0);
    const answered = tab.page.waitForResponse("**/nova-font-code.ttf");
    await tab.keyboard.press("F2");
    await answered;
    await tab.refresh(4);
    const panels = new Panels(tab);
    await panels.find("Values");
    assert.deepEqual([fontsFetched(tab), (await panels.transcript()).hasFonts], [3, false]);
  });

  test("can be copied, whole or from a field", async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const tab = await run(PROBED, { ...LAPTOP, permissions });
    const clipboard = () => tab.page.evaluate(() => navigator.clipboard.readText());
    const panels = new Panels(tab);
    await tab.keyboard.press("F2");
    await panels.settle();
    for (const control of ["Values", "Copy as text"]) await panels.press(control);
    await sees(tab, "Copied");
    const copied = await clipboard();
    assert.match(copied, /^pos 3, 4$/m);
    assert.match(
      copied,
      /^Laps 2\/5\nValues\nAnswer 42\nMotto\nA value .* name\nProgram\nMachine\n$/m,
    );

    for (const control of ["Program", "Watch an expression"]) await panels.press(control);
    await tab.keyboard.type("1+2");
    for (const key of ["Control+a", "Control+c"]) await tab.keyboard.press(key);
    await panels.settle(12);
    assert.equal(await clipboard(), "1+2");
  });
});
