import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertNoViolation } from "./support/axe.js";
import { Editor, LAPTOP, withArcade } from "./support/editor.js";
import { withSettings } from "./support/settings.js";
import { useSite } from "./support/site.js";

const NARROW = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const BAND = {
  "arcade.bas": `CONST TRIANGLE = 16, SAWTOOTH = 32
INSTRUMENT 0, TRIANGLE, 0, 0, 15, 0
DO
  SOUND 57, 30
  STOREMAX "frames", TIMER * 60
  VSYNC
LOOP
SUB Fanfare
  MUSIC 1, "T240 O5 A2"
  MUSIC 1, ">A2"
END SUB
' @value attack: PEEK(54284) \\ 16
`,
};

/** Keeps all that is scheduled as `window.clip`, from the start of the latest sound. */
function recordClips() {
  const { start, connect } = AudioBufferSourceNode.prototype;
  let output;
  AudioBufferSourceNode.prototype.connect = function (target) {
    if (target !== output) window.clip = { rate: this.context.sampleRate, samples: [] };
    window.clip.gain = target.gain.value;
    return connect.call(this, (output = target));
  };
  AudioBufferSourceNode.prototype.start = function (time) {
    window.clip.samples.push(...this.buffer.getChannelData(0));
    start.call(this, time);
  };
}

/** The pitch of the latest sound between two times, as a MIDI note, and its peak there. */
async function measure(tab, from, to) {
  await tab.until((end) => window.clip?.samples.length >= end * window.clip?.rate, to);
  return tab.page.evaluate(
    ([first, end]) => {
      const { rate, samples } = window.clip;
      const part = samples.slice(first * rate, end * rate);
      const rises = part.filter((sample, at) => part[at - 1] < 0 && sample >= 0).length;
      const note = Math.round(69 + 12 * Math.log2(rises / (end - first) / 440));
      return { note, peak: part.reduce((most, sample) => Math.max(most, sample), 0) };
    },
    [from, to],
  );
}

const cue = (editor, label) => editor.root.locator(`.cue[aria-label="${label}"]`);
const saveOf = (tab) =>
  tab.console.evaluate(async (nova) => (await nova.saveState().bytes()).join());

describe("the editor's sound tools", () => {
  const { play } = useSite();

  async function edit(options) {
    const tab = await play("?game=arcade", { scripts: [recordClips], ...options });
    await tab.refresh(5);
    return [tab, await Editor.open(tab)];
  }

  test("play tunes, lines and effects by mouse and key, and the game does not notice", async () => {
    const scripts = [recordClips, withSettings({ volume: 50 })];
    const [tab, editor] = await edit({ ...LAPTOP, ...withArcade(BAND), scripts });
    const state = async () => [
      await saveOf(tab),
      await tab.page.evaluate(() => ({ ...localStorage })),
    ];
    const before = await state();

    await cue(editor, "Play the tune").click();
    assert.equal((await measure(tab, 0.05, 0.45)).note, 81);
    assert.equal((await measure(tab, 0.55, 0.95)).note, 93);
    assert.equal(await tab.page.evaluate(() => window.clip.gain), 0.25);
    await cue(editor, "Play this line alone").last().click();
    assert.equal((await measure(tab, 0.05, 0.45)).note, 93);
    await editor.root.locator('.cue[aria-pressed="true"]').waitFor({ state: "detached" });
    assert.deepEqual(await state(), before);

    await editor.replace("57", "69");
    await tab.keyboard.press("Alt+Enter");
    assert.equal((await measure(tab, 0.05, 0.45)).note, 69);
    await editor.says("Not applied yet");
    await editor.replace("69", "300");
    await tab.keyboard.press("Alt+Enter");
    await editor.says("This cannot be played");
  });

  test("shape an instrument on a phone, in the text and in the running game", async () => {
    const [tab, editor] = await edit({ ...NARROW, ...withArcade(BAND) });
    const reaches = (state) => tab.page.locator(`#editor[data-state="${state}"]`).waitFor();
    const statement = () => editor.code.getByText("INSTRUMENT").locator("..").textContent();
    await cue(editor, "Shape the instrument").tap();
    await editor.settle();
    const sudden = await measure(tab, 0.02, 0.1);
    await assertNoViolation(tab, "the instrument's panel");

    await editor.root.getByLabel("Attack").fill("11");
    assert.ok((await measure(tab, 0.02, 0.1)).peak < sudden.peak / 4);
    assert.ok((await measure(tab, 0.8, 1)).peak > sudden.peak * 0.9);
    await editor.root.getByLabel("Saw").tap();
    assert.equal(await statement(), "INSTRUMENT 0, SAWTOOTH, 11, 0, 15, 0");
    await reaches("edited");
    await tab.call("play");
    await tab.runUntil((nova) => nova.probes().values.attack === 11);

    await editor.root.locator(".instrument").getByText("Undo").tap();
    assert.equal(await statement(), "INSTRUMENT 0, TRIANGLE, 11, 0, 15, 0");
    await tab.keyboard.press("Control+z");
    assert.equal(await editor.root.getByLabel("Attack").inputValue(), "0");
    await reaches("original");
    await tab.call("play");
    await tab.runUntil((nova) => nova.probes().values.attack === 0);
  });

  test("play a row of Arcade's sweeps until it is stopped, and nothing while muted", async () => {
    const [tab, editor] = await edit(LAPTOP);
    await editor.openFile("arcade/tunes.bas");
    const siren = cue(editor, "Play the sound").first();
    await siren.click();
    // It goes from note 62 to 69 and back in 32 frames, for ever.
    const [low, high] = [await measure(tab, 1, 1.15), await measure(tab, 1.26, 1.41)];
    assert.ok(low.note >= 62 && low.note <= 64 && high.note >= 67 && high.note <= 69);
    await siren.click();
    assert.equal(await siren.getAttribute("aria-pressed"), "false");

    await tab.console.evaluate((nova) => (nova.muted = true));
    await siren.click();
    await editor.says("sound is off");
  });
});
