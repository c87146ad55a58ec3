// Time is judged by the work that a frame did, and never by a clock. measure.js gives real times.

import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { describe, test } from "node:test";

import { builds, launch } from "./launch.js";
import { programs } from "./programs.js";

const frameCount = 3;

describe("runaway programs", { concurrency: availableParallelism() }, () => {
  for (const [name, program] of Object.entries(programs)) {
    test(name, async () => {
      const native = await launch(builds.native, program, frameCount);
      assert.deepEqual(await launch(builds.wasm, program, frameCount), native);
      const { status, stderr, frames, state } = native;
      if (program.error) {
        assert.equal(status, 1, stderr);
        assert.match(stderr, program.error);
        return;
      }
      assert.equal(status, 0, stderr);
      assert.equal(frames.length, frameCount);
      const reopened = await launch(builds.native, program, frameCount, state);
      assert.ok(reopened.status === 0 && reopened.state.equals(state), reopened.stderr);
      if (program.mostTurns) {
        const [first, , last] = frames.map((frame) => frame.values.turns);
        const turns = (last - first) / 2;
        assert.ok(turns > 0 && turns <= program.mostTurns, `${turns} turns a frame`);
      }
    });
  }
});
