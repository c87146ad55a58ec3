import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { valuesOf } from "./support/editor.js";
import { PHONE, useSite } from "./support/site.js";

/** The place on the page of a point of the picture, given in shares of it. */
async function placeOf(tab, across, down) {
  const { x, y, width, height } = await tab.page.locator(".overlay").boundingBox();
  return [x + across * width, y + down * height];
}

const WATCHER = `DIM presses, wasDown, x, y, starts
DO
  IF POINTERDOWN() AND NOT wasDown THEN INC presses: x = POINTERX(): y = POINTERY()
  wasDown = POINTERDOWN()
  IF PAD(0) AND 64 THEN INC starts
  VSYNC
LOOP
' @value seen: presses, x, y, wasDown, starts
' @value start: KEYNAME$("start")
' @value up: KEYNAME$("up")
`;

describe("the pointer", () => {
  const { run, play } = useSite();

  for (const [way, options] of Object.entries({ mouse: {}, finger: PHONE })) {
    const press = async (tab, across, down) => {
      const { mouse, touchscreen } = tab.page;
      const place = await placeOf(tab, across, down);
      await (options.hasTouch ? touchscreen.tap(...place) : mouse.click(...place));
    };

    test(`gives a program each press of a ${way}, however short, and it is not Start`, async () => {
      const tab = await run(WATCHER, options);
      await tab.refresh(2);
      await press(tab, 0.7, 0.7);
      await press(tab, 80.5 / 320, 150.5 / 200);
      await tab.refresh(10);
      assert.deepEqual((await valuesOf(tab)).seen, [2, 80, 150, 0, 0]);
    });

    for (const game of ["arcade", "labyrinth", "dash", "nova"]) {
      test(`starts ${game} by ${way}`, async () => {
        const tab = await play(`?game=${game}`, options);
        await tab.refresh(10);
        await press(tab, 0.5, 0.4);
        await tab.runUntil((nova) => nova.probes().values.phase === "ready", null, 200);
      });
    }
  }

  test("and the names of the player's keys reach the program", async () => {
    const bind = () => {
      const keys = {
        up: "ArrowUp",
        left: "KeyJ",
        down: "KeyK",
        right: "KeyL",
        a: "KeyA",
        b: "KeyB",
        start: "Space",
      };
      const pairs = Object.entries(keys).map(([button, key]) => [button, [key, ""]]);
      localStorage["nova-console/1/settings/keys"] = JSON.stringify(Object.fromEntries(pairs));
    };
    const tab = await run(WATCHER, { scripts: [bind] });
    await tab.refresh();
    const { start, up } = await valuesOf(tab);
    assert.deepEqual([start, up], ["SPACE", "UP"]);
  });
});
