import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { Editor, LAPTOP } from "./support/editor.js";
import { importFile, openSaves, press, sees } from "./support/saves.js";
import { cardsOf, holds, myPrograms, pickFile } from "./support/shelf.js";
import { pinkysLookAhead } from "./support/sharing.js";
import { useSite } from "./support/site.js";

// The first release's own play page made these. Never make them again: they stand for what people have.
const readFixture = (name) =>
  `${gunzipSync(readFileSync(new URL(`fixtures/first-release-${name}.json.gz`, import.meta.url)))}`;

/** All that one visitor had stored, and where each game was `left`. */
const PROFILE = readFixture("profile");
const { left } = JSON.parse(PROFILE);

/**
 * Another visitor, who changed the settings, and shared and exported a game with three engine files
 * changed. The exported page is without its script and its licences.
 */
const SHARER = readFixture("settings-and-files");
const sharer = JSON.parse(SHARER);

function fileOfSharer(ending) {
  const [name, base64] = Object.entries(sharer.files).find(([path]) => path.endsWith(ending));
  return { name, buffer: Buffer.from(base64, "base64") };
}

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

/** Steers about until the score rises. */
async function playsOn(tab) {
  const { score } = await progressOf(tab);
  await tab.call("play");
  await tab.call("focus");
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"]) {
    await tab.keyboard.down(key);
    await tab.refresh(8, 15);
    await tab.keyboard.up(key);
  }
  assert.ok((await progressOf(tab)).score > score);
}

describe("a profile of the first release", () => {
  const { visit, play } = useSite();

  async function comeBackTo(path, profile = PROFILE) {
    const tab = await visit("third-party-notices.txt", LAPTOP);
    const address = new URL(`/${path}`, tab.page.url());
    const moved = profile.replaceAll(
      encodeURIComponent(JSON.parse(profile).origin),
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
      await playsOn(tab);
      await tab.button("Unmute").waitFor();
    });
  }

  test("has each game's high score in a new game", async () => {
    const tab = await comeBackTo("?choose");
    for (const [game, highScore] of Object.entries({ arcade: 50, dash: 50, nova: 120 })) {
      await tab.page.goto(new URL(`?game=${game}`, tab.page.url()).href);
      await tab.button("New game").click();
      await tab.running();
      await tab.refresh(10);
      assert.equal((await tab.call("probes")).values.highScore, highScore, game);
    }
  });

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

  test("has its settings, its keys, its game's options and its quick save", async () => {
    const tab = await comeBackTo("?game=arcade", SHARER);
    await tab.running();
    await tab.call("focus");
    await tab.refresh(5);
    // Early turns were off, so this turns them on. The key for Start was G.
    for (const key of ["ArrowDown", "l", "g"]) await press(tab, key);
    const earlyTurns = () => localStorage["nova-console/1/numbers/game%3Aarcade/earlyTurns"];
    assert.equal(JSON.parse(await tab.page.evaluate(earlyTurns)).value, 1);
    assert.equal((await tab.call("probes")).values.phase, "ready");

    await tab.keyboard.press("F9");
    await tab.until(() => document.querySelector("nova-console").probes().values.phase === "play");
    assert.deepEqual(await progressOf(tab), sharer.left["game:arcade/quick"]);
    await playsOn(tab);

    await tab.choose("Settings");
    const settings = tab.page.getByRole("dialog", { name: "Settings" });
    assert.equal(await settings.getByRole("slider").inputValue(), "40");
    for (const name of ["Reduce flashing", "Mark the ghosts", "On-screen pad", "right thumb"])
      assert.ok(await settings.getByRole("switch", { name }).isChecked(), name);
    await tab.button("Close").click();
    await Editor.open(tab);
    assert.ok(await tab.page.getByLabel("Keep playing while I type").isChecked());
  });

  async function isSharersGame(tab) {
    assert.equal(await pinkysLookAhead(tab), 8);
    const editor = await Editor.open(tab);
    for (const [path, line] of Object.entries({
      "engine/rules.bas": "EYES_SPEED = 80",
      "engine/scores.bas": "STARTING_LIVES = 5",
    })) {
      await editor.openFile(path);
      await editor.select(line);
    }
  }

  test("sent a link to an edited game, which opens whole", async () => {
    await isSharersGame(await play(sharer.link, LAPTOP));
  });

  test("exported that game as a page, which opens whole and joins My programs", async () => {
    const tab = await visit("?choose", LAPTOP);
    await pickFile(tab, "Open a file…", fileOfSharer(".html"));
    await tab.running();
    await isSharersGame(tab);
    assert.equal((await myPrograms(tab, 1)).length, 1);
  });

  test("exported a save, which plays on, and a replay, which ends as it did", async () => {
    const tab = await play("?game=arcade", LAPTOP);
    await openSaves(tab);
    await importFile(tab, fileOfSharer(".novasave"));
    await sees(tab, "Game loaded");
    assert.deepEqual(await progressOf(tab), sharer.left.files);
    await playsOn(tab);

    await openSaves(tab);
    await importFile(tab, fileOfSharer(".novareplay"));
    await tab.until(() => document.querySelector("nova-console").probes().frame < 10);
    await tab.running();
    await tab.refresh(90, 15);
    await tab.page.getByRole("dialog", { name: "The replay has ended", exact: true }).waitFor();
    assert.deepEqual(await progressOf(tab), sharer.left.files);
  });
});
