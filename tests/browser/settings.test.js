import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { A, DOWN, LEFT, PAD, UP } from "./support/buttons.js";
import { nextFrames, SHOW_PAD } from "./support/programs.js";
import { withSettings } from "./support/settings.js";
import { installGamepad } from "./support/in-page.js";
import { importShell } from "../../tools/site/shell-module.js";
import { useSite } from "./support/site.js";

const SHOW_PREFERENCES = '10 CLS:PRINT -PREFERS("steady")-2*PREFERS("marks"):VSYNC:GOTO 10';

const dialogOf = (tab) => tab.page.getByRole("dialog", { name: "Settings" });
const switchOf = (tab, name) => dialogOf(tab).getByRole("switch", { name });
const cellOf = (tab, name) => dialogOf(tab).getByRole("button", { name });
const messageOf = (tab) => dialogOf(tab).getByRole("status").textContent();
const open = (tab) => tab.choose("Settings");

const stored = (tab, name) =>
  tab.page.evaluate((key) => localStorage.getItem(`nova-console/1/settings/${key}`), name);

async function closeAndResume(tab) {
  await tab.button("Close").click();
  await tab.button("Resume").click();
}

async function bind(tab, cell, key) {
  await cellOf(tab, cell).click();
  await tab.keyboard.press(key);
}

/** Presses the key at the position `code`, on a layout that prints `key` there. */
async function pressOnLayout(tab, code, key) {
  const devtools = await tab.page.context().newCDPSession(tab.page);
  for (const type of ["keyDown", "keyUp"]) {
    await devtools.send("Input.dispatchKeyEvent", { type, code, key });
  }
}

describe("key bindings", () => {
  test("no change leaves a button with no key, or a key with two uses", async () => {
    const { DEFAULT_KEYS, rebind } = await importShell("devices/input/key-bindings.ts");
    const changesOf = (...change) => {
      const keys = rebind(DEFAULT_KEYS, ...change);
      const differs = ([name, pair]) => String(pair) !== String(DEFAULT_KEYS[name]);
      return keys && Object.fromEntries(Object.entries(keys).filter(differs));
    };
    assert.deepEqual(changesOf("a", 0, "KeyX"), { a: ["KeyX", ""], b: ["Space", ""] });
    assert.deepEqual(changesOf("a", 1, "ArrowUp"), { up: ["KeyW", ""], a: ["Space", "ArrowUp"] });
    assert.deepEqual(changesOf("up", 0, "KeyW"), { up: ["KeyW", "ArrowUp"] });
    assert.deepEqual(changesOf("up", 0, ""), { up: ["KeyW", ""] });
    assert.deepEqual(changesOf("a", 1, "Space"), {});
    assert.equal(changesOf("a", 1, "Enter"), undefined);
    assert.equal(changesOf("start", 0, ""), undefined);
    assert.equal(changesOf("a", 0, "F7"), undefined);
  });
});

describe("Settings", () => {
  const { run, play, embed } = useSite();

  test("keys are remapped, explained, remembered and reset", async () => {
    const tab = await run(SHOW_PAD);
    await open(tab);
    await bind(tab, "Up, second key", "i");
    await bind(tab, "Left, first key", "Space");
    assert.equal(await messageOf(tab), "Left is now Space or A. A is now ←.");
    await bind(tab, "B, second key", "Enter");
    assert.equal(await messageOf(tab), "That would leave Start with no key.");
    await tab.keyboard.press("F8");
    assert.match(await messageOf(tab), /^F8 has another use/);
    await tab.keyboard.press("Escape");
    assert.equal(await messageOf(tab), "Nothing was changed.");

    await tab.page.reload();
    await tab.running();
    await tab.call("focus");
    for (const [key, button] of Object.entries({ i: UP, w: 0, Space: LEFT, ArrowLeft: A })) {
      await tab.keyboard.press(key);
      assert.deepEqual(await nextFrames(tab), [button], key);
    }
    await open(tab);
    await tab.button("Reset the keys").click();
    await closeAndResume(tab);
    await tab.keyboard.press("w");
    assert.deepEqual(await nextFrames(tab), [UP]);
  });

  test("Nova Pac-Man follows the bindings and not the letters, and so do the page's hints", async () => {
    const azerty = () => {
      navigator.keyboard.getLayoutMap = async () => new Map([["KeyW", "z"]]);
    };
    const tab = await play("?game=nova", {
      scripts: [azerty],
      viewport: { width: 1300, height: 400 },
    });
    const hints = () => tab.page.locator("kbd[data-key]").allTextContents();
    await open(tab);
    await bind(tab, "Start, first key", "g");
    await closeAndResume(tab);
    await tab.runUntil((nova) => nova.probes().values.phase === "title");
    await tab.keyboard.press("g");
    await tab.runUntil((nova) => nova.probes().values.phase === "play");

    const heading = async () => {
      await tab.refresh(3, 15); // He turns at the next tile.
      return (await tab.call("probes")).actors.pacman.dir;
    };
    await pressOnLayout(tab, "KeyD", "d");
    assert.equal(await heading(), "right");
    await pressOnLayout(tab, "KeyQ", "a");
    assert.equal(await heading(), "right");
    await pressOnLayout(tab, "KeyA", "q");
    assert.equal(await heading(), "left");
    assert.deepEqual(await hints(), ["G", "←", "↑", "↓", "→", "Z", "Q", "S", "D"]);
  });

  test("the picture's switches reach the program, and the system's choice is the default", async () => {
    const tab = await run(SHOW_PREFERENCES, { reducedMotion: "reduce" });
    assert.deepEqual(await nextFrames(tab), [1]);
    await open(tab);
    await switchOf(tab, "Reduce flashing").uncheck();
    await switchOf(tab, "Mark the ghosts").check();
    await closeAndResume(tab);
    assert.deepEqual(await nextFrames(tab), [2]);
  });

  test("those switches change the games' pictures", async () => {
    const tab = await play("?game=arcade&seed=1");
    /** For frames of a game that has just begun, the sum of each picture's bytes. */
    const pictures = (game) =>
      tab.console.evaluate(async (nova, name) => {
        const isScore = (key) => key.includes("/numbers/");
        for (const key of Object.keys(localStorage).filter(isScore)) localStorage.removeItem(key);
        Object.assign(nova, { game: name, autosave: null });
        await nova.reset();
        while (nova.step(10).values.phase !== "play") (nova.press("start"), nova.release());
        const sums = [];
        for (let shot = 0; shot < 3; shot++) {
          nova.step(9);
          const png = new Uint8Array(await (await nova.screenshot()).arrayBuffer());
          sums.push(png.reduce((sum, byte) => sum + byte));
        }
        return sums.join();
      }, game);
    const everyGame = async () => [
      await pictures("arcade"),
      await pictures("dash"),
      await pictures("nova"),
    ];
    let before = await everyGame();
    assert.equal(await pictures("arcade"), before[0], "a run repeats");
    // Dash's monsters differ in shape anyway, and are marked only while they are frightened.
    const changes = {
      "Mark the ghosts": [true, false, true],
      "Reduce flashing": [true, true, true],
    };
    for (const [name, changed] of Object.entries(changes)) {
      await open(tab);
      await switchOf(tab, name).check();
      await tab.button("Close").click();
      const after = await everyGame();
      assert.deepEqual(
        after.map((sums, at) => sums !== before[at]),
        changed,
        name,
      );
      before = after;
    }
  });

  test("a gamepad that is plugged in late works the dialog, and pauses if it is pulled out", async () => {
    const tab = await run(SHOW_PAD);
    await tab.refresh(2);
    await tab.page.evaluate(installGamepad);
    const press = async (...names) => {
      for (const name of names) await tab.pressPad(PAD[name]);
    };
    await press("back", "up", "up", "a", "left", "left", "down", "a");
    assert.deepEqual([await stored(tab, "volume"), await stored(tab, "muted")], ["80", "true"]);
    await press("b");
    await dialogOf(tab).waitFor({ state: "hidden" });
    await press("back");
    await tab.page.evaluate(() => (window.gamepad.axes = [0, 1]));
    assert.deepEqual(await nextFrames(tab), [DOWN]);
    await tab.page.evaluate(() => dispatchEvent(new Event("gamepaddisconnected")));
    assert.equal(await tab.paused(), true);
  });

  test("mute is shared by consoles and tabs, and a muted embed neither sets nor clears it", async () => {
    const markup =
      "<nova-console controls muted></nova-console><nova-console controls></nova-console>";
    const [tab, other] = [await embed(markup), await embed(markup)];
    const labels = () => tab.page.getByRole("button", { name: /mute$/i }).allTextContents();
    assert.deepEqual([await labels(), await stored(tab, "muted")], [["Unmute", "Mute"], null]);
    await tab.button("Unmute").click();
    assert.deepEqual([await labels(), await stored(tab, "muted")], [["Mute", "Mute"], null]);

    await tab.button("Mute").first().click();
    await tab.console
      .first()
      .evaluate((nova) => [true, false].map((on) => nova.toggleAttribute("muted", on)));
    assert.deepEqual([await labels(), await stored(tab, "muted")], [["Unmute", "Unmute"], "true"]);
    await other.button("Unmute").nth(1).waitFor();
  });

  test("with storage blocked a choice still holds, and the dialog says for how long", async () => {
    const block = () =>
      Object.defineProperty(window, "localStorage", {
        get: () => {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    const tab = await run(SHOW_PREFERENCES, { scripts: [block] });
    await open(tab);
    await switchOf(tab, "Mark the ghosts").check();
    assert.match(await messageOf(tab), /only until you leave/);
    await closeAndResume(tab);
    assert.deepEqual(await nextFrames(tab), [2]);
  });

  test("a damaged setting is as good as none", async () => {
    const damaged = { volume: 900, muted: "no", keys: { up: 1 }, keyCaps: { KeyW: 1 }, pad: null };
    const tab = await run(SHOW_PAD, { scripts: [withSettings(damaged)] });
    await tab.keyboard.press("w");
    assert.deepEqual(await nextFrames(tab), [UP]);
    await open(tab);
    assert.equal(await dialogOf(tab).getByRole("slider").inputValue(), "100");
    assert.equal(await dialogOf(tab).getByRole("switch", { checked: true }).count(), 0);
    assert.equal(await cellOf(tab, "Up, second key").textContent(), "W");
  });
});
