// From the address to the game's title, with an empty cache, and from a key to the screen.
import { installManualDisplay } from "../tests/browser/support/in-page.js";
import { withBrowser } from "./support/browser.js";
import { median } from "./support/report.js";

const LOADS = 7;

/** Notes the time of the first refresh after the one that drew the title, which is then in view. */
function watchForTitle() {
  window.titleTime = new Promise((resolve) => {
    const look = () => {
      const phase = document.querySelector("nova-console")?.probes?.()?.values.phase;
      requestAnimationFrame(phase === "title" ? () => resolve(performance.now()) : look);
    };
    look();
  });
}

async function measureLoads(name, load) {
  const times = [];
  while (times.length < LOADS) {
    const { page } = await load({ scripts: [watchForTitle] });
    times.push(Math.round(await page.evaluate(() => window.titleTime)));
    await page.close();
  }
  console.log(`${name}: median ${median(times)} ms, of ${times.join(" ")}`);
}

/** Counts the refreshes from a key that turns Pac-Man about to the first that shows him turned. */
async function measureKey(open) {
  const tab = await open("?game=arcade&seed=1", { scripts: [installManualDisplay] });
  await tab.running();
  await tab.runUntil((nova) => nova.probes().values.phase === "title");
  await tab.keyboard.press("Enter");
  await tab.runUntil((nova) => nova.probes().values.phase === "play");
  await tab.keyboard.down("ArrowRight");
  for (let refreshes = 1; refreshes <= 10; refreshes++) {
    await tab.refresh();
    if ((await tab.call("probes")).actors.pacman.dir !== "right") continue;
    console.log(`Refreshes from a key to the turn: ${refreshes}`);
    return;
  }
  throw new Error("Pac-Man did not turn.");
}

for (const [name, webgl] of Object.entries({ WebGL: true, Software: false })) {
  await withBrowser({ webgl }, async ({ open, embed }) => {
    const markup = `<nova-console game="arcade" autoplay style="width: 448px"></nova-console>`;
    await measureLoads(`${name}, the play page`, (settings) => open("?game=arcade", settings));
    await measureLoads(`${name}, an embed`, (settings) => embed(markup, settings));
  });
}
await withBrowser({}, ({ open }) => measureKey(open));
