// Measures the debugger on the built site: run it with `scripts/bench`.
// The results depend on the machine and its load, so they are printed and not asserted.
import { loadavg } from "node:os";
import { serve } from "../../shell/site/server.js";
import { launchChromium } from "./support/chromium.js";
import { installManualDisplay } from "./support/in-page.js";
import { Panels } from "./support/panels.js";
import { DIST } from "./support/site.js";
import { Tab } from "./support/tab.js";

const FRAMES_TIMED = 120;
const FRAMES_A_MINUTE = 60 * 60;
const minutes = Number(process.argv[2] ?? 60);

const site = await serve(DIST);

async function openDemo(browser, viewport) {
  const tab = new Tab(await browser.newPage({ viewport }));
  await tab.page.addInitScript(installManualDisplay);
  await tab.page.goto(`${site.address}?game=arcade&seed=1`);
  await tab.running();
  return new Panels(tab);
}

/** A canvas with no size is not painted, so frames go by quickly. */
async function showCanvas(tab, isShown) {
  await tab.page.locator("canvas").evaluate((canvas, shown) => {
    canvas.hidden = !shown;
    return new Promise((resolve) => new ResizeObserver(resolve).observe(document.body));
  }, isShown);
}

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

/** The processor's time, unlike the clock's, does not grow with the machine's other work. */
async function describeFrames(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const threadSeconds = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ThreadTime").value;
  };
  const before = await threadSeconds();
  const byClock = await page.evaluate(timeFrames, FRAMES_TIMED);
  const mean = (1000 * ((await threadSeconds()) - before)) / FRAMES_TIMED;
  return `${mean.toFixed(1)} ms of the processor a frame; by the clock, ${byClock}`;
}

async function measureFrames(name, browserOptions) {
  const browser = await launchChromium(browserOptions);
  const panels = await openDemo(browser, { width: 1366, height: 768 });
  const { tab } = panels;
  await showCanvas(tab, false);
  await tab.runUntil((nova) => nova.probes().actors.clyde.decision);
  await showCanvas(tab, true);
  console.log(`${name}, closed: ${await describeFrames(tab.page)}`);
  await tab.keyboard.press("F2");
  await panels.settle();
  for (const layer of ["Grid", "Zones"]) await panels.press(layer);
  console.log(`${name}, every layer on: ${await describeFrames(tab.page)}`);
  await browser.close();
}

async function measureMemory() {
  const browser = await launchChromium();
  const panels = await openDemo(browser, { width: 400, height: 400 });
  const { tab } = panels;
  await showCanvas(tab, false);
  await tab.keyboard.press("F2");
  const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
  for (let minute = 1; minute <= minutes; minute++) {
    // Enter starts another game whenever one is over, and the arrows make it a real one.
    for (const key of ["Enter", "ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"]) {
      await tab.keyboard.press(key);
      await tab.refresh(FRAMES_A_MINUTE / 5 / 4, 15);
    }
    if (minute % 10 !== 0 && minute !== minutes) continue;
    const { timelineFrames, timelineBytes, moduleBytes } = await panels.transcript();
    const span = (timelineFrames / FRAMES_A_MINUTE).toFixed(1);
    console.log(
      `After ${await panels.frame()} frames: ${span} minutes of timeline in ` +
        `${megabytes(timelineBytes)}, and the whole module in ${megabytes(moduleBytes)}`,
    );
  }
  await browser.close();
}

console.log(`Load average: ${loadavg()[0].toFixed(1)}`);
await measureFrames("WebGL", { webgl: true });
await measureFrames("Software", { webgl: false });
await measureMemory();
site.server.close();
