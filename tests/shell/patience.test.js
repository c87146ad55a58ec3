import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as after } from "node:timers/promises";
import { importShell } from "../../tools/site/shell-module.js";

const { within } = await importShell("base/patience");

test("a wait ends if no answer comes, but not because the page was too busy to hear one", async () => {
  const silence = within(2000, new Promise(() => {}));
  const answer = within(2000, after(2050, "saved"));
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2100);
  assert.equal(await answer, "saved");
  await assert.rejects(silence, { name: "AbortError" });
});
