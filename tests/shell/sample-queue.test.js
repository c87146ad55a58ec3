import assert from "node:assert/strict";
import { test } from "node:test";
import { jitter } from "./support/jitter.js";
import { importShell } from "../../tools/site/shell-module.js";

const { SampleQueue } = await importShell("devices/audio/sample-queue.ts");

const RATE = 12000;
const FRAME = RATE / 60;
const DEVICE_BLOCK = RATE / 100;
const TONE_STEP = (2 * Math.PI * 110) / RATE;

/**
 * Plays a tone through a queue. Frames come up to 8 ms early or late, the device's clock runs at
 * `deviceSpeed`, and it takes 10 ms at a time. `arrival` may move a frame, or drop it with NaN.
 */
function simulate({ seconds, deviceSpeed = 1, arrival = (time) => time }) {
  const queue = new SampleQueue(RATE);
  const noise = jitter(0.008);
  const block = new Float32Array(DEVICE_BLOCK);
  let [deviceTime, phase, last, largestJump, peak] = [0, 0, 0, 0, 0];

  for (let frame = 0; frame < seconds * 60; frame++) {
    const time = arrival(frame / 60) + noise();
    if (Number.isNaN(time)) continue;
    for (; deviceTime < time; deviceTime += 0.01 / deviceSpeed) {
      queue.pull(block);
      for (const sample of block) {
        largestJump = Math.max(largestJump, Math.abs(sample - last));
        peak = Math.max(peak, (last = sample));
      }
    }
    queue.push(new Float32Array(FRAME).map(() => Math.sin(TONE_STEP * phase++)));
  }
  return { queue, ...queue.report(), largestJump, peak };
}

for (const deviceSpeed of [0.999, 1, 1.001]) {
  test(`sound neither breaks nor drifts with a device at ${deviceSpeed} of the display's speed`, () => {
    const { gaps, delay, largestJump, peak } = simulate({ seconds: 200, deviceSpeed });
    assert.equal(gaps, 0);
    assert.ok(Math.abs(delay - 0.03) < 0.006, `delay ${delay}`);
    assert.ok(largestJump < TONE_STEP * 1.01, `a jump of ${largestJump} is a click`);
    assert.ok(Math.abs(peak - 1) < 0.001);
  });
}

test("a stall is one gap, lengthens the delay, and is then forgotten", () => {
  const arrival = (time) => (time > 1 && time < 1.2 ? NaN : time);
  const soon = simulate({ seconds: 3, arrival });
  const later = simulate({ seconds: 60, arrival });
  assert.deepEqual([soon.gaps, later.gaps], [1, 1]);
  assert.ok(soon.delay > 0.035 && soon.delay < 0.06, `delay ${soon.delay}`);
  assert.ok(later.delay < 0.033, `delay ${later.delay}`);
});

test("frames that piled up while the device stood still are not played late", () => {
  const { delay } = simulate({
    seconds: 4,
    arrival: (time) => (time < 1 ? time : Math.max(1, time - 2)),
  });
  assert.ok(delay < 0.12, `delay ${delay}`);
});

test("a device that starts late leaves no delay behind", () => {
  const { delay, gaps } = simulate({ seconds: 2, arrival: (time) => Math.max(0, time - 0.07) });
  assert.ok(delay < 0.047, `delay ${delay}`);
  assert.equal(gaps, 0);
});

test("a stream that is stopped fades to silence, and that is no gap", () => {
  const { queue } = simulate({ seconds: 1 });
  queue.stop();
  const tail = new Float32Array(RATE);
  queue.pull(tail);
  assert.equal(tail.at(-1), 0);
  assert.ok(tail.every((sample, at) => at === 0 || Math.abs(sample - tail[at - 1]) < 0.06));
  assert.equal(queue.report().gaps, 0);
});
