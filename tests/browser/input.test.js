import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { A, B, DOWN, LEFT, PAD, RIGHT, START, UP } from "./support/buttons.js";
import { COUNT_FRAMES, nextFrames, SHOW_PAD } from "./support/programs.js";
import { installGamepad } from "./support/in-page.js";
import { PHONE, useSite } from "./support/site.js";

const SHOW_KEYS = "10 GET K:IF K THEN PRINT K;:GOTO 10\n20 VSYNC:GOTO 10";

describe("input and pausing", () => {
  const { run } = useSite();

  test("a key shows in the very next frame, for as long as it is held", async () => {
    const tab = await run(SHOW_PAD);
    const keys = { ArrowUp: UP, ArrowLeft: LEFT, ArrowDown: DOWN, ArrowRight: RIGHT };
    Object.assign(keys, { w: UP, a: LEFT, s: DOWN, d: RIGHT, Space: A, x: B, Enter: START });
    for (const [key, button] of Object.entries(keys)) {
      await tab.keyboard.down(key);
      assert.deepEqual(await nextFrames(tab, 2), [button, button], key);
      await tab.keyboard.up(key);
      assert.deepEqual(await nextFrames(tab), [0], key);
    }
  });

  test("a press shorter than a frame lasts one, and two keys for a button hold it", async () => {
    const tab = await run(SHOW_PAD);
    await tab.keyboard.press("ArrowLeft");
    assert.deepEqual(await nextFrames(tab, 2), [LEFT, 0]);

    await tab.keyboard.down("w");
    await tab.keyboard.press("ArrowUp");
    assert.deepEqual(await nextFrames(tab, 2), [UP, UP]);
  });

  test("WASD goes by position, and a shortcut is not a button", async () => {
    const tab = await run(SHOW_PAD);
    await tab.keyboard.press("Control+a");
    assert.deepEqual(await nextFrames(tab), [0]);

    const devtools = await tab.page.context().newCDPSession(tab.page);
    await devtools.send("Input.dispatchKeyEvent", {
      type: "keyDown",
      code: "KeyW",
      key: "z",
      text: "z",
    });
    assert.deepEqual(await nextFrames(tab), [UP]);
  });

  test("keys and pad presses reach GET once each, in order", async () => {
    const tab = await run(SHOW_KEYS, { scripts: [installGamepad] });
    for (const key of ["a", "Shift+B", "ArrowUp", "Home", "End", "Delete", "Backspace", "Enter"]) {
      await tab.keyboard.press(key);
    }
    await tab.refresh(2);
    await tab.pressPad(PAD.left);
    assert.deepEqual(
      (await tab.rows())[0].split(/ +/).map(Number),
      [97, 66, 30, 1, 5, 127, 8, 13, 28],
    );
  });

  test("a swipe steers and may turn, a tap is Start, and the page does not scroll", async () => {
    const tab = await run(SHOW_PAD, PHONE);
    await tab.page.addStyleTag({ content: "body { height: 300vh }" });
    await tab.stroke([0, -30], [0, -60], [40, -60]);
    assert.deepEqual(await nextFrames(tab, 3), [UP, RIGHT, 0]);
    await tab.stroke([-30, 5], [-30, 45]);
    assert.deepEqual(await nextFrames(tab, 3), [LEFT, DOWN, 0]);
    await tab.stroke([4, 4]);
    assert.deepEqual(await nextFrames(tab, 2), [START, 0]);
    assert.equal(await tab.page.evaluate(() => scrollY), 0);
  });

  test("a gamepad's buttons and stick work, outside its dead zone", async () => {
    const tab = await run(SHOW_PAD, { scripts: [installGamepad] });
    const buttons = { up: UP, left: LEFT, down: DOWN, right: RIGHT, a: A, b: B, start: START };
    for (const [name, button] of Object.entries(buttons)) {
      await tab.page.evaluate(
        (index) => window.gamepad.buttons.forEach((each, at) => (each.pressed = at === index)),
        PAD[name],
      );
      assert.deepEqual(await nextFrames(tab), [button], name);
    }
    await tab.pressPad(PAD.start);
    for (const [axes, button] of [
      [[0.3, 0.2], 0],
      [[-0.7, 0.4], LEFT],
      [[0.4, 0.7], DOWN],
    ]) {
      await tab.page.evaluate((values) => (window.gamepad.axes = values), axes);
      assert.deepEqual(await nextFrames(tab), [button]);
    }
  });

  test("a second is 60 frames at 60, 120 and 144 Hz", async () => {
    const tab = await run("10 VSYNC:GOTO 10");
    const frame = async () => (await tab.call("probes")).frame;
    await tab.refresh();
    for (const hertz of [60, 120, 144]) {
      const before = await frame();
      await tab.refresh(hertz, hertz);
      assert.equal((await frame()) - before, 60, `${hertz} Hz`);
    }
  });

  test("Escape pauses and resumes, and the game does not race afterwards", async () => {
    const tab = await run(COUNT_FRAMES);
    assert.deepEqual(await nextFrames(tab, 2), [1, 2]);
    await tab.keyboard.press("Escape");
    const menu = tab.page.getByRole("dialog", { name: "Paused" });
    assert.deepEqual(await menu.getByRole("button").allTextContents(), [
      "Resume",
      "Saves",
      "Restart",
      "Slow motion",
      "Settings",
      "Quit",
    ]);
    await tab.refresh(600);
    assert.deepEqual(await tab.rows(), ["2"]);

    await tab.keyboard.press("Escape");
    assert.deepEqual(await nextFrames(tab, 2), [3, 4]);
    assert.equal(await menu.count(), 0);
  });

  test("the menu restarts and quits, by keys", async () => {
    const tab = await run(COUNT_FRAMES);
    await tab.refresh(10);
    for (const key of ["Escape", "ArrowDown", "ArrowDown", "Enter"]) await tab.keyboard.press(key);
    await tab.running();
    assert.deepEqual(await nextFrames(tab), [1]);

    for (const key of ["Escape", "ArrowUp", "Enter"]) await tab.keyboard.press(key);
    assert.equal(await tab.call("screenText"), "");
    await tab.keyboard.press("Enter");
    await tab.running();
    assert.deepEqual(await nextFrames(tab), [1]);
  });

  test("a gamepad opens and works the menu, and the game never sees those presses", async () => {
    const tab = await run(SHOW_KEYS, { scripts: [installGamepad] });
    await tab.pressPad(PAD.back);
    assert.equal(await tab.paused(), true);
    for (const button of [PAD.down, PAD.up]) await tab.pressPad(button);
    await tab.page.evaluate(() => (window.gamepad.buttons[0].pressed = true));
    await tab.refresh(5);
    assert.equal(await tab.paused(), false);
    assert.deepEqual(await tab.rows(), []);
  });

  test("losing focus pauses, lets go of the keys, and leaves them to the page", async () => {
    const tab = await run(SHOW_PAD);
    await tab.keyboard.down("ArrowLeft");
    assert.deepEqual(await nextFrames(tab), [LEFT]);
    await tab.page.click("#other");
    await tab.keyboard.up("ArrowLeft");
    await tab.keyboard.type("wasd");
    assert.equal(await tab.paused(), true);
    assert.equal(await tab.page.inputValue("#other"), "wasd");

    await tab.button("Resume").click();
    assert.deepEqual(await nextFrames(tab), [0]);
    await tab.keyboard.press("d");
    assert.deepEqual(await nextFrames(tab), [RIGHT]);
  });

  test("Tab leads through the buttons and out of the console", async () => {
    const tab = await run(SHOW_PAD);
    const focused = () => tab.page.evaluate(() => document.activeElement.id);
    let presses = 0;
    for (; presses < 20 && (await focused()) !== "other"; presses++)
      await tab.keyboard.press("Tab");
    assert.equal(await focused(), "other");

    await tab.page.evaluate(() => document.body.prepend(document.querySelector("#other")));
    await tab.call("focus");
    for (presses = 0; presses < 4 && (await focused()) !== "other"; presses++)
      await tab.keyboard.press("Shift+Tab");
    assert.equal(await focused(), "other");
  });

  test("the bar pauses, mutes and goes fullscreen without taking the keys", async () => {
    const tab = await run(SHOW_PAD);
    await tab.button("Pause").click();
    assert.equal(await tab.paused(), true);
    await tab.button("Play").click();
    await tab.button("Mute").click();
    await tab.choose("Fullscreen");
    await tab.until(() => document.fullscreenElement);
    assert.equal(
      await tab.page.evaluate(() => document.fullscreenElement.localName),
      "nova-console",
    );
    await tab.keyboard.press("Space");
    assert.deepEqual(await nextFrames(tab), [A]);
  });
});
