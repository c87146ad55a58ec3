import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { Editor, LAPTOP } from "./support/editor.js";
import { openSaves, sees } from "./support/saves.js";
import { cardsOf, holds, myPrograms } from "./support/shelf.js";
import { useSite } from "./support/site.js";

/** All that the first release stored for one visitor, and where each game was left. Never remake it. */
const PROFILE = `${gunzipSync(readFileSync(new URL("fixtures/first-release-profile.json.gz", import.meta.url)))}`;
const { origin, left } = JSON.parse(PROFILE);

/** Runs in the page. */
function plant(text) {
  const { localStorage: values, saves } = JSON.parse(text, (_, member) =>
    member?.base64 ? new window[member.type](Uint8Array.fromBase64(member.base64)) : member,
  );
  Object.assign(localStorage, values);
  const opening = indexedDB.open("nova-console", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("saves");
    for (const [key, game] of saves) store.put(game, key);
  };
  return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
}

async function progressOf(tab) {
  const { frame, values } = await tab.call("probes");
  return { frame, score: values.score };
}

describe("a profile of the first release", () => {
  const { visit } = useSite();

  async function comeBackTo(path) {
    const tab = await visit("third-party-notices.txt", LAPTOP);
    const address = new URL(`/${path}`, tab.page.url());
    const moved = PROFILE.replaceAll(
      encodeURIComponent(origin),
      encodeURIComponent(address.origin),
    );
    await tab.page.evaluate(plant, moved);
    await tab.page.goto(address.href);
    return tab;
  }

  for (const game of ["arcade", "dash", "nova"]) {
    test(`has its Continue, slot and settings for ${game}`, async () => {
      const tab = await comeBackTo(`?game=${game}`);
      await tab.button("Continue").click();
      assert.deepEqual(await progressOf(tab), left[`game:${game}`]);
      await tab.refresh(30);
      assert.equal((await progressOf(tab)).frame, left[`game:${game}`].frame + 30);
      await openSaves(tab);
      await tab.page.locator("dialog canvas").waitFor();
      await tab.button("Load: Slot 1").click();
      await sees(tab, "Game loaded");
      assert.deepEqual(await progressOf(tab), left[`game:${game}/1`]);
      assert.equal(new URL(tab.page.url()).search, `?game=${game}`);
      await tab.button("Unmute").waitFor();
    });
  }

  test("has its edited game, which changes three files of the engine", async () => {
    const tab = await comeBackTo("?game=arcade&edited");
    await tab.button("Continue").waitFor();
    assert.deepEqual(await progressOf(tab), left["game:arcade edited"]);
    await tab.button("New game").click();
    await tab.running();
    await tab.refresh(5);
    assert.equal((await tab.call("probes")).values.mine, 42);
    const editor = await Editor.open(tab);
    await editor.says("Your code is running");
    await editor.select("PINKY_LOOK_AHEAD = 8");
    await editor.openFile("engine/rules.bas");
    await editor.select("EYES_SPEED = 80");
  });

  test("has every draft in My programs, even one that was under a file's hash", async () => {
    const tab = await comeBackTo("?choose");
    const programs = {
      "Typed by me": "20 PRINT 6*7",
      "Counting sheep": "DIM n = 2",
      "First sprite, edited": "9000 REM MY LINE",
    };
    const games = ["Arcade Pac-Man, edited", "Mythic Dash, edited (reverted)"];
    assert.deepEqual(
      (await myPrograms(tab, 5)).sort(),
      [...Object.keys(programs), ...games].sort(),
    );
    for (const [name, line] of Object.entries(programs)) {
      await cardsOf(tab).getByText(name).click();
      await holds(tab, line);
      await myPrograms(tab, 5);
    }
    await tab.page.goto(new URL("?game=basic", tab.page.url()).href);
    await tab.button("Continue").click();
    await holds(tab, "20 PRINT 6*7");
    assert.equal((await myPrograms(tab, 5)).length, 5, "Continue finds the same program");
  });
});
