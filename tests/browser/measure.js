// Measures the built site in real time: `node tests/browser/measure.js [SECONDS]`.
// The results depend on the machine and its load, so they are printed and not asserted.
import { serve } from "../../shell/site/server.js";
import { launchChromium } from "./support/chromium.js";
import { installAudioTap } from "./support/in-page.js";
import { MISHAPS } from "./support/mishaps.js";
import { DIST } from "./support/site.js";
import { Tab } from "./support/tab.js";

const seconds = Number(process.argv[2] ?? 20);
const browser = await launchChromium();
const site = await serve(DIST);

async function openAtTitle() {
  const tab = new Tab(await browser.newPage({ viewport: { width: 660, height: 510 } }));
  await tab.page.addInitScript(installAudioTap);
  await tab.page.goto(`${site.address}?game=nova`, { waitUntil: "commit" });
  const shown = await tab.until(() => {
    const phase = document.querySelector("nova-console")?.probes?.()?.values.phase;
    return phase === "title" && performance.now();
  });
  return { tab, milliseconds: Math.round(await shown.jsonValue()) };
}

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

const loads = [];
while (loads.length < 5) {
  const { tab, milliseconds } = await openAtTitle();
  loads.push(milliseconds);
  await tab.page.close();
}
console.log(`Address to title, with an empty cache: ${loads.join(" ")} ms`);

const { tab } = await openAtTitle();
await tab.keyboard.press("Enter");
await tab.until(() => window.audioTap?.peak() > 0);
console.log(await tab.page.evaluate(measurePlay, seconds));
for (const [name, mishap] of Object.entries(MISHAPS)) {
  await mishap(tab);
  await tab.page.waitForTimeout(2000);
  const { delay } = await tab.page.evaluate(() => window.audioTap.report());
  console.log(`Sound queue, 2 s after "${name}": ${Math.round(1000 * delay)} ms`);
}

await browser.close();
site.server.close();
