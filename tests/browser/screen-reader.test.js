import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { importShell } from "../../tools/site/shell-module.js";
import { useSite } from "./support/site.js";

const { Narration } = await importShell("element/narration.ts");

/** What is said at each of `sights`, which are by the second at which they are seen. */
function narrate(sights) {
  const narration = new Narration();
  const usual = { values: {}, screenText: "", isMidLine: false };
  return sights.map(([seconds, sight]) => narration.look({ ...usual, seconds, ...sight }).news);
}

describe("narration", () => {
  test("a change of state waits two seconds for its turn, and a score alone ten", () => {
    const game = (phase, lives, score) => ({ values: { phase, lives, score, other: score } });
    const said = narrate([
      [0, game("play", 3, 0)],
      [9.5, game("play", 3, 90)],
      [10, game("play", 3, 100)],
      [11.5, game("dying", 2, 110)],
      [12, game("dying", 2, 110)],
      [30, game("dying", 2, 110)],
      [31, game("demo", 3, 0)],
      [60, game("demo", 2, 500)],
    ]);
    assert.deepEqual(said, [
      "play, lives 3, score 0",
      "",
      "score 100",
      "",
      "dying, lives 2, score 110",
      "",
      "demo",
      "",
    ]);
  });

  test("a menu's line is read as soon as it changes, and only then", () => {
    const at = (menu) => ({ values: { phase: "title", menu } });
    const said = narrate([
      [0, at("level: 1")],
      [0.5, at("level: 2")],
      [1, at("level: 2")],
    ]);
    assert.deepEqual(said, ["title, level: 1", "level: 2", ""]);
  });

  test("text is read once it stands still, and only the rows that are new", () => {
    const screens = ["A\nB", "A\nB\nC", "A\nB\nC", "B\nC\nC\n▒▒", "B\nC\nC", "X\nC", "X\nC"];
    const said = narrate(screens.map((screenText, second) => [second, { screenText }]));
    assert.deepEqual(said, ["A\nB", "", "C", "", "C", "", "X"]);
  });
});

describe("a screen reader", () => {
  const { play, embed } = useSite();
  const news = (tab) => tab.page.locator(".news[aria-live=polite]").textContent();

  test("hears a game's state and score, only from a console that has the focus", async () => {
    const tab = await embed(`<nova-console game="arcade" autoplay></nova-console>`);
    await tab.running();
    await tab.refresh(16, 15);
    assert.equal(await news(tab), "");
    await tab.call("focus");
    await tab.keyboard.press("Enter");
    await tab.runUntil((nova) => nova.shadowRoot.querySelector(".news").textContent !== "");
    assert.match(await news(tab), /level 1, lives 3, score 0$/);
    await tab.runUntil((nova) =>
      /score [1-9]/.test(nova.shadowRoot.querySelector(".news").textContent),
    );
  });

  test("hears the menus that the games draw as pixels, and can read the high score", async () => {
    const hears = async (tab, key, words) => {
      await tab.keyboard.press(key);
      await tab.refresh(16, 15);
      assert.match(await news(tab), words);
    };
    const nova = await play("?game=nova");
    await hears(nova, "ArrowLeft", /Full pace, Right for half$/);
    await hears(nova, "ArrowRight", /^Half pace, Left for full$/);
    assert.match(await nova.console.ariaSnapshot(), /high score 0/);

    const arcade = await play("?game=arcade");
    await hears(arcade, "ArrowLeft", /Up for practice, Down for options$/);
    await hears(arcade, "ArrowDown", /^early turns: on$/);
    await hears(arcade, "ArrowRight", /^early turns: off$/);
  });

  test("hears the prompt's answers but not the typing, and can read the whole screen", async () => {
    const tab = await play("?game=basic");
    await tab.refresh(16, 15);
    const greeting = await news(tab);
    assert.match(greeting, /Ready$/);
    await tab.keyboard.type("PRINT 6*7");
    await tab.refresh(16, 15);
    assert.equal(await news(tab), greeting);
    await tab.keyboard.press("Enter");
    await tab.refresh(16, 15);
    assert.equal(await news(tab), "PRINT 6*7\n42\nReady");
    assert.match(await tab.console.ariaSnapshot(), /Ready PRINT 6\*7 42 Ready/);
  });
});
