import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertNoViolation } from "./support/axe.js";
import { Editor, LAPTOP, valuesOf, WALKER, withArcade } from "./support/editor.js";
import { PHONE, useSite } from "./support/site.js";

const STRIDE = "place = place + STRIDE";
const frameOf = async (tab) => (await tab.call("probes")).frame;

describe("code in the editor", () => {
  const { play } = useSite();

  async function editWalker(options = LAPTOP) {
    const tab = await play("?game=arcade", { ...options, ...withArcade(WALKER) });
    await tab.refresh(10);
    const editor = await Editor.open(tab);
    await editor.openFile("rules.bas");
    return { tab, editor };
  }

  test("a fault is underlined and never applied, and a change that does not fit offers a restart", async () => {
    const { tab, editor } = await editWalker();
    await editor.replace(STRIDE, "place = place + STRIDES * 100");
    assert.equal(await editor.root.locator(".cm-lintRange-error").textContent(), "STRIDES");
    await editor.says("Did you mean STRIDE?");
    await assertNoViolation(tab, "the editor");
    for (const button of ["Apply", "Apply and replay", "Restart"]) await editor.press(button);
    await editor.says("Not applied, because the code has an error.");
    const before = await valuesOf(tab);
    assert.equal(before.steps, 10);
    assert.equal((await tab.call("step", 1)).values.place, before.place + 1);

    await editor.replace("STRIDES * 100", "STRIDE * 100");
    await tab.keyboard.press("Control+Enter");
    assert.equal((await tab.call("step", 1)).values.place, before.place + 101);
    assert.equal(await editor.root.locator(".cm-lintRange").count(), 0);

    await editor.openFile("arcade.bas");
    await editor.replace("  VSYNC", "  FOR i = 1 TO 2: VSYNC: NEXT");
    await editor.press("Apply");
    await editor.says(/needs a restart.*FOR in line 7.*has not begun/);
    assert.equal((await tab.call("step", 2)).values.steps, 14);
    await editor.press("Restart");
    await editor.says("Your code is running");
    assert.equal((await tab.call("step", 6)).values.steps, 3);
  });

  test("typing pauses the game without covering it, and Esc and Enter go on", async () => {
    const tab = await play("?game=arcade", { ...LAPTOP, ...withArcade(WALKER) });
    const editor = await Editor.open(tab);
    assert.equal(await tab.paused(), true);
    assert.equal(await tab.button("Resume").count(), 0);
    await editor.code.press("Escape");
    await tab.keyboard.press("Enter");
    await tab.running();
  });

  test("a reload returns to the same line, and at 360 pixels the buttons take one row", async () => {
    const { tab, editor } = await editWalker({ ...PHONE, viewport: { width: 360, height: 660 } });
    await editor.select(STRIDE);
    await tab.page.reload();
    await Editor.of(tab);
    assert.equal(await editor.files.inputValue(), "rules.bas");
    assert.equal((await editor.activeLine.textContent()).trim(), STRIDE);
    const topOf = async (name) => (await tab.button(name).boundingBox()).y;
    assert.equal(await topOf("Revert"), await topOf("Apply"));
  });

  test("after an error or an endless loop the line is shown, and the game goes on from just before", async () => {
    const { tab, editor } = await editWalker();
    const [error, loop] = [
      "IF steps = 20 THEN marks(steps) = 1",
      "IF steps = 30 THEN DO: place = -1: LOOP",
    ];
    await editor.replace(STRIDE, `${STRIDE}\n${error}\n${loop}`);
    await editor.openFile("arcade.bas");
    await editor.press("Apply");

    for (const [line, frame, message] of [
      [error, 20, "Array bounds Error in line 8 of rules.bas"],
      [loop, 30, "No VSYNC for a second in line 9 of rules.bas"],
    ]) {
      await tab.refresh(20, 15);
      await editor.says(message);
      await editor.settle();
      assert.equal(await editor.activeLine.textContent(), line);
      await editor.press("Go back");
      await tab.runUntil((nova, last) => nova.probes().frame === last, frame - 1);
      await editor.says("The game is back at the frame before");
      await editor.replace(`steps = ${frame}`, "steps < 0");
      await editor.apply();
    }
    const { steps, place } = (await tab.call("step", 5)).values;
    assert.deepEqual([steps, place], [34, 34]);
  });

  test("a replay repeats the player's moves under each new rule, until they steer", async () => {
    const { tab, editor } = await editWalker();
    await editor.replace(STRIDE, "IF PAD(0) = 8 THEN place = place + STRIDE");
    await editor.apply();
    await tab.keyboard.down("ArrowRight");
    await tab.refresh(7);
    await tab.keyboard.up("ArrowRight");
    await tab.refresh(5);
    const end = await frameOf(tab);
    assert.equal((await valuesOf(tab)).place, 10 + 7);

    const replayWith = async (before, stride) => {
      await editor.replace(`STRIDE = ${before}`, `STRIDE = ${stride}`);
      await tab.keyboard.press("Control+Shift+Enter");
      await tab.until(() => document.querySelector("nova-console").probes().frame === 0);
    };
    for (const stride of [2, 3]) {
      await replayWith(stride - 1, stride);
      await tab.runUntil((nova) => nova.paused);
      assert.equal(await frameOf(tab), end);
      assert.equal((await valuesOf(tab)).place, 7 * stride);
    }
    await replayWith(3, 4);
    await tab.keyboard.press("ArrowLeft");
    await tab.refresh(end + 5);
    assert.ok((await frameOf(tab)) > end);
    assert.equal((await valuesOf(tab)).place, 0);

    // With the debugger closed, nothing may pause the game at the replay's end.
    await replayWith(4, 5);
    await tab.keyboard.press("F2");
    await tab.refresh(2 * end);
    assert.equal(await frameOf(tab), 2 * end);
  });

  test("it completes, explains and finds names, and makes a file that is included", async () => {
    const { tab, editor } = await editWalker();
    const colourOf = (word) => editor.code.getByText(word, { exact: true }).getAttribute("class");
    assert.equal(await colourOf("' Takes one stride."), "basic-comment");
    assert.equal(await colourOf("Walk"), "basic-routine");

    await editor.append('INCLUDE "mine.bas"');
    await editor.press("Create mine.bas");
    await tab.keyboard.type("SUB Tint\ngcol");
    const offer = editor.root.getByRole("option", { name: "GCOLOR" });
    await offer.waitFor();
    await editor.settle();
    await offer.click();
    await tab.keyboard.type(" 2\nEND SUB");
    await editor.settle();
    assert.equal(await editor.code.innerText(), "SUB Tint\n  GCOLOR 2\nEND SUB");
    await editor.code.getByText("GCOLOR").hover();
    await editor.says("Sets the pen.");
    await editor.code.getByText("END").hover();
    await editor.says("Defines a routine. Call it as");
    await editor.apply();

    await editor.openFile("arcade.bas");
    await editor.code.getByText("Walk", { exact: true }).hover();
    await editor.says("Takes one stride.");
    await editor.code.getByText("Walk", { exact: true }).click({ modifiers: ["Control"] });
    assert.equal(await editor.activeLine.textContent(), "SUB Walk");
  });

  test("at the prompt, it shares one numbered program with the lines that are typed", async () => {
    const tab = await play("?game=basic", LAPTOP);
    await tab.enter("10 FORI=1TO2:PRINT I*7:NEXT");
    const editor = await Editor.open(tab);
    const keywords = await editor.code.locator(".basic-keyword").allTextContents();
    assert.deepEqual(keywords, ["FOR", "TO", "PRINT", "NEXT"]);
    await editor.replace("I*7", "I*11");
    await editor.press("Apply");
    await editor.says("Started from the beginning.");
    await tab.shows("22");
    await tab.refresh(5);
    await tab.enter('20 PRINT "MORE"');
    await editor.code.getByText('"MORE"').waitFor();
    assert.match(await editor.code.innerText(), /I\*11/);

    await editor.append("30 REM EDITOR");
    await tab.call("focus");
    await tab.enter("40 REM PROMPT");
    await editor.code.getByText("REM PROMPT").waitFor();
    assert.match(await editor.code.innerText(), /30 REM EDITOR\s+40 REM PROMPT/);
    await editor.says("Not applied yet");
  });

  test("what is applied at the prompt is what Continue brings back", async () => {
    const tab = await play("?game=basic", LAPTOP);
    await tab.enter('10 PRINT "OLD"');
    const editor = await Editor.open(tab);
    await editor.append('20 PRINT "NEW"');
    await editor.press("Apply");
    await editor.says("Started from the beginning.");
    await tab.refresh(50, 15); // past the next autosave
    await tab.page.reload();
    await tab.button("Continue").click();
    assert.match(await tab.call("listing"), /20 PRINT "NEW"/);
  });

  test("a numbered program is offered commands and its variables, and not the word being typed", async () => {
    const tab = await play("?game=basic", LAPTOP);
    await tab.enter("10 SOUP=1");
    const editor = await Editor.open(tab);
    await editor.append("");
    await tab.keyboard.type("20 SOU");
    const offers = editor.root.locator(".cm-completionLabel");
    await offers.first().waitFor();
    assert.deepEqual((await offers.allTextContents()).sort(), ["SOUND", "SOUP"]);
  });

  test("Tab completes, a message leaves the cursor in view, and a revert can be undone after a restart", async () => {
    const { tab, editor } = await editWalker();
    await editor.append("\n".repeat(40));
    await editor.settle();
    await tab.keyboard.type("SUB Run\nplace = STRI");
    await editor.settle();
    await editor.root.getByRole("option", { name: "STRIDE" }).waitFor();
    await editor.says("This SUB has no END SUB");
    await editor.settle(4);
    const line = await editor.activeLine.boundingBox();
    const message = await editor.root.getByRole("status").boundingBox();
    assert.ok(line.y + line.height <= message.y + 1, `${line.y} is above ${message.y}`);
    await tab.keyboard.press("Tab");
    assert.equal(await editor.activeLine.textContent(), "  place = STRIDE");

    await editor.press("Revert");
    await editor.press("Restart");
    await editor.says("Started from the beginning.");
    await editor.press("Undo revert");
    await editor.says("This SUB has no END SUB");
  });

  test("a save from another program brings that program into the editor", async () => {
    const tab = await play("?game=basic", LAPTOP);
    await tab.console.evaluate(async (nova) => {
      const other = document.body.appendChild(document.createElement("nova-console"));
      await other.load(new File(["DIM n\nDO: n = n + 1: VSYNC: LOOP\n' @value n: n"], "count.bas"));
      other.step(7);
      await nova.loadState(other.saveState());
      other.remove();
    });
    await tab.until(() => document.querySelector("nova-console").probes()?.values.n === 7);
    const editor = await Editor.open(tab);
    assert.equal(await editor.files.inputValue(), "count.bas");
    await editor.replace("n + 1", "n + 100");
    await editor.apply();
    assert.equal((await tab.call("step", 1)).values.n, 107);
  });

  test("a typist has the room above a phone's keyboard, and may let the game play on", async () => {
    const { tab, editor } = await editWalker(PHONE);
    await editor.select("STRIDE = 1");
    await tab.refresh(3);
    assert.equal(await frameOf(tab), 10);

    const leaveRoom = (height) =>
      tab.page.evaluate((value) => {
        Object.defineProperty(visualViewport, "height", { value, configurable: true });
        visualViewport.dispatchEvent(new Event("resize"));
      }, height);
    const usual = await editor.root.boundingBox();
    assert.ok((await tab.console.boundingBox()).height > 280 && usual.height > 400, "both show");
    assert.deepEqual([usual.width, usual.y + usual.height], [390, 760]);
    await leaveRoom(430);
    assert.deepEqual(await editor.root.boundingBox(), { x: 0, y: 0, width: 390, height: 430 });
    await leaveRoom(PHONE.viewport.height);
    assert.deepEqual(await editor.root.boundingBox(), usual);

    await editor.root.getByLabel("Keep playing while I type").check();
    await editor.replace("STRIDE = 1", "STRIDE = 2");
    await tab.keyboard.press("Control+Enter");
    await editor.says("Your code is running");
    assert.ok((await frameOf(tab)) > 10);
    assert.equal(await editor.code.evaluate((code) => code === document.activeElement), true);
    await tab.keyboard.press("Home"); // or Escape might only cancel a completion that is on its way
    await tab.keyboard.press("Escape");
    assert.equal(await tab.console.evaluate((nova) => nova === document.activeElement), true);
  });
});
