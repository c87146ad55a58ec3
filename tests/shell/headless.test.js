// The package's headless machine, as built. tests/lab/ has the meaning of each verb.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Worker } from "node:worker_threads";

const ADDRESS = new URL("../../dist/headless.js", import.meta.url).href;
const { openMachine } = await import(ADDRESS);

const WALKER = `' @value x: x
DIM x
DO: x = x + PAD(0) + PAD(2): VSYNC: LOOP`;

test("a headless machine steps, copies and restores, apart from any other", async () => {
  const [nova, other] = await Promise.all([1, 2].map(() => openMachine({ source: WALKER })));
  assert.equal(nova.step({ buttons: ["left"], buttons2: ["up"], frames: 2 }).values.x, 6);
  const copy = nova.copy();
  assert.equal(nova.step({ buttons: ["right"] }).values.x, 14);
  assert.equal(nova.restore(copy).values.x, 6);
  assert.deepEqual(nova.read({ probes: [] }).values, {});
  nova.forget(copy);
  assert.throws(() => nova.restore(copy), /There is no copy 1/);
  assert.throws(() => nova.step(5), /step takes its options as an object/);
  assert.equal(other.read().frame, 0);
  assert.equal(nova.reset().frame, 0);
});

test("a program that cannot start is refused with the reason", async () => {
  const files = { "a.bas": 'INCLUDE "parts/b.bas"', "parts/b.bas": "DIM x\nx = (" };
  await assert.rejects(openMachine({ main: "a.bas", files }), ({ fault }) => {
    assert.deepEqual([fault.file, fault.line], ["parts/b.bas", 2]);
    return true;
  });
  await assert.rejects(openMachine({ game: "tetris" }), /Choose one of these: arcade/);
  await assert.rejects(openMachine("arcade"), /openMachine takes/);
});

test("it plays a built-in game in a worker", async () => {
  const script = `import { parentPort } from "node:worker_threads";
    const { openMachine } = await import(${JSON.stringify(ADDRESS)});
    const nova = await openMachine({ game: "arcade" });
    nova.reset({ stored: { autoplay: 2 }, probes: ["values"] });
    parentPort.postMessage(nova.step({ frames: 900 }).values);`;
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(script)}`));
  const [{ level, score }] = await once(worker, "message");
  assert.equal(level, 2);
  assert.ok(score > 0);
});
