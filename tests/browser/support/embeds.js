import assert from "node:assert/strict";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before } from "node:test";
import { Hosting } from "./hosting.js";

const PAGES = new URL("../embeds/", import.meta.url);
export const CORS = { "Access-Control-Allow-Origin": "*" };

/** The text of the one code block in that language which holds `words`, on a page of docs/embed. */
export async function fromGuide(language, words, page = "embedding.md") {
  const guide = await readFile(new URL(`../../../docs/embed/${page}`, import.meta.url), "utf8");
  const blocks = [...guide.matchAll(/^```(\w+)\n(.*?)\n```$/gms)];
  const found = blocks.filter(([, kind, text]) => kind === language && text.includes(words));
  assert.equal(found.length, 1, `blocks of ${language} with "${words}"`);
  return found[0][2];
}

/**
 * Starts a site for the tests of one suite. It has the pages of ../embeds/ at its root and the
 * console's files in a subfolder. `other` is the site that those pages call OTHER_SITE.
 */
export function useHost({ headers, other } = {}) {
  const host = { page: (name) => new URL(`/${name}`, host.hosting.address).href };
  before(async () => {
    host.hosting = await Hosting.start(headers);
    for (const name of await readdir(PAGES)) {
      const html = await readFile(new URL(name, PAGES), "utf8");
      const address = other?.hosting.address ?? "";
      await writeFile(join(host.hosting.root, name), html.replace("OTHER_SITE/", address));
    }
  });
  after(() => host.hosting.remove());
  return host;
}

/** Runs in a page with a manual display: starts a game, and gives its values once it has scored. */
function playUntilScoring() {
  const nova = document.querySelector("nova-console");
  for (let refresh = 0; refresh < 300; refresh++) {
    window.refresh(1, 15);
    const { values } = nova.probes();
    if (values.phase === "play" && values.score > 0) break;
  }
  return nova.probes().values;
}

/** Runs in the page: how many colours the canvas shows once the display has been refreshed. */
export function coloursShown(nova = document.querySelector("nova-console")) {
  window.refresh(1, 15);
  const copy = new OffscreenCanvas(100, 100).getContext("2d");
  copy.drawImage(nova.shadowRoot.querySelector("canvas"), 0, 0, 100, 100);
  return new Set(new Uint32Array(copy.getImageData(0, 0, 100, 100).data.buffer)).size;
}

/** What a visitor does with a game in `frame`: presses Play, then Enter, and eats some dots. */
export async function playAsVisitor(tab, frame = tab.page.mainFrame()) {
  await frame.locator(".cover").getByRole("button", { name: "Play" }).click();
  const running = () => !document.querySelector("nova-console").paused;
  await frame.waitForFunction(running, null, { polling: 20 });
  await frame.evaluate(() => window.refresh(3, 15));
  await tab.keyboard.press("Enter");
  const { phase, score } = await frame.evaluate(playUntilScoring);
  assert.deepEqual({ phase, scored: score > 0 }, { phase: "play", scored: true });
  assert.ok((await frame.evaluate(coloursShown)) > 3, "the picture is blank");
}
