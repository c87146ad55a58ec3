// 100 games of Arcade by the demo bot, on all cores: by `nova lab`, and by the Lab in Chromium.
import { mkdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { withBrowser } from "./support/browser.js";
import { NOVA, timeProcess } from "./support/processes.js";

const RESULTS = "build/bench/lab.json";

async function secondsOf(work) {
  const started = performance.now();
  await work();
  return ((performance.now() - started) / 1000).toFixed(1);
}

mkdirSync("build/bench", { recursive: true });
const flags = ["--games=100", "--bot=demo", `--json=${RESULTS}`];
const native = await secondsOf(() => timeProcess(NOVA, "lab", "basic/arcade.bas", ...flags));
const { score, frames } = JSON.parse(readFileSync(RESULTS, "utf8")).summary;
console.log(`100 games have ${Math.round(100 * frames.mean)} frames.`);
console.log(`nova lab, on ${availableParallelism()} cores: ${native} s`);

await withBrowser({}, async ({ open }) => {
  const tab = await open("?game=arcade&lab", { viewport: { width: 1280, height: 720 } });
  await tab.page.getByLabel("Bot").first().selectOption("demo");
  const verdict = tab.page.locator(".lab-verdict");
  const seconds = await secondsOf(async () => {
    await tab.button("Run").click();
    await tab.until(() => document.querySelector(".lab-verdict") !== null);
  });
  const words = await verdict.textContent();
  if (!words.includes(Math.round(score.mean).toLocaleString("en"))) {
    throw new Error(`nova lab's mean was ${score.mean}, but the Lab says: ${words}`);
  }
  console.log(`The Lab in Chromium, from Run to the charts: ${seconds} s`);
});
