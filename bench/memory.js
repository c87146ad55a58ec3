// A console's memory through an hour of Arcade with the debugger open, run as fast as it will go.
import { installManualDisplay } from "../tests/browser/support/in-page.js";
import { Panels } from "../tests/browser/support/panels.js";
import { showCanvas, withBrowser } from "./support/browser.js";
import { printTable } from "./support/report.js";

const MINUTES = 60;
const FRAMES_A_MINUTE = 60 * 60;
/** Enter starts another game whenever one is over, and the arrows make it a real one. */
const KEYS = ["Enter", "ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"];
const FRAMES_A_REFRESH = 4;

await withBrowser({}, async ({ open }) => {
  const viewport = { width: 400, height: 400 };
  const tab = await open("?game=arcade&seed=1", { viewport, scripts: [installManualDisplay] });
  await tab.running();
  await showCanvas(tab, false);
  await tab.keyboard.press("F2");
  const panels = new Panels(tab);
  const devtools = await tab.page.context().newCDPSession(tab.page);

  const rows = [["Frames", "Timeline, MB", "All WebAssembly, MB", "JavaScript, MB"]];
  for (let minute = 1; minute <= MINUTES; minute++) {
    for (const key of KEYS) {
      await tab.keyboard.press(key);
      await tab.refresh(FRAMES_A_MINUTE / KEYS.length / FRAMES_A_REFRESH, 60 / FRAMES_A_REFRESH);
    }
    if (minute % 10 !== 0) continue;
    const { timelineBytes, moduleBytes } = await panels.transcript();
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const sizes = [timelineBytes, moduleBytes, usedSize].map((bytes) => (bytes / 1e6).toFixed(1));
    rows.push([await panels.frame(), ...sizes]);
  }
  printTable(rows);
});
