// The time that a frame takes with the debugger closed and open, with WebGL and without.
import { installManualDisplay } from "../tests/browser/support/in-page.js";
import { Panels } from "../tests/browser/support/panels.js";
import { showCanvas, timeThread, withBrowser } from "./support/browser.js";

const FRAMES_TIMED = 120;

/** Times the page's own work in each refresh, and lets the browser draw in between. */
async function timeFrames(count) {
  const times = [];
  while (times.length < count) {
    const start = performance.now();
    window.refresh();
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve));
  }
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.floor(share * (count - 1))].toFixed(1);
  const late = times.filter((time) => time > 1000 / 60).length;
  return `median ${at(0.5)} ms, 95% within ${at(0.95)} ms, ${late} of ${count} over 16.7 ms`;
}

async function describeFrames(page) {
  const { seconds, output } = await timeThread(page, () => page.evaluate(timeFrames, FRAMES_TIMED));
  const mean = (1000 * seconds) / FRAMES_TIMED;
  return `${mean.toFixed(1)} ms of the processor a frame; by the clock, ${output}`;
}

for (const [name, webgl] of Object.entries({ WebGL: true, Software: false })) {
  await withBrowser({ webgl }, async ({ open }) => {
    const viewport = { width: 1366, height: 768 };
    const tab = await open("?game=arcade&seed=1", { viewport, scripts: [installManualDisplay] });
    await tab.running();
    await showCanvas(tab, false);
    await tab.runUntil((nova) => nova.probes().actors.clyde.decision);
    await showCanvas(tab, true);
    console.log(`${name}, closed: ${await describeFrames(tab.page)}`);
    await tab.keyboard.press("F2");
    const panels = new Panels(tab);
    await panels.settle();
    for (const layer of ["Grid", "Zones"]) await panels.press(layer);
    console.log(`${name}, every layer on: ${await describeFrames(tab.page)}`);
  });
}
