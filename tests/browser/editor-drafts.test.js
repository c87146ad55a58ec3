import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { openProfile } from "./support/browsers.js";
import { Editor, LAPTOP, valuesOf, WALKER, withArcade } from "./support/editor.js";
import { Hosting } from "./support/hosting.js";
import { installManualDisplay } from "./support/in-page.js";
import { storedPrograms } from "./support/shelf.js";
import { useSite } from "./support/site.js";
import { Tab } from "./support/tab.js";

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

describe("drafts", () => {
  const { play, embed } = useSite();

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
    const [{ edits }] = await storedPrograms(tab);
    assert.deepEqual(edits, [["rules.bas", `\n\n\n${WALKER["rules.bas"]}\n\nDO\n\n  1`]]);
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
    const standings = (await storedPrograms(other)).map(({ standing }) => standing);
    assert.deepEqual(standings, ["reverted"]);
    await second.press("Undo revert");
    await editor.code.getByText('"half typed').waitFor();
  });

  test("a revert can be undone after a reload, and after further edits", async () => {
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
    await editor.press("Undo revert");
    await editor.says("Your code is running");
    assert.equal((await valuesAfterAFrame(tab)).stride, 5);
    const [kept] = (await storedPrograms(tab)).filter(({ standing }) => standing === "reverted");
    assert.match(kept.edits[0][1], /STRIDE = 6/);
  });

  test("an edited game has its own high score, and a run that was changed sets none", async () => {
    const tab = await play("?game=arcade", OPTIONS);
    const bestAfterRestart = async () => {
      await editor.press("Restart");
      await editor.says("Started from the beginning.");
      await tab.refresh(1);
      return (await valuesOf(tab)).best;
    };
    await tab.refresh(10);
    const editor = await setStride(tab, 100);
    await editor.apply();
    await tab.refresh(50);
    assert.equal(await bestAfterRestart(), 0);
    await tab.refresh(2);
    assert.equal(await bestAfterRestart(), 300);
    await editor.press("Revert");
    await tab.refresh(50);
    assert.equal(await bestAfterRestart(), 10);
  });

  test("a draft runs on its own edition when a release changes the same line, until it is moved", async () => {
    let rules = WALKER["rules.bas"];
    const serve = (route) => route.fulfill({ json: { ...WALKER, "rules.bas": rules } });
    const tab = await play("?game=arcade", { ...LAPTOP, files: { "games/arcade.json": serve } });
    await (await setStride(tab, 5)).apply();
    rules = rules.replace("= 1", "= 2");
    await tab.page.reload();
    const editor = await Editor.of(tab);
    await editor.says("There is a newer Arcade Pac-Man");
    await editor.press("Restart");
    await editor.says("Started from the beginning.");
    assert.equal((await valuesAfterAFrame(tab)).stride, 5);
    await editor.press("Use the newer game");
    await editor.says("without your changes to rules.bas");
    assert.equal((await valuesAfterAFrame(tab)).stride, 2);
    const [{ name, edits }] = await storedPrograms(tab);
    assert.equal(name, "Arcade Pac-Man, edited (older)");
    assert.match(edits[0][1], /STRIDE = 5/);
  });

  test("with a half-typed line and none applied, a reload runs the original under its own name", async () => {
    const tab = await play("?game=arcade", OPTIONS);
    await setStride(tab, "");
    await tab.page.goto(new URL("?game=arcade&edited", tab.page.url()).href);
    await tab.page.getByText("Your edited version has an error").waitFor();
    assert.equal(new URL(tab.page.url()).search, "?game=arcade");
    assert.equal(await tab.page.locator("#edit.edited").count(), 0);
    await tab.refresh(3);
    const keys = await tab.page.evaluate(() => Object.keys(localStorage));
    assert.deepEqual(keys, ["nova-console/1/numbers/game%3Aarcade/best"]);
  });

  test("a failed download and full storage are explained, and lose nothing", async () => {
    const fill = () => {
      IDBObjectStore.prototype.put = () => {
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
      await tab.openGames(name);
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

test("the page loads the editor only when Edit is pressed, and edits work offline", async (t) => {
  const [hosting, browser] = await Promise.all([Hosting.start(), openProfile(LAPTOP)]);
  t.after(() => Promise.all([browser.close(), hosting.remove()]));
  await hosting.release("walker", withArcade(WALKER).files);
  const tab = new Tab(await browser.newPage());
  tab.page.setDefaultTimeout(60_000);
  await tab.page.addInitScript(installManualDisplay);
  await tab.page.goto(`${hosting.address}?game=arcade`);
  await tab.until(() => !document.querySelector("#works-offline").hidden);
  await tab.running();
  const loaded = await tab.page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  assert.deepEqual(editorRequests(loaded), []);

  await (await setStride(tab, 5)).apply();
  await hosting.switchOff();
  await tab.page.reload();
  const editor = await Editor.of(tab);
  await editor.says("Your code is running");
  assert.equal((await valuesAfterAFrame(tab)).stride, 5);
});
