import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { openProfile } from "./support/browsers.js";
import { Editor, LAPTOP, valuesOf, WALKER, withArcade } from "./support/editor.js";
import { Hosting } from "./support/hosting.js";
import { installManualDisplay } from "./support/in-page.js";
import { importShell } from "../../tools/site/shell-module.js";
import { useSite } from "./support/site.js";
import { Tab } from "./support/tab.js";

/** A browser's localStorage as the first release left it. Never regenerate it. */
const FIRST_RELEASE = readFileSync(new URL("fixtures/drafts-1.json", import.meta.url), "utf8");

const OPTIONS = { ...LAPTOP, ...withArcade(WALKER) };
const editorRequests = (paths) => paths.filter((path) => /editor/.test(path));

async function setStride(tab, stride) {
  const editor = await Editor.open(tab);
  await editor.openFile("rules.bas");
  await editor.replace("STRIDE = 1", `STRIDE = ${stride}`);
  return editor;
}

async function valuesAfterAFrame(tab) {
  return (await tab.call("step", 1)).values;
}

test("the first release's draft is merged with a later release's changes", async (t) => {
  const { Draft } = await importShell("editor/draft.ts");
  const stored = JSON.parse(FIRST_RELEASE);
  globalThis.localStorage = Object.assign(Object.create({ getItem: (key) => stored[key] }), stored);
  t.after(() => delete globalThis.localStorage);

  const rules = `' New on top\n\n${WALKER["rules.bas"].replace('"walker"', '"rambler"')}`;
  const files = new Map([
    ["arcade.bas", "' All new"],
    ["rules.bas", rules],
  ]);
  const draft = new Draft("game:arcade", { main: "arcade.bas", files });
  assert.equal(draft.files.get("rules.bas"), rules.replace("STRIDE = 1", "STRIDE = 5"));
  assert.deepEqual(draft.changedPaths, ["rules.bas"]);
  assert.equal(draft.outdated.size, 0);
});

test("an undone revert is merged with a later release's changes, even if storage was full", async (t) => {
  const { Draft } = await importShell("editor/draft.ts");
  const stored = new Map();
  globalThis.localStorage = {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  };
  t.after(() => delete globalThis.localStorage);
  const draftOf = (text) => new Draft("game:x", { main: "x", files: new Map([["x", text]]) });

  const first = draftOf("A\nB\nC");
  first.set("x", "mine\nB\nC");
  first.revert(["x"]);
  assert.deepEqual(Object.fromEntries(stored), {
    "nova-console/1/reverted/game%3Ax": JSON.stringify({
      x: { version: 1, text: "mine\nB\nC", base: "A\nB\nC" },
    }),
  });

  const later = draftOf("A\nB\nnew");
  later.undoRevert();
  assert.equal(later.files.get("x"), "mine\nB\nnew");

  localStorage.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
  later.revert(["x"]);
  assert.equal(later.files.get("x"), "A\nB\nnew");
  later.undoRevert();
  assert.equal(later.files.get("x"), "mine\nB\nnew");
  assert.equal(later.canUndoRevert, false);
});

describe("drafts", () => {
  const { play, visit, embed } = useSite();

  test("Enter makes a line anywhere, indented as the code above asks, and the draft has it", async () => {
    const tab = await play("?game=arcade", OPTIONS);
    const editor = await Editor.open(tab);
    await editor.openFile("rules.bas");
    await editor.code.focus();
    await tab.keyboard.press("Control+End");
    await tab.keyboard.type("\n\nDO\n\n1");
    for (const key of ["Control+Home", "Enter", "Enter", "End", "Home", "Enter"]) {
      await tab.keyboard.press(key);
    }
    const draft = await tab.page.evaluate(
      () => localStorage["nova-console/1/edits/game%3Aarcade/rules.bas"],
    );
    assert.equal(JSON.parse(draft).text, `\n\n\n${WALKER["rules.bas"]}\n\nDO\n\n  1`);
  });

  test("a reload brings back the edited game, and a new visit the original", async () => {
    const tab = await play("?game=arcade", OPTIONS);
    await tab.refresh(10);
    let editor = await setStride(tab, 5);
    await editor.apply();
    await tab.refresh(4);
    await editor.replace('"walker"', '"half typed');
    const before = await valuesOf(tab);

    await tab.page.reload();
    editor = await Editor.of(tab);
    await tab.button("Continue").waitFor();
    assert.deepEqual(await valuesOf(tab), before);
    assert.match(await editor.code.innerText(), /STRIDE = 5[^]*"half typed/);

    const other = await play("?game=arcade", OPTIONS);
    assert.equal((await valuesAfterAFrame(other)).stride, 1);
    const second = await Editor.open(other);
    await second.says("Not applied yet");
    await second.press("Revert");
    await editor.code.getByText('"walker"').waitFor();
    const keys = await other.page.evaluate(() => Object.keys(localStorage));
    assert.deepEqual(
      keys.filter((key) => key.includes("/edits/")),
      [],
    );
    await second.press("Undo revert");
    await editor.code.getByText('"half typed').waitFor();
  });

  test("a revert can be undone after a reload, until the draft is next changed", async () => {
    const tab = await play("?game=arcade", OPTIONS);
    const reload = async () => {
      await tab.page.reload();
      await Editor.of(tab);
    };
    const editor = await setStride(tab, 5);
    await editor.press("Revert");
    await reload();
    assert.equal((await valuesAfterAFrame(tab)).stride, 1);
    await editor.press("Undo revert");
    await editor.says("Your code is running");
    assert.equal((await valuesAfterAFrame(tab)).stride, 5);

    await editor.press("Revert");
    await editor.openFile("rules.bas");
    await editor.replace("STRIDE = 1", "STRIDE = 6");
    await editor.replace("STRIDE = 6", "STRIDE = 1");
    await reload();
    assert.equal(await editor.root.getByText("Undo revert").count(), 0);
  });

  test("an edited game has its own high score, and a run that was changed sets none", async () => {
    const tab = await play("?game=arcade", OPTIONS);
    const bestAfterRestart = async () => {
      await editor.press("Restart");
      await editor.says("Started from the beginning.");
      return (await valuesAfterAFrame(tab)).best;
    };
    await tab.refresh(10);
    const editor = await setStride(tab, 100);
    await editor.apply();
    await tab.call("step", 50);
    assert.equal(await bestAfterRestart(), 0);
    await tab.call("step", 2);
    await editor.press("Apply");
    assert.equal(await bestAfterRestart(), 300);
    await editor.press("Revert");
    await tab.call("step", 50);
    assert.equal(await bestAfterRestart(), 10);
  });

  test("the first release's draft stays whole when a later one changes the same line", async () => {
    const tab = await visit("?game=arcade&edit&edited", {
      ...LAPTOP,
      ...withArcade({ ...WALKER, "rules.bas": WALKER["rules.bas"].replace("= 1", "= 2") }),
      scripts: [`Object.assign(localStorage, ${FIRST_RELEASE})`],
    });
    const editor = await Editor.of(tab);
    await editor.says("Your code is running");
    const { stride, best } = await valuesAfterAFrame(tab);
    assert.deepEqual({ stride, best }, { stride: 5, best: 250 });
    await editor.says("has changed in lines that you changed too");
    await editor.press("Use the new original");
    await editor.press("Apply");
    assert.equal((await valuesAfterAFrame(tab)).stride, 2);
  });

  test("a failed download and full storage are explained, and lose nothing", async () => {
    const fill = () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    };
    const files = { ...OPTIONS.files, "editor.js": (route) => route.abort() };
    const tab = await play("?game=arcade", { ...LAPTOP, files, scripts: [fill] });
    await tab.button("Edit").click();
    const complaint = tab.page.getByText("The editor could not be fetched");
    await complaint.waitFor();
    const editor = await setStride(tab, 7);
    assert.equal(await complaint.isVisible(), false);
    await editor.says("your changes last only until you leave");
    for (const name of ["BASIC", "Arcade Pac-Man"]) {
      await tab.page.getByRole("link", { name, exact: true }).click();
      await tab.running();
    }
    await (await Editor.open(tab)).apply();
    assert.equal((await valuesAfterAFrame(tab)).stride, 7);
  });

  test("an embed has no way to the editor, and never fetches it", async () => {
    const tab = await embed(`<nova-console game="nova" autoplay controls debug></nova-console>`);
    await tab.running();
    await tab.runUntil((nova) => nova[Symbol.for("nova-console.transcript")]()?.entries.length);
    await tab.refresh(4);
    const { entries } = await tab.console.evaluate((nova) =>
      nova[Symbol.for("nova-console.transcript")](),
    );
    assert.ok(entries.some(({ label }) => label === "Blinky"));
    assert.ok(!entries.some(({ label }) => label.startsWith("Edit ")));
    assert.deepEqual(editorRequests(tab.requests), []);
  });
});

test("the editor is fetched when Edit is pressed, and then works offline", async (t) => {
  const [hosting, browser] = await Promise.all([Hosting.start(), openProfile(LAPTOP)]);
  t.after(() => Promise.all([browser.close(), hosting.remove()]));
  await hosting.release("walker", withArcade(WALKER).files);
  const tab = new Tab(await browser.newPage());
  tab.page.setDefaultTimeout(60_000);
  await tab.page.addInitScript(installManualDisplay);
  await tab.page.goto(`${hosting.address}?game=arcade`);
  await tab.until(() => !document.querySelector("#works-offline").hidden);
  await tab.running();
  assert.deepEqual(editorRequests(hosting.requests), []);

  await (await setStride(tab, 5)).apply();
  await hosting.switchOff();
  await tab.page.reload();
  const editor = await Editor.of(tab);
  await editor.says("Your code is running");
  assert.equal((await valuesAfterAFrame(tab)).stride, 5);
});
