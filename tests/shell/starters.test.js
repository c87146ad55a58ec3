// The programs that New starts from, and the tutorial that leads from one to another.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const { openMachine } = await import(new URL("../../dist/headless.js", import.meta.url).href);

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const PLATFORMER = read("basic/examples/13-acorn-hop.bas");

/** A letter for each eight frames: run, jump while running, or wait. */
const WINNING_RUN =
  "rrrrrrrrrjrrrrrrrrrjrrwwjrrrrjrrrrrjrrrrrjrrrjrrrrrrrrrjrrrjjrrrjrrrjrrrrjrrrrjrrrrrrrrjrrrrrrrjrrrrjrrr";
const MOVES = { r: ["right"], j: ["right", "a"], w: [] };

/** Does to `source` what the tutorial tells its reader to do with a piece of code. */
function follow(source, [, language, code]) {
  if (language === "diff") {
    const lines = code.split("\n");
    const side = (mark) =>
      lines.flatMap((line) => ([mark, " "].includes(line[0]) ? line.slice(1) : [])).join("\n");
    const parts = source.split(side("-"));
    assert.equal(parts.length, 2, `This must fit in one place:\n${code}`);
    return parts.join(side("+"));
  }
  const pictures = source.indexOf("' paint ");
  if (code.startsWith("' paint ") || pictures < 0) return `${source}\n${code}`;
  return `${source.slice(0, pictures)}${code}\n${source.slice(pictures)}`;
}

/** The tutorial, with each link to a picture replaced by that picture's code. */
function readTutorial() {
  const sections = read("docs/make/platformer-pictures.md").split(/^## /m);
  return read("docs/make/make-a-platformer.md").replace(
    /\(platformer-pictures\.md#(.*?)\)/g,
    (_, anchor) =>
      sections.find((text) => text.toLowerCase().replaceAll(" ", "-").startsWith(anchor)),
  );
}

test("each step of Make a platformer runs, and the last gives Acorn Hop", async () => {
  let source = read("basic/starters/blank.bas");
  for (const step of readTutorial().split(/^## /m)) {
    source = [...step.matchAll(/^```(\w+).*?\n(.*?)^```/gms)].reduce(follow, source);
    const nova = await openMachine({ source });
    for (const buttons of [["right"], ["right", "a"], ["right"]]) {
      assert.equal(nova.step({ buttons, frames: 90 }).status, "running", step.split("\n")[0]);
    }
  }
  assert.equal(source, PLATFORMER);
});

test("Acorn Hop can be won without losing a life, and then played again", async () => {
  const nova = await openMachine({ source: PLATFORMER });
  for (const move of WINNING_RUN) nova.step({ buttons: MOVES[move], frames: 8 });
  const { won, lives } = nova.step({ frames: 40 }).values;
  assert.deepEqual({ won, lives }, { won: -1, lives: 3 });
  const { score, x } = nova.step({ buttons: ["a"] }).values;
  assert.deepEqual({ score, x }, { score: 0, x: 40 });
});

test("the squirrel climbs three cells while the button is held, and one at a tap", async () => {
  const nova = await openMachine({ source: PLATFORMER });
  const cellsClimbed = (heldFrames) => {
    const ground = nova.step({ frames: 60 }).values.y;
    const heights = Array.from(
      { length: 40 },
      (_, frame) => ground - nova.step({ buttons: frame < heldFrames ? ["a"] : [] }).values.y,
    );
    return Math.floor(Math.max(...heights) / 16);
  };
  assert.deepEqual([cellsClimbed(40), cellsClimbed(3)], [3, 1]);
});

test("the maze chase waits, costs a life at a cat, and goes on when its dots are eaten", async () => {
  const source = read("basic/starters/maze-chase.bas");
  const nova = await openMachine({ source });
  assert.equal(nova.step({ frames: 300 }).values.lives, 3);
  const { score, lives } = nova.step({ buttons: ["right"], frames: 120 }).values;
  assert.deepEqual({ score, lives }, { score: 50, lives: 2 });

  const oneDot = source
    .replace(/^DATA ".{19}"$/gm, (row) => row.replace(/[.oC]/g, "_"))
    .replace("_S_", "_S.");
  const small = await openMachine({ source: oneDot });
  assert.equal(small.step({ buttons: ["right"], frames: 105 }).values.level, 2);
});
