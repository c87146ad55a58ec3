// The built manual. offline.test.js uses it from a subfolder and with no server.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readWords } from "../../tools/site/editor-data.js";
import { usagesOf } from "../../tools/site/manual/word-rows.js";
import { assertNoViolation } from "./support/axe.js";
import { Editor, LAPTOP } from "./support/editor.js";
import { Fingers } from "./support/fingers.js";
import { DIST, useSite } from "./support/site.js";

const { visit, play } = useSite();

const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** As in tests/docs/pages_test.cpp. */
const FRAMES = 600;

const pages = new Map(
  readdirSync(join(DIST, "manual"), { recursive: true })
    .filter((path) => path.endsWith(".html"))
    .map((path) => [`manual/${path}`, readFileSync(join(DIST, "manual", path), "utf8")]),
);
const pagesWith = (text) => [...pages.keys()].filter((path) => pages.get(path).includes(text));
const goTo = ({ page }, path) => page.goto(new URL(`/${path}`, page.url()).href);

/** Presses Run, and gives the text of the blocks that follow the program, by their kind. */
function start(button) {
  return button.evaluate(async (run) => {
    const figure = run.closest("figure");
    window.errors = [];
    await new Promise((resolve) => {
      // The console's events do not bubble.
      figure.addEventListener("ready", resolve, true);
      figure.addEventListener("error", ({ detail }) => resolve(window.errors.push(detail)), true);
      run.click();
    });
    const results = {};
    let next = figure;
    while (/^(input|output|report)$/.test((next = next.nextElementSibling)?.dataset.kind))
      results[next.dataset.kind] = next.querySelector("pre").textContent;
    return results;
  });
}

async function reply(tab, lines = "") {
  for (const line of lines.split("\n").slice(0, -1)) {
    await tab.refresh(5);
    await tab.enter(line);
  }
}

test("every live example runs, with no error but the one that its page shows", async () => {
  const tab = await visit("manual/");
  let [count, expectedErrors] = [0, 0];
  for (const path of pagesWith('class="example"')) {
    await goTo(tab, path);
    for (const [index, button] of (await tab.page.locator(".example button").all()).entries()) {
      const { input, report = "" } = await start(button);
      await reply(tab, input);
      // This would fail if the last example's console were still there.
      const probes = await tab.call("step", FRAMES);
      const errors = await tab.page.evaluate(() => window.errors);
      const name = `example ${index + 1} of ${path}`;
      for (const { message } of errors) assert.ok(report.includes(message), `${name}: ${message}`);
      assert.ok(errors.length > 0 || probes.frame > 0, `${name} has run`);
      count++;
      expectedErrors += errors.length;
    }
  }
  assert.ok(count > 0 && expectedErrors > 0, "examples were found, and their errors were heard");
});

test("an example is fetched on demand, takes keys, and opens in the editor", async () => {
  const tab = await visit(pagesWith('data-kind="input"')[0], SMALL_PHONE);
  const { page } = tab;
  assert.ok(!tab.requests.some((path) => path.startsWith("nova-")));
  const figure = page.locator('figure:has(+ [data-kind="input"])').first();
  const { input, output } = await start(figure.locator(".example button"));
  await tab.refresh(5);
  await page.locator(".screen").tap();
  await reply(tab, input);
  await tab.shows(output.trim().split("\n").at(-1).trim());
  await figure.getByRole("button", { name: "Stop" }).click();
  assert.equal(await tab.console.count(), 0);

  const code = await figure.locator("pre").textContent();
  await figure.getByRole("link", { name: "Open in the editor" }).click();
  const editor = await Editor.of(tab);
  const lines = await editor.code.locator(".cm-line").allTextContents();
  assert.equal(lines.join("\n").trim(), code.trim());
});

test("a finger scrolls past a running example, until a tap gives it the swipes", async () => {
  const tab = await visit("manual/make/first-program.html", SMALL_PHONE);
  const { page } = tab;
  const screen = page.locator(".screen");
  await start(page.locator(".example button").last());
  await tab.refresh(5);
  const top = await page.evaluate(() => scrollY);
  await new Fingers(tab).drag(screen, [0, -120]);
  await tab.until((before) => scrollY > before, top);

  await screen.tap();
  await tab.until(() => document.activeElement.localName === "nova-console");
  assert.equal(await screen.evaluate((it) => getComputedStyle(it).touchAction), "none");
});

test("search finds a command, a topic and a misspelt word, by keyboard alone", async () => {
  const tab = await visit("manual/", LAPTOP);
  const { page, keyboard } = tab;
  const best = page.locator("dialog li").first();
  await keyboard.press("/");
  for (const [query, found] of [
    ["left$", /^LEFT\$\(/],
    ["two players", /two players/i],
    ["labirinth", /Labyrinth/],
    ["SPRITESHAPE", /^SPRITESHAPE n/],
  ]) {
    await page.getByRole("searchbox").fill(query);
    await best.filter({ hasText: found }).waitFor();
  }
  await assertNoViolation(tab, "search");
  for (const key of ["ArrowDown", "Enter"]) await keyboard.press(key);
  await page.locator("tr:target", { hasText: "SPRITESHAPE n" }).waitFor();
});

test("a copy of a tutorial's diff has the new code, without the signs", async () => {
  const { page } = await visit("manual/make/write-your-own-ghost.html");
  const diff = page.locator("pre:has(ins):has(del)").first();
  const [shown, copied] = await diff.evaluate((pre) => {
    getSelection().selectAllChildren(pre);
    return [pre.textContent, getSelection().toString()];
  });
  assert.equal(copied.trim(), shown.replace(/^-.*\n|^[+ ]/gm, "").trim());
});

test("every link is relative and leads somewhere, and every word of BASIC has a place", () => {
  const entries = JSON.parse(readFileSync(join(DIST, "manual/search.json"), "utf8"));
  const placed = new Set(entries.map(({ word }) => word));
  assert.deepEqual(
    usagesOf(readWords()).filter(({ name }) => !placed.has(name)),
    [],
  );

  const site = "https://site.invalid/folder/";
  const assertLeads = (href, from) => {
    const { origin, pathname, hash } = new URL(href, site + from);
    const path = decodeURI(origin + pathname)
      .replace(site, "")
      .replace(/(^|\/)$/, "$1index.html");
    assert.ok(existsSync(join(DIST, path)), `${from}: ${href}`);
    if (!hash || !pages.has(path)) return;
    assert.ok(pages.get(path).includes(` id="${decodeURI(hash.slice(1))}"`), `${from}: ${href}`);
  };
  for (const { place } of entries) assertLeads(place, "manual/");
  for (const [path, html] of pages) {
    for (const [, tag, href] of html.matchAll(/<(\w+) [^>]*?(?:href|src)="([^"]*)"/g)) {
      if (tag !== "a" || !href.startsWith("https:")) assertLeads(href, path);
    }
  }
  for (const script of ["editor.js", "lab.js"]) {
    const places = readFileSync(join(DIST, script), "utf8").match(/(?<=")\w+\/[\w-]+\.html[^"]*/g);
    for (const place of places) assertLeads(place, "manual/");
  }
});

test("at 360 pixels no page scrolls sideways, and each kind of page passes axe", async () => {
  const tab = await visit("manual/", SMALL_PHONE);
  const { page } = tab;
  await page.getByRole("button", { name: "Contents" }).tap();
  await assertNoViolation(tab, "the list of pages");
  // Loading each page would take much longer than putting its text into this one.
  const tooWide = await page.evaluate(
    (all) =>
      all.flatMap(([path, html]) => {
        const main = new DOMParser().parseFromString(html, "text/html").querySelector("main");
        document.querySelector("main").replaceWith(main);
        const isCutOff = (table) => table.offsetWidth > table.parentElement.clientWidth;
        const hidesProse = [...main.querySelectorAll("table.prose")].some(isCutOff);
        return main.scrollWidth > 360 || hidesProse ? path : [];
      }),
    [...pages].filter(([path]) => !path.includes("/source/")),
  );
  assert.deepEqual(tooWide, []);

  await goTo(tab, "manual/source/basic/arcade.bas.html");
  await assertNoViolation(tab, "a source file");
  await page.setViewportSize({ width: 1366, height: 768 });
  await goTo(tab, "manual/make/video.html");
  await start(page.locator(".example button").first());
  await assertNoViolation(tab, "a page with a running example");
});

test("the editor's help, F1 and a comment that names a page all lead to the manual", async () => {
  const tab = await play("?game=basic", LAPTOP);
  await tab.enter("10 GCOLOR 2:REM docs/make/video.md");
  const editor = await Editor.open(tab);
  const openedBy = async (action) => {
    const [other] = await Promise.all([tab.page.context().waitForEvent("page"), action()]);
    await other.waitForURL(/manual/, { waitUntil: "commit" });
    const address = other.url();
    await other.close();
    return address.replace(/.*\/manual\//, "");
  };
  const command = editor.code.getByText("GCOLOR");
  await command.hover();
  const help = editor.root.getByRole("link", { name: "Show in the manual" });
  await help.waitFor();
  await editor.settle();
  assert.equal(await openedBy(() => help.click()), "make/commands.html#GCOLOR");
  await command.click();
  assert.equal(await openedBy(() => tab.keyboard.press("F1")), "make/commands.html#GCOLOR");
  assert.equal(await openedBy(() => editor.code.locator("a").click()), "make/video.html");
});
