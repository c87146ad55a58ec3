import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { CORS, useHost } from "../browser/support/embeds.js";
import { installAudioTap } from "../browser/support/in-page.js";
import { WebKit } from "./webkit.js";

const running = (nova) => nova.paused === false && nova.probes().frame > 5;

/** Runs in the page, in the refresh that paints the canvas, since WebGL keeps no picture. */
function colours(nova) {
  nova.step();
  const copy = new OffscreenCanvas(100, 100).getContext("2d");
  copy.drawImage(nova.shadowRoot.querySelector("canvas"), 0, 0, 100, 100);
  return new Set(new Uint32Array(copy.getImageData(0, 0, 100, 100).data.buffer)).size;
}

async function playUntilScoring(webkit) {
  await webkit.until(running);
  await webkit.press("Enter");
  await webkit.until((nova) => nova.probes().values.phase === "ready");
  await webkit.run((nova) => {
    while (nova.step().values.phase === "ready");
    nova.play();
  });
  await webkit.until((nova) => nova.probes().values.score > 0);
}

describe("in WebKit", () => {
  const other = useHost({ headers: CORS });
  const host = useHost({ other });
  const site = (path) => host.hosting.address + path;

  for (const [way, webgl] of Object.entries({ "with WebGL": true, "in software": false })) {
    test(`an embed from another origin plays and opens the debugger, ${way}`, async (t) => {
      const webkit = await WebKit.start(t, { webgl });
      await webkit.go(host.page("other-origin.html"));
      await webkit.click("Play");
      await playUntilScoring(webkit);
      const isFlat = (nova) => nova.shadowRoot.querySelector("canvas").getContext("2d") !== null;
      assert.equal(await webkit.run(isFlat), !webgl);
      assert.ok((await webkit.run(colours)) > 3, "the picture is blank");
      await webkit.press("F2");
      await webkit.until((nova) => {
        const { entries, hasFonts } = nova[Symbol.for("nova-console.transcript")]();
        return hasFonts && entries.some(({ label }) => label === "Blinky");
      });
    });
  }

  test("a game is continued, edited and sent as a link", async (t) => {
    const webkit = await WebKit.start(t, { webgl: false });
    await webkit.go(site("?game=arcade"));
    await playUntilScoring(webkit);
    await webkit.press("Escape");
    const left = await webkit.until((nova) => nova.paused && nova.probes().frame);
    await webkit.reload();
    await webkit.sees("Welcome back");
    assert.equal(await webkit.run((nova) => nova.probes().frame), left);
    await webkit.click("Continue");

    await webkit.click("Edit");
    await webkit.until(() => document.activeElement.matches(".cm-content"));
    await webkit.press("Enter", ..."rem mine", "Enter");
    await webkit.click("Apply");
    await webkit.sees("Your code is running");
    await webkit.click("Share");
    await webkit.go(await webkit.until(() => document.querySelector("dialog [readonly]").value));
    await webkit.sees("From a link");
    await webkit.until(running);
  });

  test("the last typed line outlasts leaving the page, and full storage is told of", async (t) => {
    const webkit = await WebKit.start(t, { webgl: false });
    await webkit.go(site("?game=basic"));
    await webkit.until(running);
    await webkit.press(..."10 rem last", "Enter", ..."print 67", "Enter");
    await webkit.until((nova) => /^ ?67/m.test(nova.screenText()));
    await webkit.reload();
    await webkit.click("Continue");
    assert.match(await webkit.run((nova) => nova.screenText()), /10 rem last[^]*^ ?67/im);

    await webkit.run((nova) => {
      for (let size = 1 << 22; size > 0; size >>= 1) {
        try {
          for (;;) localStorage[localStorage.length] = "x".repeat(size);
        } catch {
          // It has no room for this much.
        }
      }
      nova.load('10 STORE "A",1');
    });
    await webkit.sees("storage is blocked or full");
  });

  test("the worklet puts out the note, and nothing when muted", async (t) => {
    const webkit = await WebKit.start(t, { webgl: false });
    await webkit.go(host.page("other-origin.html"));
    await webkit.run(installAudioTap);
    await webkit.click("Play");
    await webkit.until(running);
    await webkit.run((nova) => {
      nova.load("10 INSTRUMENT 0,16,0,0,15,0:SOUND 69,255,0:FOR I=1 TO 240:VSYNC:NEXT:GOTO 10");
    });
    await webkit.press("x");
    await webkit.until(() => window.audioTap.peak() > 0.02);
    await webkit.until(() => Math.abs(window.audioTap.loudestHertz() - 440) < 6);
    await webkit.run((nova) => (nova.muted = true));
    await webkit.until(() => window.audioTap.peak() === 0);
  });
});
