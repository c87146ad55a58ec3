// Measures what ten consoles cost a page: `node tests/browser/measure-guest.js [SECONDS]`.
// The results depend on the machine, so they are printed and not asserted.
import { serve } from "../../shell/site/server.js";
import { launchChromium } from "./support/chromium.js";
import { DIST } from "./support/site.js";

const seconds = Number(process.argv[2] ?? 5);
const [browser, site] = await Promise.all([launchChromium(), serve(DIST)]);
const page = await browser.newPage({ viewport: { width: 1200, height: 640 } });
const body = `<!doctype html><script type="module" src="nova-console.js"></script>
  <body style="display: grid; grid-template-columns: repeat(5, 224px); align-content: start; height: 4000px">
  ${'<nova-console game="arcade" autoplay></nova-console>'.repeat(10)}`;
await page.route("**/ten.html", (route) => route.fulfill({ body, contentType: "text/html" }));
await page.goto(`${site.address}ten.html`);
const consoles = page.locator("nova-console");
await consoles.evaluateAll((all) => Promise.all(all.map((nova) => nova.ready)));
await consoles.evaluateAll((all) => all.forEach((nova) => (nova.step(1000), nova.play())));

const devtools = await browser.newBrowserCDPSession();
/** Of all the browser's processes, in seconds. */
async function processorTime() {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

const SITUATIONS = {
  Playing: () => undefined,
  "Off screen": () => scrollTo(0, 3000),
  Paused: (all) => (scrollTo(0, 0), all.forEach((nova) => nova.pause())),
  "Paused in the debugger": (all) => all.forEach((nova) => (nova.debug = true)),
  Removed: (all) => all.forEach((nova) => nova.remove()),
};
for (const [name, arrange] of Object.entries(SITUATIONS)) {
  await consoles.evaluateAll(arrange);
  await page.waitForTimeout(1000 * seconds); // to settle
  const before = await processorTime();
  await page.waitForTimeout(1000 * seconds);
  const share = ((await processorTime()) - before) / seconds;
  console.log(`${name}: ${(100 * share).toFixed(1)}% of a core`);
}

await browser.close();
site.server.close();
