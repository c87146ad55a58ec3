// What ten consoles cost the page that embeds them.
import { withBrowser } from "./support/browser.js";

const SECONDS = 5;
const MARKUP = `<body style="display: grid; grid-template-columns: repeat(5, 224px); align-content: start; height: 4000px">
  ${'<nova-console game="arcade" autoplay></nova-console>'.repeat(10)}`;
const SITUATIONS = {
  Playing: () => undefined,
  "Off screen": () => scrollTo(0, 3000),
  Paused: (all) => (scrollTo(0, 0), all.forEach((nova) => nova.pause())),
  "Paused in the debugger": (all) => all.forEach((nova) => (nova.debug = true)),
  Removed: (all) => all.forEach((nova) => nova.remove()),
};

await withBrowser({}, async ({ browser, embed }) => {
  const { page, console: consoles } = await embed(MARKUP, {
    viewport: { width: 1200, height: 640 },
  });
  await consoles.evaluateAll((all) => Promise.all(all.map((nova) => nova.ready)));
  await consoles.evaluateAll((all) => all.forEach((nova) => (nova.step(1000), nova.play())));

  const devtools = await browser.newBrowserCDPSession();
  /** Of all the browser's processes, in seconds. */
  async function processorTime() {
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  }

  for (const [name, arrange] of Object.entries(SITUATIONS)) {
    await consoles.evaluateAll(arrange);
    await page.waitForTimeout(1000 * SECONDS); // to settle
    const before = await processorTime();
    await page.waitForTimeout(1000 * SECONDS);
    const share = ((await processorTime()) - before) / SECONDS;
    console.log(`${name}: ${(100 * share).toFixed(1)}% of a core`);
  }
});
