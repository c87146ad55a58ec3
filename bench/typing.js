// What a keystroke in the editor costs the page's own thread, with all that follows in the pause after it.
import { timeThread, withBrowser } from "./support/browser.js";
import { printTable } from "./support/report.js";

const WORDS = "total = total + 1";
/** A typist who stops after each word, for long enough that the code is checked. */
const [KEY_MS, WORD_MS] = [100, 700];

function programOf(kilobytes) {
  let text = "DIM total\n";
  for (let n = 0; text.length < kilobytes * 1000; n++) {
    text += `' Adds a little.\nSUB Add${n}(amount)\n  IF amount > ${n} THEN total = total + amount\nEND SUB\n`;
  }
  return text;
}

const rows = [];
await withBrowser({}, async ({ open }) => {
  for (const kilobytes of [6, 60, 600]) {
    const tab = await open("?game=basic&edit", { viewport: { width: 1100, height: 560 } });
    const { page } = tab;
    await tab.running();
    await tab.call("load", programOf(kilobytes));
    await tab.call("pause");
    await page.locator(".cm-content").click();
    await page.keyboard.press("Control+End");
    await page.waitForTimeout(5000);
    const { seconds } = await timeThread(page, async () => {
      for (const key of WORDS) {
        await page.keyboard.type(key);
        await page.waitForTimeout(key === " " ? WORD_MS : KEY_MS);
      }
    });
    rows.push([`${kilobytes} kB`, ((1000 * seconds) / WORDS.length).toFixed(1)]);
    await page.close();
  }
});
printTable([["File", "ms a key"], ...rows]);
