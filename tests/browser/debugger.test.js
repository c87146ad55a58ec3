import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { middleOf, overlap } from "./support/boxes.js";
import { Panels } from "./support/panels.js";
import { PHONE, useSite } from "./support/site.js";

const RAT = readFileSync(new URL("support/rat.bas", import.meta.url), "utf8");
const lineOf = (text) => RAT.split("\n").findIndex((line) => line.includes(text)) + 1;

const DESK = { viewport: { width: 760, height: 560 } };
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 700 } };
const [LEFT, RIGHT] = [2, 8];

/** Text that is in use is near white. The canvas must be at the page's corner. */
function brightPixelsIn({ page }, box) {
  return page.locator("canvas").evaluate((canvas, { x, y, width, height }) => {
    const { data } = canvas.getContext("2d").getImageData(x, y, width, height);
    return data.filter((level, index) => index % 4 === 0 && level > 200).length;
  }, box);
}

describe("the debugger", () => {
  const { embed, play } = useSite();

  /** Waits for the overlay's first frame, which comes after the canvas has been measured. */
  async function panelsOf(tab, options) {
    await tab.running();
    await tab.call("focus");
    await tab.until(() => {
      window.refresh();
      const nova = document.querySelector("nova-console");
      return nova[Symbol.for("nova-console.transcript")]()?.entries.length > 0;
    });
    return new Panels(tab, { byTouch: options.hasTouch });
  }

  async function debug(source = RAT, options = DESK) {
    const markup = `<body style="margin: 0">
      <nova-console src="test.bas" autoplay debug style="height: 100vh"></nova-console>`;
    return panelsOf(await embed(markup, { ...options, files: { "test.bas": source } }), options);
  }

  const values = async (panels) => (await panels.probes()).values;

  async function openOnly(panels, section) {
    for (const title of ["Actors", "Timers", "Counters", section]) await panels.press(title);
  }

  async function assertBesideTheMaze(panels) {
    const picture = await panels.find("Picture", "region");
    assert.ok(picture.width > 200);
    for (const name of ["Panels", "Time"]) {
      assert.ok(!overlap(picture, await panels.find(name, "region")), `${name} covers the maze`);
    }
  }

  test("a button and a key open it, with the past already on its timeline", async () => {
    const tab = await play("?game=nova&seed=1", DESK);
    const panels = new Panels(tab);
    await tab.refresh(10, 15);
    assert.equal(await panels.transcript(), null);

    await tab.button("Debugger").click();
    await panels.settle();
    assert.equal((await panels.transcript()).timelineFrames, await panels.frame());
    assert.match(tab.page.url(), /\?game=nova&seed=1&debug$/);
    await assertBesideTheMaze(panels);
    const sections = { Ghosts: 1, Timers: 1, "Dot counters": 1, Program: 0, Machine: 0 };
    for (const [title, isOpen] of Object.entries(sections)) {
      assert.equal((await panels.find(title)).on, isOpen, title);
    }

    await panels.press("Pause");
    const pausedAt = await panels.frame();
    await tab.keyboard.press("F2");
    await panels.settle();
    assert.equal(await panels.transcript(), null);
    assert.ok((await panels.frame()) > pausedAt, "closing it plays on");
    assert.doesNotMatch(tab.page.url(), /debug/);
  });

  test("it stops on each real decision, and puts it in words and on the maze", async () => {
    const panels = await debug();
    await panels.tab.keyboard.press("Escape");
    await panels.press("Next decision");
    assert.equal((await panels.frame()) % 20, 0, "the corridor is passed by");
    if ((await panels.frame()) % 40 === 0) await panels.press("Next decision");
    await panels.assertShows("left: 145 ties with down, and left is tried first");

    await panels.tab.keyboard.press("n");
    await panels.settle();
    await panels.assertShows("left: 145 beats down: 169");
    for (const text of ["75%", "whiskers ", "12/30", "waits for 30", "counting", /\/60 frames/]) {
      await panels.assertShows(text);
    }

    const scores = await panels.entries("label");
    assert.deepEqual(
      scores.map(({ label, on }) => `${label} ${on ? "won" : "lost"}`),
      ["145 won", "169 lost", "145 won", "169 lost"],
    );
    for (const [index, score] of scores.entries()) {
      assert.ok(!scores.slice(0, index).some((other) => overlap(score, other)));
    }
  });

  test("each layer can be switched, for one actor or all", async () => {
    const panels = await debug();
    await panels.tab.keyboard.press("Escape");
    await panels.settle();
    const marks = () => panels.labels("mark");
    const paths = (await panels.entries("mark")).filter(({ label }) => label === "rat path");
    const { width } = await panels.find("Picture", "region");
    assert.equal(paths.length, 2, "a path breaks where it wraps round");
    assert.ok(paths.every((path) => path.width < width * 0.6));

    for (const [layer, mark, startsOn] of [
      ["Targets", "rat target beyond the edge", true],
      ["Aim", "rat nose", true],
      ["Exits", "rat barred up", true],
      ["Paths", "rat path", true],
      ["Grid", "grid", false],
      ["Zones", "zone mud", false],
    ]) {
      assert.equal((await marks()).includes(mark), startsOn, mark);
      await panels.press(layer);
      assert.equal((await marks()).includes(mark), !startsOn, mark);
    }

    await panels.press("Targets");
    await panels.press("Twin");
    assert.deepEqual(await marks(), ["grid", "zone mud", "twin target", "twin tile"]);
    await panels.press("Twin");
    assert.ok((await marks()).includes("rat tile"));
  });

  test("time can be stepped, slowed, hurried and scrubbed, and a rewound run keeps nothing", async () => {
    const panels = await debug();
    const { tab } = panels;
    const framesInTenRefreshes = async (rate) => {
      await panels.press(rate);
      const before = await panels.frame();
      await tab.refresh(10);
      return (await panels.frame()) - before;
    };
    assert.equal(await framesInTenRefreshes("4×"), 40);
    assert.equal(await framesInTenRefreshes("1×"), 10);

    await panels.press("Pause");
    const paused = await panels.probes();
    await panels.press("Frame back");
    await tab.keyboard.press(",");
    await panels.settle();
    assert.equal((await values(panels)).ticks, paused.values.ticks - 2);
    await panels.press("Frame forward");
    await tab.keyboard.press(".");
    await panels.settle();
    assert.deepEqual(await panels.probes(), paused);

    const mark = await panels.find("Mood: calm to wild", "region");
    await panels.pressAt([mark.x + 2, mark.y + 8]);
    assert.equal(await panels.frame(), 60, "a press lands on the mark beside it");
    await panels.drag([mark.x, mark.y + 8], [mark.x + 40, mark.y + 8], [0, mark.y + 8]);
    assert.equal(await panels.frame(), 0);

    const kept = () => tab.page.evaluate(() => Object.values(localStorage).join());
    const record = await kept();
    assert.match(record, new RegExp(`"value":${paused.frame},`));
    await panels.press("4×");
    await panels.press("Play");
    await tab.refresh(10, 15);
    assert.ok((await panels.frame()) > paused.frame);
    assert.equal(await kept(), record);
    // Last, since slow motion too keeps a run from storing.
    assert.equal(await framesInTenRefreshes("½×"), 5);
  });

  test("a breakpoint stops the program, which can then be stepped and changed", async () => {
    const panels = await debug();
    await openOnly(panels, "Program");
    await panels.enter("Find", "turn = ticks");
    await panels.press(`Line ${lineOf("turn = ticks")}`);
    await panels.assertShows(`test.bas:${lineOf("turn = ticks")}`);
    await panels.find("Call Listen");
    await panels.press("Step over");
    await panels.assertShows(`test.bas:${lineOf("IF PAD(0)")}`);
    await panels.press("Step out");
    await panels.assertShows(`test.bas:${lineOf("STOREMAX")}`);

    await panels.reveal("Watch an expression");
    await panels.press("Variable starts");
    await panels.settle();
    await panels.page.locator(".debugger-field:focus").waitFor({ state: "attached" });
    await panels.type("1 +");
    await panels.assertShows(/^Not changed/);
    await panels.enter("New value", "6 * 7");
    assert.equal((await values(panels)).starts, 42);

    await panels.tab.keyboard.press("F2");
    const closedAt = await panels.frame();
    await panels.settle();
    assert.ok((await panels.frame()) > closedAt + 2, "breakpoints rest while it is closed");
  });

  for (const [program, statement, hint] of [
    ["a high score", 'STOREMAX "HI", points', / This game will then set no high score\.$/],
    ["none", "PRINT points", "Press Enter to change it."],
  ]) {
    test(`says what changing a variable costs, in a program that keeps ${program}`, async () => {
      const panels = await debug(`DIM points\n${statement}\nDO: VSYNC: LOOP`);
      await panels.press("Program");
      await panels.reveal("Watch an expression");
      await panels.press("Variable points");
      await panels.settle();
      await panels.assertShows(hint);
    });
  }

  test("at a breakpoint, a card does not show a decision that is half made", async () => {
    const panels = await debug(`' @actor rat
' @  decision.count: turn
' @  decision.exits.left: 10 - 5 * (turn MOD 2)
' @  decision.exits.down: 7
' @  decision.chosen: way$
DIM turn, way$ = "down"
DO
  VSYNC
  INC turn
  IF turn MOD 2 THEN way$ = "left" ELSE way$ = "down"
LOOP`);
    await panels.press("Program");
    await panels.press("Line 10");
    await panels.assertShows("Breakpoint");
    await panels.assertShows(/^(left: 5 beats down: 7|down: 7 beats left: 10)$/);
  });

  test("keys go to a text field only while it is active, and a watch can break", async () => {
    const panels = await debug();
    const { keyboard } = panels.tab;
    await openOnly(panels, "Program");
    await panels.press("Watch an expression");
    await keyboard.type("a slip");
    await keyboard.press("Control+a");
    await keyboard.type("ticks  400");
    for (let moves = 0; moves < 4; moves++) await keyboard.press("ArrowLeft");
    await panels.settle(12);
    await panels.type(">");
    await panels.assertShows("(ticks > 400) = 0");
    assert.equal((await values(panels)).pad, 0);

    await keyboard.press("ArrowRight");
    await panels.settle();
    assert.equal((await values(panels)).pad, RIGHT);

    await panels.press("Break when true");
    await panels.press("4×");
    await panels.tab.refresh(30, 15);
    assert.equal((await values(panels)).ticks, 401);
    await panels.assertShows("(ticks > 400) = -1");
  });

  test("the machine panel shows sprites, the frame's cost, and a scope without a speaker", async () => {
    const panels = await debug();
    await openOnly(panels, "Machine");
    await panels.press("Sprite 3");
    await panels.assertShows(/^Sprite 3 and its collision mask\nShape 3, off/);
    const label = await panels.reveal(/^pulse 440 Hz\nADSR/, "text");
    assert.ok((await brightPixelsIn(panels, label)) > 0);
    const below = { ...label, y: label.y + label.height + 1 };
    assert.equal(await brightPixelsIn(panels, below), 0, "its two lines stay in their row");
    await panels.assertShows(/^\d+ statements in this frame/);
    assert.equal((await panels.labels("region")).filter((name) => name === "Wave").length, 1);
  });

  test("the machine panel shows the map with its camera, and the copper's list", async () => {
    const panels = await debug(`MODE 4: MAPSIZE 90, 30: TSCROLL 300, 8
      FOR y = 1 TO 9: COPPER ADD 0, y * 20, SPRY(3), y: NEXT
      COPPER ON: DO: VSYNC: LOOP`);
    await panels.press("Machine");
    await panels.assertShows("90 by 30 cells. The camera is at 300, 8.");
    assert.ok((await brightPixelsIn(panels, await panels.reveal("Map", "region"))) > 0);
    await panels.press("Later writes");
    await panels.assertShows("0, 180: SPRY(3) = 9");
  });

  test("a wrong probe is a warning with its line, and the program still runs", async () => {
    const panels = await debug(RAT.replace("whiskers: 6", "whiskers: nonsense + 1"));
    await panels.settle();
    await panels.assertShows(`The probe at test.bas:${lineOf("whiskers")} cannot be read`);
    assert.ok((await values(panels)).ticks > 4);
  });

  test("on a small phone, fingers work the panels and the maze without mixing them up", async () => {
    const panels = await debug(RAT, SMALL_PHONE);
    await assertBesideTheMaze(panels);
    for (const { label, x, width, height } of await panels.entries("control")) {
      assert.ok(x >= 0 && x + width <= 360 && Math.min(width, height) >= 36, label);
    }

    await panels.press("Grid");
    const grid = await panels.find("Grid");
    assert.equal(grid.on, 1);
    const [x, y] = middleOf(grid);
    await panels.drag([x, y], [x, y - 20], [x, y - 40]);
    const scrolled = await panels.find("Grid");
    assert.ok(scrolled.y < grid.y - 30 && scrolled.on, "a drag scrolls, and presses nothing");
    const { pad, starts } = await values(panels);
    assert.deepEqual([pad, starts], [0, 0]);

    const [mazeX, mazeY] = middleOf(await panels.find("Picture", "region"));
    await panels.drag([mazeX, mazeY], [mazeX - 50, mazeY]);
    assert.equal((await values(panels)).pad, LEFT);
    await panels.pressAt([mazeX, mazeY]);
    assert.equal((await values(panels)).starts, 1);

    await panels.press("Machine"); // the last section, at the foot of the column
    assert.ok((await panels.find("Sprites", "text")).inView);
  });

  test("Learn leads from the other game to one ghost and its rule, and keeps nothing", async () => {
    const tab = await play("?game=nova", { viewport: { ...DESK.viewport, width: 920 } });
    await tab.openGames("Learn");
    await tab.until(() => {
      window.refresh();
      return document.querySelector("nova-console").probes()?.actors.pinky?.hidden === 1;
    });
    const panels = await panelsOf(tab, DESK);

    await panels.press("Lesson: Inky");
    await tab.running();
    await tab.runUntil((nova) => nova.probes().actors.inky.lines?.doubled);
    assert.match(tab.page.url(), /game=arcade&debug&lesson=3$/);
    await panels.assertShows((await panels.probes()).actors.inky.rule);
    const marks = await panels.labels("mark");
    assert.ok(marks.includes("inky doubled") && marks.every((mark) => mark.startsWith("inky")));

    await panels.press("End lesson");
    await tab.running();
    await panels.settle();
    assert.equal((await values(panels)).phase, "title");
    assert.doesNotMatch(await tab.page.evaluate(() => Object.keys(localStorage).join()), /lesson/);
    await panels.press("Learn Blinky");
    assert.equal(await tab.console.getAttribute("lesson"), "1");
  });
});
