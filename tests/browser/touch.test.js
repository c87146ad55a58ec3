import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { A, B, LEFT, RIGHT, START, UP } from "./support/buttons.js";
import { nextFrames, SHOW_PAD } from "./support/programs.js";
import { withSettings } from "./support/settings.js";
import { Fingers, PHONES } from "./support/fingers.js";
import { middleOf, overlap } from "./support/boxes.js";
import { PHONE, useSite } from "./support/site.js";

const WITH_PAD = { scripts: [withSettings({ pad: true })] };
const LEAST_TARGET = 32;

/** The picture and every button are in view, apart, and large enough for a finger. */
async function assertFits(tab, { width, height }) {
  const canvas = tab.page.locator("canvas");
  const picture = await canvas.boundingBox();
  const buttons = await tab.console.getByRole("button").all();
  assert.ok(buttons.length >= 12, "the pad and the bar are there");
  for (const part of [canvas, ...buttons]) {
    const [name, box] = [await part.ariaSnapshot(), await part.boundingBox()];
    const place = `${name} at ${JSON.stringify(box)}`;
    assert.ok(box.x > -1 && box.x + box.width < width + 1, place);
    assert.ok(box.y > -1 && box.y + box.height < height + 1, place);
    assert.ok(Math.min(box.width, box.height) >= LEAST_TARGET, place);
    assert.ok(part === canvas || !overlap(box, picture), place);
  }
  const [x, y] = middleOf(await tab.button("Up").boundingBox());
  assert.ok(width > height ? x < picture.x : y > picture.y + picture.height);
  assert.ok(Math.min(picture.width, picture.height) >= 200, JSON.stringify(picture));
}

describe("touch", () => {
  const { run, play, embed } = useSite();

  test("the game, its pad and its buttons fit every phone, on the play page and in an embed", async () => {
    const options = { ...PHONE, ...WITH_PAD };
    const page = await play("?game=arcade", options);
    const guest = await embed(
      `<body style="margin: 0"><nova-console game="arcade" autoplay controls></nova-console>`,
      options,
    );
    await guest.running();
    await guest.call("focus");
    for (const { viewport } of Object.values(PHONES)) {
      for (const tab of [page, guest]) {
        await tab.page.setViewportSize(viewport);
        await assertFits(tab, viewport);
      }
    }
  });

  for (const name of ["a phone upright", "a phone on its side"]) {
    test(`on ${name}, a thumb slides about the cross while another works the buttons`, async () => {
      const tab = await run(SHOW_PAD, { ...PHONES[name], ...WITH_PAD });
      const fingers = new Fingers(tab);
      await fingers.down(1, tab.button("Left"));
      assert.deepEqual(await nextFrames(tab, 2), [LEFT, LEFT]);
      await fingers.down(2, tab.button("A"));
      await fingers.move(1, tab.button("Up"));
      assert.deepEqual(await nextFrames(tab), [UP | A]);
      await fingers.move(2, tab.button("B"));
      assert.deepEqual(await nextFrames(tab), [UP | B]);
      await fingers.up(2);

      // Neither the very middle nor a diagonal makes it waver, and it may stray off the cross.
      const [x, y] = middleOf(await tab.page.locator(".cross").boundingBox());
      for (const [dx, dy, held] of [
        [3, 3, UP],
        [44, -40, UP],
        [110, 0, RIGHT],
      ]) {
        await fingers.move(1, [x + dx, y + dy]);
        assert.deepEqual(await nextFrames(tab), [held]);
      }
      await fingers.up(1);
      await tab.button("Start").tap();
      assert.deepEqual(await nextFrames(tab, 2), [START, 0]);
    });
  }

  test("the pad works the pause menu, and the game does not see that press", async () => {
    const tab = await run(SHOW_PAD, { ...PHONE, ...WITH_PAD });
    await tab.button("Pause").tap();
    await new Fingers(tab).down(1, tab.button("A"));
    await tab.refresh();
    assert.equal(await tab.paused(), false);
    assert.deepEqual(await nextFrames(tab), [0]);
  });

  test("an embed lets the page scroll, except while it is being played", async () => {
    const tab = await embed(
      `<body style="height: 900vh; margin-top: 300px"><nova-console src="test.bas" autoplay></nova-console>`,
      { ...PHONE, files: { "test.bas": SHOW_PAD } },
    );
    await tab.running();
    const fingers = new Fingers(tab);
    const assertScrolls = async () => {
      await fingers.drag(tab.console, [0, -60]);
      await tab.until(() => scrollY > 0);
      // A finger that rests stops the glide.
      await fingers.down(0, [5, 5]);
      await fingers.up(0);
      await tab.page.evaluate(() => scrollTo(0, 0));
    };
    await assertScrolls();
    assert.deepEqual(await nextFrames(tab), [0]);

    await tab.console.tap();
    await tab.refresh(2);
    await fingers.drag(tab.console, [0, -80]);
    assert.deepEqual(await nextFrames(tab), [UP]);
    const [x, y] = middleOf(await tab.console.boundingBox());
    for (const side of [-1, 1]) await fingers.down(side + 2, [x + side * 20, y]);
    for (const side of [-1, 1, -3, 3]) await fingers.move(Math.sign(side) + 2, [x + side * 50, y]);
    for (const id of [1, 3]) await fingers.up(id);
    assert.deepEqual(await tab.page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);

    // With no bar, there is still a way to pause.
    // A browser may take the first tap after a pinch as only stopping it.
    for (let taps = 0; taps < 5 && !(await tab.paused()); taps++) {
      await tab.button("Pause").tap();
      await tab.page.waitForTimeout(500);
    }
    assert.equal(await tab.paused(), true);
    await assertScrolls();
  });

  test("a button answers the first tap after a quick swipe", async () => {
    const tab = await run(SHOW_PAD, PHONE);
    await tab.refresh(2);
    const devtools = await tab.page.context().newCDPSession(tab.page);
    const start = Date.now() / 1000;
    // The browser judges speed by these times, so a busy machine does not slow the swipe.
    const touch = (type, milliseconds, [x, y] = []) =>
      devtools.send("Input.dispatchTouchEvent", {
        type,
        timestamp: start + milliseconds / 1000,
        touchPoints: type === "touchEnd" ? [] : [{ x, y }],
      });
    const [x, y] = middleOf(await tab.page.locator("canvas").boundingBox());
    const pause = middleOf(await tab.button("Pause").boundingBox());
    await touch("touchStart", 0, [x, y - 80]);
    for (let step = 1; step <= 4; step++)
      await touch("touchMove", 8 * step, [x, y - 80 + 40 * step]);
    await touch("touchEnd", 36);
    await touch("touchStart", 150, pause);
    await touch("touchEnd", 190);
    await tab.until(() => document.querySelector("nova-console").paused);
  });

  test("a phone's keyboard answers INPUT in any program, even if it sends no key events", async () => {
    const tab = await run('10 INPUT N$:PRINT "HELLO ";N$\n20 VSYNC:GOTO 20', PHONE);
    await tab.refresh(2);
    await tab.stroke();
    const field = tab.page.getByLabel("Type BASIC here");
    assert.equal(await field.getAttribute("inputmode"), "text");
    await tab.keyboard.insertText("ADAM");
    await field.evaluate((element) => {
      for (const inputType of ["deleteContentBackward", "insertLineBreak"]) {
        element.dispatchEvent(new InputEvent("beforeinput", { inputType }));
      }
    });
    await tab.shows("HELLO ADA\n");
    assert.equal(await field.isHidden(), true);
    assert.equal(await tab.paused(), false);
  });

  test("the Keyboard button calls it up for a program that reads keys", async () => {
    const tab = await play("?game=basic", PHONE);
    await tab.shows("Ready");
    await tab.enter("10 GET K:IF K=0 THEN 10");
    await tab.enter("RUN");
    const field = tab.page.getByLabel("Type BASIC here");
    assert.equal(await field.getAttribute("inputmode"), "none");
    await tab.button("Keyboard").tap();
    await tab.refresh(2);
    assert.equal(await field.getAttribute("inputmode"), "text");
    assert.equal(await field.evaluate((element) => element.matches(":focus")), true);
  });
});
