import assert from "node:assert/strict";
import { test } from "node:test";
import { jitter } from "./support/jitter.js";
import { importShell } from "../../tools/site/shell-module.js";

const { FramePacer } = await importShell("devices/picture/frame-pacer.ts");

/** The frames run at each refresh of a display whose timestamps are off by up to a millisecond. */
function framesPerRefresh(hertz, seconds) {
  const pacer = new FramePacer();
  const noise = jitter(1);
  const length = Math.round(hertz * seconds);
  return Array.from({ length }, (_, refresh) => pacer.framesAt((refresh * 1000) / hertz + noise()));
}

/** For each frame, the number of refreshes since the one before. */
function gaps(frames) {
  const refreshes = frames.flatMap((count, refresh) => Array(count).fill(refresh));
  return refreshes.slice(1).map((refresh, index) => refresh - refreshes[index]);
}

const sum = (numbers) => numbers.reduce((a, b) => a + b);

for (const hertz of [30, 50, 59.94, 60, 75, 90, 120, 144, 165, 240]) {
  test(`ten minutes at ${hertz} Hz are 36,000 frames`, () => {
    const total = sum(framesPerRefresh(hertz, 600));
    assert.ok(Math.abs(total - 36000) <= 1, `ran ${total}`);
  });
}

test("jitter never disturbs the cadence", () => {
  const cadence = (hertz) => [...new Set(gaps(framesPerRefresh(hertz, 600)))].sort();
  assert.deepEqual(cadence(60), [1]);
  assert.deepEqual(cadence(120), [2]);
  assert.deepEqual(cadence(144), [2, 3]);
});

test("a display that is slightly off slips once for each frame of drift, and never back", () => {
  assert.deepEqual(
    framesPerRefresh(59.94, 100).filter((frames) => frames !== 1),
    Array(6).fill(2),
  );
  assert.deepEqual(
    framesPerRefresh(60.06, 100).filter((frames) => frames !== 1),
    Array(6).fill(0),
  );
});

test("a slow refresh is made up, a stall only in part, and a suspension not at all", () => {
  const after = (gap) => {
    const pacer = new FramePacer();
    return [0, gap, gap + 16.7, gap + 33.3].map((time) => pacer.framesAt(time));
  };
  assert.deepEqual(after(50), [1, 3, 1, 1]);
  assert.deepEqual(after(200), [1, 4, 1, 1]);
  assert.deepEqual(after(60000), [1, 1, 1, 1]);
});

test("even a short pause owes nothing", () => {
  const pacer = new FramePacer();
  pacer.framesAt(0);
  pacer.reset();
  assert.equal(pacer.framesAt(60), 1);
});
