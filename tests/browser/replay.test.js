import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { findGames } from "../../tools/site/catalogue.js";
import {
  COUNTER,
  counts,
  dropFile,
  exported,
  importFile,
  openSaves,
  press,
  sees,
  stateOf,
  storedBest,
} from "./support/saves.js";
import { DIST, useSite } from "./support/site.js";

const NOVA = fileURLToPath(new URL("../../build/native/nova", import.meta.url));

/** Gives `file` to the native nova with that option, and returns the save that it ends with. */
async function nativeState(option, file, ...options) {
  const folder = await mkdtemp(join(tmpdir(), "nova-"));
  try {
    const [input, output] = [join(folder, file.name), join(folder, "native.novasave")];
    await writeFile(input, file.buffer);
    await promisify(execFile)(NOVA, ["run", option, input, "--save-state", output, ...options]);
    return await readFile(output);
  } finally {
    await rm(folder, { recursive: true });
  }
}

describe("replays, and the native nova", () => {
  const { play, run } = useSite();

  for (const { name, title } of findGames(join(DIST, "basic"))) {
    test(`a save and a replay of ${title} give the same state natively, and back`, async () => {
      const tab = await play(`?game=${name}&seed=5`);
      await tab.runUntil((nova) => nova.probes().frame > 30);
      await press(tab, "Enter");
      await tab.runUntil((nova) => nova.probes().values.phase === "play");
      for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight", "Backspace", "ArrowDown"]) {
        await tab.keyboard.down(key);
        await tab.refresh(key === "Backspace" ? 2 : 8, 15);
        await tab.keyboard.up(key);
      }
      await tab.refresh(2);
      assert.ok((await tab.call("probes")).values.score > 0);
      await openSaves(tab);
      const save = await exported(tab, "Export save");
      await tab.button("Close").click();
      await tab.button("Resume").click();
      await tab.refresh(30, 15);
      await openSaves(tab);
      const replay = await exported(tab, "Export replay");
      const { frame } = await tab.call("probes");
      const state = await stateOf(tab);

      const continued = await nativeState("--load-state", save, "--frames", String(frame));
      assert.ok(continued.toString("base64") === state, "the save goes on to the same state");
      const replayed = await nativeState("--replay", replay);
      assert.ok(replayed.toString("base64") === state, "the replay ends in the same state");

      await tab.button("Close").click();
      await tab.call("reset");
      await dropFile(tab, { name: "native.novasave", buffer: continued });
      await sees(tab, "Game loaded");
      assert.ok((await stateOf(tab)) === state, "the native save opens in the browser");
    });
  }

  test("a replay ignores the controls, ends as recorded, and can be inspected and taken over", async () => {
    const tab = await run(COUNTER);
    await press(tab, "1");
    await tab.refresh(30);
    await press(tab, "2");
    await openSaves(tab);
    const replay = await exported(tab, "Export replay");
    assert.match(replay.name, /\.novareplay$/);
    const end = await stateOf(tab);

    await importFile(tab, replay);
    await tab.running();
    await press(tab, "9");
    await tab.refresh(50);
    await tab.page.getByRole("dialog", { name: "The replay has ended", exact: true }).waitFor();
    assert.ok((await stateOf(tab)) === end, "it ends in the recorded state");

    await tab.button("Watch again").click();
    await tab.keyboard.press("F2");
    await tab.refresh(10);
    assert.ok(await tab.console.evaluate((nova) => nova[Symbol.for("nova-console.transcript")]()));
    assert.equal((await counts(tab)).total, 1);
    await tab.button("Take over").click();
    await press(tab, "7");
    await tab.keyboard.press("F2");
    await tab.refresh(40);
    assert.equal((await counts(tab)).total, 8);
    assert.equal(await tab.button("Take over").isVisible(), false);
    assert.equal(await storedBest(tab), 3);
  });
});
