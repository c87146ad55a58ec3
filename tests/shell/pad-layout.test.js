import assert from "node:assert/strict";
import { test } from "node:test";
import { importShell } from "../../tools/site/shell-module.js";

const { PadReader, Button, MENU_BUTTON } = await importShell([
  "devices/input/pad-layout",
  "devices/input/buttons",
]);
const { up, left, down, right, start } = Button;

/** Gives a function that reads the device with these axes moved and these buttons down. */
function device(mapping, buttonCount, atRest) {
  const reader = new PadReader();
  const read = (moved = {}, ...pressed) => {
    const buttons = Array.from({ length: buttonCount }, (_, at) => ({
      pressed: pressed.includes(at),
    }));
    return reader.read({ mapping, buttons, axes: Object.assign([...atRest], moved) }, 0);
  };
  assert.equal(read(), 0, "at rest");
  return read;
}

test("an axis that rests at an end steers nothing, even after it has been moved", () => {
  for (const mapping of ["", "standard"]) {
    const read = device(mapping, 12, [0, -1, 0, 0, 0, 0, -1, 1, 0, -1]);
    for (const value of [-0.4, 0, 1, 0, -1]) assert.equal(read({ 1: value }), 0);
    assert.equal(read({ 0: 1 }), right);
  }
});

test("a stick that was held when it was first seen counts once it has been let go", () => {
  const read = device("standard", 17, [-1, 0]);
  for (let poll = 0; poll < 30; poll++) read({ 0: 0 });
  assert.equal(read(), left);
});

test("an Xbox pad without the standard mapping has its cross on axes 6 and 7", () => {
  const read = device("", 11, [0, 0, -1, 0, 0, -1, 0, 0]);
  const moves = [{ 6: -1 }, { 6: 1 }, { 7: -1 }, { 6: -1, 7: 1 }];
  assert.deepEqual(
    moves.map((moved) => read(moved)),
    [left, right, up, left | down],
  );
  assert.deepEqual(
    [6, 7, 8, 9].map((index) => read({}, index)),
    [MENU_BUTTON, start, 0, 0],
  );
});

test("a pad with a hat on axis 9 steers by it, and not by its later buttons", () => {
  const read = device("", 14, [0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7]);
  const hats = [-1, -5 / 7, -3 / 7, 1 / 7, 5 / 7, 1, 23 / 7, 0];
  assert.deepEqual(
    hats.map((hat) => read({ 9: hat })),
    [up, up | right, right, down, left, up | left, 0, 0],
  );
  assert.deepEqual(
    [7, 8, 9, 12, 13].map((index) => read({}, index)),
    [0, MENU_BUTTON, start, 0, 0],
  );
});
