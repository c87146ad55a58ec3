import { serve } from "../../tools/site/server.js";
import { launchIncognito } from "../../tests/browser/support/browsers.js";
import { DIST } from "../../tests/browser/support/site.js";
import { Tab } from "../../tests/browser/support/tab.js";

/**
 * Serves dist/ and starts Chromium while `work` runs.
 * @param {{ webgl?: boolean }} options
 * @param {(tools: { browser: import("playwright-core").Browser, open: Function, embed: Function, served: string[] }) => Promise<void>} work
 */
export async function withBrowser(options, work) {
  const [browser, site] = await Promise.all([launchIncognito(options), serve(DIST)]);

  const served = [];
  site.server.on("request", ({ url }) => served.push(new URL(url, site.address).pathname.slice(1)));

  /** Each tab has a profile of its own, and so an empty cache. */
  async function open(path, { viewport = { width: 660, height: 510 }, scripts = [], html } = {}) {
    const tab = new Tab(await browser.newPage({ viewport }));
    for (const script of scripts) await tab.page.addInitScript(script);
    if (html) {
      const reply = { body: html, contentType: "text/html" };
      await tab.page.route(site.address + path, (route) => route.fulfill(reply));
    }
    await tab.page.goto(site.address + path, { waitUntil: "commit" });
    return tab;
  }

  async function embed(markup, settings) {
    const html = `<!doctype html><link rel="icon" href="data:,">
      <script type="module" src="nova-console.js"></script>${markup}`;
    const tab = await open("host.html", { ...settings, html });
    await tab.until(() => customElements.get("nova-console") !== undefined);
    return tab;
  }

  try {
    await work({ browser, open, embed, served });
  } finally {
    await browser.close();
    site.server.close();
  }
}

/**
 * The processor time that the page's own thread spends while `work` runs.
 * @param {import("playwright-core").Page} page
 * @param {() => Promise<unknown>} work
 */
export async function timeThread(page, work) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const now = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ThreadTime").value;
  };
  const before = await now();
  const output = await work();
  const seconds = (await now()) - before;
  await devtools.detach();
  return { seconds, output };
}

/**
 * A canvas with no size is not painted, though its picture is still composed.
 * @param {Tab} tab
 * @param {boolean} isShown
 */
export async function showCanvas(tab, isShown) {
  await tab.page.locator("canvas").evaluate((canvas, shown) => {
    canvas.hidden = !shown;
    return new Promise((resolve) => new ResizeObserver(resolve).observe(document.body));
  }, isShown);
}
