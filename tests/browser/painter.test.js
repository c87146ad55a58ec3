import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertNoViolation } from "./support/axe.js";
import { Editor, LAPTOP, withArcade } from "./support/editor.js";
import { Fingers } from "./support/fingers.js";
import { makeMaze, MAZE_COLUMNS, Painter } from "./support/painter.js";
import { shareLink } from "./support/sharing.js";
import { useSite } from "./support/site.js";

const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const mazeOf = async (tab) => {
  await tab.runUntil((nova) => nova.probes().board?.source?.[0]);
  return (await tab.call("probes")).board.source;
};

async function play(painter) {
  await painter.press("Play");
  await painter.tab.until(
    () =>
      document.querySelector("#editor").dataset.state !== "unapplied" ||
      document.querySelector("#editor").hidden,
  );
  await painter.tab.running();
}

/** It counts its frames, and tells its first two pixels. */
const SPRITE_GAME = `DIM frames
LoadArt
DO: INC frames: VSYNC: LOOP
SUB LoadArt
  DIM row$
  RESTORE Ball
  READ row$: SPRITEDATA 0, 0, row$
END SUB
' paint sprites
'   reload: LoadArt
Ball:
DATA "0000000000000000"
' @value frames: frames
' @value pixels: VPEEK(4, 0)
`;

/** A map of 200 columns, whose tile 1 has a red top row. */
const MAP_GAME = `TILEDATA 1, 0, "22222222"
LoadMap
DO: VSYNC: LOOP
SUB LoadMap
  DIM cells$
  MAPSIZE 200, 1
  RESTORE Level
  READ cells$: MAPROW 0, cells$, ".#"
END SUB
' paint map
'   . sky: clear
'   # ledge: tile 1
'   reload: LoadMap
Level:
DATA "${".".repeat(200)}"
' @value last: TPEEK(0, 199, 0)
`;

describe("The painter", () => {
  const site = useSite();

  test("a maze is painted by mouse and keys, mended, played, and found again after a reload", async () => {
    const tab = await site.visit("?choose", LAPTOP);
    const painter = await makeMaze(tab);
    await painter.take("wall");
    await painter.click([3, 1], MAZE_COLUMNS);
    for (const key of ["ArrowRight", "ArrowRight", "Space"]) await tab.keyboard.press(key);
    await painter.says("Row 2, column 5");
    await assertNoViolation(tab, "a maze with a fault");
    await painter.press("Play");
    await tab.openGames();
    await tab.page.locator("#my-programs a").click();
    await tab.running();
    await tab.refresh(10);
    await painter.says("Row 2, column 5");
    const repeat = tab.page.locator(".editor-messages").getByText("Bad DATA");
    await repeat.waitFor({ state: "attached" });
    assert.equal(await repeat.isVisible(), false, "it is said only once");
    await tab.keyboard.press("Control+z");
    await painter.says("No problems");
    await play(painter);
    assert.equal((await mazeOf(tab))[1], "#..#.........##.........#..#");

    await tab.page.reload();
    await painter.says("No problems");
    assert.equal(await tab.page.title(), "My maze · Nova Console");
    await tab.openGames();
    await makeMaze(tab);
    assert.equal(await tab.page.title(), "My maze 2 · Nova Console");
    await tab.openGames();
    await makeMaze(tab);
    assert.equal(
      await tab.page.title(),
      "My maze 2 · Nova Console",
      "an untouched one serves again",
    );
  });

  test("on a phone the start is dragged, two fingers paint nothing, and a friend paints on", async () => {
    const tab = await site.visit("?choose", SMALL_PHONE);
    const [painter, fingers] = [await makeMaze(tab), new Fingers(tab)];
    await fingers.down(0, await painter.placeOf([13, 23], MAZE_COLUMNS));
    await fingers.move(0, await painter.placeOf([1, 1], MAZE_COLUMNS));
    await fingers.up(0);
    await fingers.down(0, await painter.placeOf([3, 2], MAZE_COLUMNS));
    await fingers.down(1, await painter.placeOf([9, 2], MAZE_COLUMNS));
    await fingers.move(1, await painter.placeOf([15, 2], MAZE_COLUMNS));
    for (const id of [0, 1]) await fingers.up(id);
    assert.ok(await painter.easel.evaluate((easel) => easel.scrollWidth > easel.clientWidth));
    await play(painter);
    const maze = await mazeOf(tab);
    assert.deepEqual(maze.slice(1, 3), [
      "#P...........##............#",
      "#.####.#####.##.#####.####.#",
    ]);

    const link = await shareLink(tab);
    await site.changeProfile();
    const friend = await site.play(link, LAPTOP);
    assert.deepEqual(await mazeOf(friend), maze);
    await friend.keyboard.press("Escape");
    await friend.button("Paint this maze").click();
    await new Painter(friend).says("No problems");
    assert.equal(await friend.page.title(), "My maze · Nova Console");
    assert.deepEqual(await mazeOf(friend), maze);
  });

  test("a maze that is written nowhere goes into a new program, and the draft stays", async () => {
    const rows = ["#######", "#P....#", "#.#=#.#", "#.#h#.#", "#######"];
    const maker = `DIM row$(1 TO 5) = {"${rows.join('", "')}"}\nDO: VSYNC: LOOP\n' @board\n' @  source: row$(1 TO 5)\n`;
    const files = { "games/dash.json": JSON.stringify({ "dash.bas": maker }) };
    const tab = await site.play("?game=arcade", { ...LAPTOP, files });
    const editor = await Editor.open(tab);
    await editor.append("' Mine");
    await tab.page.locator("#tabs").getByText("Mythic Dash").click();
    await tab.running();
    await tab.refresh(2);
    await Editor.open(tab);
    await editor.press("Paint this maze");
    await new Painter(tab).says("No problems");
    assert.deepEqual(await mazeOf(tab), rows);
    await tab.openGames();
    assert.deepEqual(await tab.page.locator("#my-programs strong").allInnerTexts(), [
      "My maze",
      "Arcade Pac-Man, edited",
    ]);
  });

  test("a painted sprite reaches the running game, unless typed code is waiting", async () => {
    const tab = await site.play("?game=arcade", {
      ...LAPTOP,
      ...withArcade({ "arcade.bas": SPRITE_GAME }),
    });
    await tab.refresh(9);
    const [editor, painter] = [await Editor.open(tab), new Painter(tab)];
    const { frames } = (await tab.call("probes")).values;
    await editor.press("Paint this");
    await painter.take("colour 7");
    await painter.click([1, 0], 16);
    await editor.says("Your code is running");
    assert.deepEqual((await tab.call("probes")).values, { frames, pixels: 0x07 });

    await painter.press("Code");
    await editor.replace("INC frames", "DEC frames");
    await editor.press("Paint");
    await painter.click([0, 0], 16);
    await editor.says("Not applied yet");
    await play(painter);
    await tab.refresh(1);
    assert.deepEqual((await tab.call("probes")).values, { frames: frames - 1, pixels: 0x77 });
  });

  test("a wide map scrolls, has the program's tiles, and reaches the running game", async () => {
    const tab = await site.play("?game=arcade&edit=Level", {
      ...LAPTOP,
      ...withArcade({ "arcade.bas": MAP_GAME }),
    });
    await tab.refresh(2);
    const painter = new Painter(tab);
    await painter.says("The game changes");
    await tab.until(() => {
      const swatch = document.querySelector('[data-letter="#"] canvas').getContext("2d");
      return swatch.getImageData(0, 0, 1, 1).data.join() === "136,0,0,255";
    });
    await painter.easel.hover();
    await tab.page.mouse.wheel(5000, 0);
    await tab.until(() => {
      const { scrollLeft, clientWidth, scrollWidth } = document.querySelector(".painter-easel");
      return scrollLeft > 0 && scrollLeft + clientWidth >= scrollWidth;
    });
    await painter.click([199, 0], 200);
    await tab.until(() => document.querySelector("nova-console").probes().values.last === 1);
  });
});
