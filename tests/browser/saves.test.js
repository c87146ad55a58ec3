import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { installGamepad } from "./support/in-page.js";
import {
  COUNTER,
  counts,
  dropFile,
  exported,
  importFile,
  openSaves,
  press,
  savesDialog,
  sees,
  stateOf,
  storedBest,
  storedSlots,
  withStore,
} from "./support/saves.js";
import { PHONE, useSite } from "./support/site.js";

const totalIs = (tab, total) =>
  tab.until(
    (text) => document.querySelector("nova-console").screenText().includes(text),
    `TOTAL ${total}BEST`,
  );

describe("slots and files", () => {
  const { play, run } = useSite();

  test("quick save and load work by key and button, and a loaded run sets no high score", async () => {
    const tab = await run(COUNTER, { viewport: { width: 1000, height: 700 } });
    await tab.keyboard.press("F9");
    await sees(tab, "no quick save yet");
    await press(tab, "2");
    await tab.keyboard.press("F8");
    await sees(tab, "Saved");
    await press(tab, "3");
    await tab.keyboard.press("F9");
    await totalIs(tab, 2);
    await sees(tab, "sets no high score");
    assert.equal(await tab.paused(), false);
    await press(tab, "1");
    assert.equal(await storedBest(tab), 5, "the old save has not lowered it");
    await tab.choose("Quick save");
    await sees(tab, "Saved");
    await press(tab, "9");
    assert.equal(await storedBest(tab), 5, "nor has the loaded run raised it");
    await tab.choose("Quick load");
    await totalIs(tab, 3);

    await tab.call("reset");
    await press(tab, "6");
    assert.equal(await storedBest(tab), 6);
  });

  test("a slot keeps its picture and time, works by keyboard, and its load can be undone", async () => {
    const tab = await run(COUNTER);
    await press(tab, "4");
    for (const key of ["Escape", "ArrowDown", "Enter"]) await tab.keyboard.press(key);
    await savesDialog(tab).waitFor();
    for (const key of ["ArrowDown", "Enter"]) await tab.keyboard.press(key);
    await sees(tab, "Slot 1 now holds this game");
    await tab.keyboard.press("Escape");
    assert.equal(await tab.paused(), true, "Escape closes the dialog and no more");

    await tab.page.reload();
    await tab.button("Continue").click();
    await press(tab, "3");
    await openSaves(tab);
    const slot = savesDialog(tab).getByRole("listitem").filter({ hasText: "Slot 1" });
    const age = Date.now() - Date.parse(await slot.locator("time").getAttribute("datetime"));
    assert.ok(age >= 0 && age < 600_000);
    const picture = await slot.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    assert.ok(picture > 1, "the thumbnail is not blank");
    await tab.button("Load: Slot 1").click();
    assert.equal((await counts(tab)).total, 4);
    assert.equal(await tab.paused(), true);

    await openSaves(tab);
    await tab.button("Load: The game before").click();
    await tab.button("Resume").click();
    await press(tab, "1");
    assert.equal(await storedBest(tab), 8);
  });

  test("a slot can be deleted, and brought back", async () => {
    const tab = await run(COUNTER);
    await press(tab, "4");
    await openSaves(tab);
    for (const slot of ["Slot 1", "Slot 2"]) {
      await tab.button(`Save: ${slot}`).click();
      await tab.button(`Delete: ${slot}`).click();
      await sees(tab, `${slot} is now empty`);
    }
    assert.deepEqual(await storedSlots(tab), ["continue"]);
    await tab.keyboard.press("Enter");
    await sees(tab, "Slot 2 is back");
    assert.deepEqual(await storedSlots(tab), ["2", "continue"]);
    await tab.button("Load: Slot 2").click();
    await sees(tab, "Game loaded");
    await openSaves(tab);
    await tab.button("Undo: Slot 1").click();
    await sees(tab, "Slot 1 is back");
  });

  test("a double-click on Save only saves, and a save over another can be undone", async () => {
    const tab = await run(`${COUNTER}\n50 REM @value score: T*100\n60 REM @value level: 3`);
    const slot = savesDialog(tab).getByRole("listitem").filter({ hasText: "Slot 1" });
    await press(tab, "4");
    await openSaves(tab);
    await tab.button("Save: Slot 1").dblclick({ delay: 60 });
    await slot.getByText("Score 400 · Level 3").waitFor();
    await tab.button("Close").click();
    await tab.button("Resume").click();
    await press(tab, "1");
    await openSaves(tab);
    await tab.button("Save: Slot 1").dblclick({ delay: 60 });
    await slot.getByText("Score 500").waitFor();
    await tab.button("Undo: Slot 1").click();
    await slot.getByText("Score 400").waitFor();
  });

  test("a gamepad works the dialog, which fits a small phone", async () => {
    const viewport = { width: 360, height: 640 };
    const tab = await run(COUNTER, { ...PHONE, viewport, scripts: [installGamepad] });
    const [a, b, back, down] = [0, 1, 8, 13];
    for (const button of [back, down, a]) await tab.pressPad(button);
    await savesDialog(tab).waitFor();
    for (const button of [down, down, a]) await tab.pressPad(button);
    await sees(tab, "Slot 2 now holds this game");
    for (const button of await savesDialog(tab).getByRole("button").all()) {
      const { x, y, width, height } = await button.boundingBox();
      assert.ok(x >= 0 && x + width <= viewport.width && y >= 0 && y + height <= viewport.height);
      assert.ok(width >= 44 && height >= 44);
    }
    await tab.pressPad(b);
    assert.equal(await savesDialog(tab).isVisible(), false);
  });

  test("a bad file is refused with its reason and changes nothing, and a good one opens", async () => {
    const tab = await run(COUNTER);
    await press(tab, "5");
    await openSaves(tab);
    await tab.button("Save: Slot 1").click();
    const good = await exported(tab, "Export: Slot 1");
    assert.match(good.name, /^test-\d{4}-\d\d-\d\d-\d{4}\.novasave$/);
    await tab.button("Close").click();
    await tab.button("Resume").click();
    await press(tab, "1");
    await openSaves(tab);

    const before = await stateOf(tab);
    const changed = (index) => good.buffer.map((byte, at) => (at === index ? byte + 1 : byte));
    for (const [reason, buffer] of [
      ["This save is cut short", good.buffer.subarray(0, 200)],
      ["This save is damaged", changed(200)],
      ["This is not a Nova Console save", Buffer.from("GIF89a, a picture of a cat")],
      ["This save is from a newer Nova Console", changed(8)],
      ["This is not a Nova Console save", Buffer.alloc(0)],
    ]) {
      await importFile(tab, { name: "bad.novasave", buffer });
      await sees(tab, reason);
    }
    assert.ok((await stateOf(tab)) === before, "the game is as it was");
    assert.deepEqual((await exported(tab, "Export: Slot 1")).buffer, good.buffer);

    await importFile(tab, good);
    await totalIs(tab, 5);
    await sees(tab, "sets no high score");
  });

  test("a dropped save opens on the page, and one from another game leads to that game", async () => {
    const tab = await play("?game=nova");
    await tab.refresh(5);
    const buffer = Buffer.from(await stateOf(tab), "base64");
    const saved = await tab.call("probes");
    await tab.page.goto(new URL("?game=arcade", tab.page.url()).href);
    await tab.running();
    await dropFile(tab, { name: "short.novasave", buffer: buffer.subarray(0, 40) });
    await sees(tab, "This save is cut short");
    await dropFile(tab, {
      name: "cat.gif",
      buffer: Buffer.from("GIF89a\x01\0\x01\0\0\0\0"),
      type: "image/gif",
    });
    await sees(tab, /cat\.gif/);
    await tab.button("Resume").click();
    assert.equal(new URL(tab.page.url()).search, "?game=arcade");

    await dropFile(tab, { name: "renamed", buffer });
    await tab.until(() => document.title.startsWith("Nova Pac-Man"));
    await sees(tab, "Game loaded");
    assert.equal(new URL(tab.page.url()).search, "?game=nova");
    assert.deepEqual(await tab.call("probes"), saved);
    await tab.keyboard.press("F8");
    await sees(tab, "Saved");
    const programs = await withStore(tab, (store) => store.getAllKeys());
    assert.deepEqual(programs, [["game:nova", "quick"]]);
    await tab.button("Restart").click();
    await tab.running();
    await tab.refresh(5);
    assert.deepEqual((await tab.call("probes")).board, saved.board);
  });

  test("a write that fails says so, and keeps the save before it", async () => {
    const tab = await run(COUNTER);
    await press(tab, "2");
    await tab.keyboard.press("F8");
    await sees(tab, "Saved");
    await press(tab, "3");
    // A full disk lets the request through, and then aborts its transaction.
    await tab.page.evaluate(() => {
      const { commit } = IDBTransaction.prototype;
      IDBTransaction.prototype.commit = function () {
        if (this.mode === "readwrite") this.abort();
        else commit.call(this);
      };
    });
    await tab.keyboard.press("F8");
    await sees(tab, "cannot be saved");
    await tab.keyboard.press("F9");
    await totalIs(tab, 2);
  });

  test("with storage blocked the game plays, says that it cannot save, and still exports", async () => {
    const block = () =>
      Object.defineProperty(window, "indexedDB", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    const tab = await run(COUNTER, { scripts: [block] });
    await press(tab, "7");
    await tab.refresh(50, 15);
    await sees(tab, "cannot be saved");
    await press(tab, "1");
    assert.equal((await counts(tab)).total, 8);
    await openSaves(tab);
    const { buffer } = await exported(tab, "Export save");
    assert.ok(buffer.toString("base64") === (await stateOf(tab)), "the file is the running game");
  });
});
