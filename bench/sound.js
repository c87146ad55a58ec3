// The frame rate and the sound's delay in real time, and the delay after each kind of mishap.
import { installAudioTap } from "../tests/browser/support/in-page.js";
import { MISHAPS } from "../tests/browser/support/mishaps.js";
import { withBrowser } from "./support/browser.js";

const SECONDS = 20;

async function measurePlay(duration) {
  const nova = document.querySelector("nova-console");
  const { context, report } = window.audioTap;
  const [start, firstFrame, before] = [performance.now(), nova.probes().frame, await report()];
  const delays = [];
  while (delays.length < duration) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    delays.push(Math.round(1000 * (await report()).delay));
  }
  const rate = (1000 * (nova.probes().frame - firstFrame)) / (performance.now() - start);
  return [
    `Frames a second: ${rate.toFixed(1)}`,
    `Sound queue, each second: ${delays.join(" ")} ms`,
    `The browser's own sound delay: ${Math.round(1000 * (context.baseLatency + context.outputLatency))} ms`,
    `Gaps in the sound: ${(await report()).gaps - before.gaps}`,
  ].join("\n");
}

await withBrowser({}, async ({ open }) => {
  const tab = await open("?game=nova", { scripts: [installAudioTap] });
  await tab.until(
    () => document.querySelector("nova-console")?.probes?.()?.values.phase === "title",
  );
  await tab.keyboard.press("Enter");
  await tab.until(() => window.audioTap?.peak() > 0);
  console.log(await tab.page.evaluate(measurePlay, SECONDS));
  for (const [name, mishap] of Object.entries(MISHAPS)) {
    await mishap(tab);
    await tab.page.waitForTimeout(2000);
    const { delay } = await tab.page.evaluate(() => window.audioTap.report());
    console.log(`Sound queue, 2 s after "${name}": ${Math.round(1000 * delay)} ms`);
  }
});
