import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { after, afterEach, before } from "node:test";
import { fileURLToPath } from "node:url";
import { serve } from "../../../tools/site/server.js";
import { launchIncognito, openProfile } from "./browsers.js";
import { installManualDisplay } from "./in-page.js";
import { addLag } from "./lag.js";
import { Tab } from "./tab.js";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

const PATIENCE = Number(process.env.NOVA_TEST_PATIENCE ?? 60) * 1000;

/**
 * Serves dist/ for the tests of one file. Each test gets a Chromium with a new profile on disk, or
 * with `incognito` a private window, and fails if a page throws.
 */
export function useSite({ webgl, incognito = false } = {}) {
  let privateBrowser, site, context;
  let pageErrors = [];

  before(async () => {
    assert.ok(existsSync(`${DIST}/index.html`), "dist/ is not built. Run: scripts/build web");
    site = await serve(DIST);
    if (incognito) privateBrowser = await launchIncognito({ webgl });
  });
  afterEach(async () => {
    await context?.close();
    const errors = pageErrors;
    [context, pageErrors] = [undefined, []];
    assert.deepEqual(errors, []);
  });
  after(async () => {
    await privateBrowser?.close();
    site?.server.close();
  });

  /**
   * Opens `path` in a new tab. `files` adds to the site or overrides it, by path: a body, or a
   * Playwright route handler. The display is manual unless `realTime`. Further options go to the
   * browser context.
   */
  async function visit(path, { files = {}, scripts = [], realTime = false, ...options } = {}) {
    const settings = { viewport: { width: 656, height: 500 }, ...options };
    context ??= await (privateBrowser?.newContext(settings) ?? openProfile({ webgl, ...settings }));
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => pageErrors.push(error.stack));
    // A service worker would answer requests unseen by page.route. It has offline.test.js.
    await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    for (const script of realTime ? scripts : [installManualDisplay, ...scripts]) {
      await page.addInitScript(script);
    }
    for (const [name, body] of Object.entries(files)) {
      const contentType = name.endsWith(".html") ? "text/html" : "text/plain";
      const handler =
        typeof body === "function" ? body : (route) => route.fulfill({ body, contentType });
      await page.route(site.address + name, handler);
    }
    await addLag(page);
    const tab = new Tab(page);
    page.on("request", (request) => tab.requests.push(request.url().replace(site.address, "")));
    await page.goto(new URL(path, site.address).href);
    return tab;
  }

  /** Visits `path` and waits for its program to start. */
  async function play(path, options) {
    const tab = await visit(path, options);
    await tab.running();
    return tab;
  }

  /** Visits someone else's page that holds `markup`. */
  function embed(markup, options = {}) {
    const html = `<!doctype html><title>Host</title><meta name="viewport" content="width=device-width">
      <link rel="icon" href="icon.svg"><script type="module" src="nova-console.js"></script>${markup}`;
    return visit("host.html", { ...options, files: { "host.html": html, ...options.files } });
  }

  /** Runs `source` as a game, in a focused console that an input field follows. */
  async function run(source, options = {}) {
    const markup = `<nova-console src="test.bas" autoplay autosave controls></nova-console><input id="other">`;
    const tab = await embed(markup, {
      ...options,
      files: { "test.bas": source, ...options.files },
    });
    await tab.running();
    await tab.call("focus");
    return tab;
  }

  /** Closes every tab, so that the next visit is somebody else's. */
  async function changeProfile() {
    await context.close();
    context = undefined;
  }

  return { changeProfile, visit, play, embed, run };
}
