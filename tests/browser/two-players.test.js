import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { importShell } from "../../tools/site/shell-module.js";
import { assertNoViolation } from "./support/axe.js";
import { A, DOWN, LEFT, PAD, RIGHT, START, UP } from "./support/buttons.js";
import { Fingers } from "./support/fingers.js";
import { withSettings } from "./support/settings.js";
import { useSite } from "./support/site.js";

/** B on the first controller starts a game for two, and ends it. */
const VERSUS = `DIM players = 1, wasDown
DO
  IF (PAD(0) AND 32) AND NOT wasDown THEN players = 3 - players
  wasDown = (PAD(0) AND 32) <> 0
  CONTROLLERS players
  CLS
  PRINT PAD(0) AND 95; PAD(2)
  PRINT KEYNAME$("up"); "/"; KEYNAME$("up", 2)
  VSYNC
LOOP`;

const NARROW = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

async function nextPads(tab) {
  await tab.refresh();
  return (await tab.rows())[0].split(/ +/).map(Number);
}

async function togglePlayers(tab) {
  await tab.keyboard.press("x");
  await tab.refresh(2);
}

function installGamepads() {
  window.pads = [0, 1].map((index) => ({
    index,
    mapping: "standard",
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    axes: [0, 0],
    connected: index === 0,
  }));
  navigator.getGamepads = () => window.pads.map((pad) => (pad.connected ? pad : null));
}

const setButton = (tab, ...change) =>
  tab.page.evaluate(([pad, button, pressed]) => {
    window.pads[pad].buttons[button].pressed = pressed;
  }, change);

const plug = (tab, ...change) =>
  tab.page.evaluate(([pad, connected]) => {
    window.pads[pad].connected = connected;
  }, change);

test("the second player's keys give way to the first player's", async () => {
  const { DEFAULT_KEYS } = await importShell("devices/input/key-bindings.ts");
  const { DEFAULT_SECOND_KEYS, secondKeysBeside } = await importShell(
    "devices/input/second-keys.ts",
  );
  const beside = (...firstKeys) => {
    const entries = Object.entries(DEFAULT_KEYS).map(([name, pair], index) => [
      name,
      firstKeys[index] ? [firstKeys[index], ""] : pair,
    ]);
    const keys = secondKeysBeside(Object.fromEntries(entries), DEFAULT_SECOND_KEYS);
    return Object.values(keys)
      .join(" ")
      .replace(/Key|Arrow/g, "");
  };
  assert.equal(beside(), "W A S D F G E");
  assert.equal(beside("KeyW", "KeyA", "KeyS", "KeyD"), "Up Left Down Right F G E");
  assert.equal(beside("KeyE", "KeyS", "KeyD", "KeyF"), "Up Left Down Right Q G R");
  assert.equal(beside("KeyW", "KeyJ"), "Q A S D F G E");
});

describe("two players", () => {
  const { run, play } = useSite();

  test("share a keyboard for as long as the program asks, through rewind and Continue", async () => {
    const tab = await run(VERSUS);
    await tab.refresh(20);
    await tab.keyboard.down("w");
    await tab.keyboard.down("ArrowLeft");
    assert.deepEqual(await nextPads(tab), [UP | LEFT, 0]);
    await togglePlayers(tab);
    await tab.keyboard.press("e");
    assert.deepEqual(await nextPads(tab), [LEFT, UP | START]);
    assert.match(await tab.page.locator(".sides").innerText(), /1\s+↑ ← ↓ →\s+Player 2\s+W A S D/);
    await tab.refresh(60);

    await togglePlayers(tab);
    assert.deepEqual(await nextPads(tab), [LEFT, 0], "what player 2 still holds is no new press");
    await tab.keyboard.down("F7");
    await tab.runUntil((nova) => nova.controllers === 2);
    await tab.keyboard.up("F7");
    assert.deepEqual(await nextPads(tab), [LEFT, UP]);

    await tab.page.locator("#other").focus();
    await tab.keyboard.up("w");
    await tab.keyboard.up("ArrowLeft");
    await tab.button("Resume").click();
    assert.deepEqual(await nextPads(tab), [0, 0]);

    await tab.page.reload();
    await tab.button("Continue").click();
    await tab.keyboard.press("d");
    assert.deepEqual(await nextPads(tab), [0, RIGHT]);
  });

  test("a gamepad is player 1's if it began the game, and keeps its player", async () => {
    const tab = await run(VERSUS, { scripts: [installGamepads] });
    const holdUp = (pad) => setButton(tab, pad, PAD.up, true);
    await togglePlayers(tab);
    await holdUp(0);
    assert.deepEqual(await nextPads(tab), [0, UP]);
    await plug(tab, 1, true);
    await setButton(tab, 1, PAD.down, true);
    assert.deepEqual(await nextPads(tab), [DOWN, UP]);

    await togglePlayers(tab);
    await setButton(tab, 0, PAD.b, true);
    await tab.refresh(2);
    await setButton(tab, 0, PAD.b, false);
    assert.deepEqual(await nextPads(tab), [UP, DOWN]);
    await plug(tab, 0, false);
    assert.deepEqual(await nextPads(tab), [0, DOWN]);

    await tab.keyboard.press("Escape");
    await tab.page.reload();
    await tab.button("Continue").click();
    await holdUp(0);
    await tab.keyboard.press("a");
    assert.deepEqual(await nextPads(tab), [UP, LEFT]);
    assert.match(await tab.page.locator(".sides").innerText(), /^Player 1\s+Gamepad or/);
  });

  test("each has a side of a touch screen, and of the on-screen pad", async () => {
    const tab = await run(VERSUS, { ...NARROW, scripts: [withSettings({ pad: true })] });
    await togglePlayers(tab);
    const fingers = new Fingers(tab);
    const { x, y, width, height } = await tab.page.locator("canvas").boundingBox();
    const signs = await tab.page.locator(".sides").boundingBox();
    assert.ok(signs.y >= y + height, "the signs cover nothing of the picture");
    const middle = x + width / 2;
    await fingers.down(0, [middle - 20, y + 80]);
    await fingers.down(1, [middle + 60, y + 80]);
    await fingers.move(0, [middle + 30, y + 80]);
    await fingers.move(1, [middle + 60, y + 130]);
    await tab.page.waitForTimeout(100); // Chromium hands on moves at its own refreshes.
    assert.deepEqual(await nextPads(tab), [RIGHT, DOWN]);
    await fingers.up(0);
    await fingers.up(1);

    const keyOf = (player, name) =>
      tab.page.getByRole("group", { name: player }).getByRole("button", { name, exact: true });
    await fingers.down(0, keyOf("Player 1", "Left"));
    await fingers.down(1, keyOf("Player 2", "Up"));
    await fingers.down(2, keyOf("Player 2", "A"));
    assert.deepEqual(await nextPads(tab), [LEFT, UP | A]);
    await togglePlayers(tab);
    assert.deepEqual(await nextPads(tab), [0, 0]);
    assert.equal(await tab.button("Up").count(), 1);
  });

  test("player 2's keys can be chosen, and the page and the program name them", async () => {
    const tab = await play("?game=basic", { viewport: { width: 1100, height: 700 } });
    await tab.call("load", VERSUS);
    await tab.call("focus");
    await togglePlayers(tab);
    const hint = `<kbd id="own-hint" data-player2-key="up"></kbd>`;
    await tab.console.evaluate((nova, html) => nova.insertAdjacentHTML("beforeend", html), hint);

    await tab.choose("Settings");
    await tab.button("Up, player 2's key: W").click();
    await tab.keyboard.press("ArrowUp");
    await tab.page.getByText("Player 2's Up is now ↑. Player 1's Up is now W.").waitFor();
    await assertNoViolation(tab, "Settings");
    await tab.button("Close").click();
    await tab.button("Resume").click();
    await tab.keyboard.press("ArrowUp");
    assert.deepEqual(await nextPads(tab), [0, UP]);
    assert.equal((await tab.rows())[1], "W/UP");
    assert.match(await tab.page.locator(".sides").innerText(), /1\s+W ← ↓ →\s+Player 2\s+↑ A S D/);
    assert.equal(await tab.page.locator("#own-hint").textContent(), "↑");
  });

  test("a script works the second controller, and hears when it is wanted", async () => {
    const tab = await run(VERSUS);
    const seen = await tab.console.evaluate((nova) => {
      const counts = [];
      nova.addEventListener("controllerschange", () => counts.push(nova.controllers));
      nova.press("b", "up");
      nova.player2.press("left", "a");
      nova.step();
      nova.player2.release("a");
      nova.step();
      return [counts, nova.screenText().split("\n")[0].trim()];
    });
    assert.deepEqual(seen, [[2], `${UP} ${LEFT}`]);
  });
});
