import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gatherSources } from "../../tools/site/catalogue.js";
import { importShell } from "../../tools/site/shell-module.js";
import { Mutator, ROUNDS, SEED } from "./support/mutation.js";
import { randomNumbers } from "./support/random.js";

const BASIC = fileURLToPath(new URL("../../basic", import.meta.url));
const painter = await importShell(
  ["blocks", "grid", "legend", "rewrite"]
    .map((name) => `editor/painter/${name}`)
    .concat("cartridge/cartridge", "cartridge/links/link"),
);
const { readBlocks, textsOf, cellOfFault, rewrite, paint, resize, paletteOf } = painter;

const LEGEND = `' paint maze
'   size: up to 9 by 8
'   # wall: #2840FF
'   . dot: colour 7 dot on #101010
'   _ path: clear
'   P start: sprite 3, one or two, leaves _
`;
const dataOf = (...rows) => rows.map((row) => `DATA "${row}"\n`).join("");
const blocksOf = (text) => readBlocks("a.bas", text);
const outline = (text) =>
  blocksOf(text).map(({ name, legend, pictures }) => [name, legend.kind, ...pictures.map(textsOf)]);
const palette = blocksOf(LEGEND + dataOf("#"))[0].legend.inks;

/** Rows are parted by spaces, and the path is x, y, x, y... */
function stroke(rows, letter, points, settings = {}) {
  const path = points.flatMap((x, index) => (index % 2 ? [] : { x, y: points[index + 1] }));
  const ink = palette.find((each) => each.letter === letter);
  return textOf(paint(gridOf(rows), path, { tool: "pen", ink, palette, ...settings }));
}
const gridOf = (rows) => rows.split(" ").map((row) => [...row]);
const textOf = (grid) => grid.map((row) => row.join("")).join(" ");

test("a legend reads the same after an apostrophe and after a numbered REM", () => {
  const numbered = (LEGEND + dataOf("#")).replaceAll("'", "REM").replace(/^(?=.)/gm, "10 ");
  const { legend } = blocksOf(numbered)[0];
  assert.deepEqual(legend, {
    kind: "maze",
    size: { width: 9, height: 8, isLimit: true },
    slips: [],
    inks: [
      { letter: "#", name: "wall", colour: "#2840FF" },
      { letter: ".", name: "dot", colour: 7, shape: "dot", background: "#101010" },
      { letter: "_", name: "path" },
      { letter: "P", name: "start", sprite: 3, most: 2, leaves: "_" },
    ],
  });
  assert.deepEqual(legend.inks, palette);
});

test("a legend's slips are told, and its prose is passed over", () => {
  const slips = ["# wall: bleu", "size: big", '" quote: clear', "# again: clear"];
  const comments = ["paint map", "Only prose.", ...slips].map((line) => `' ${line}\n`).join("");
  assert.deepEqual(blocksOf(comments + dataOf("#"))[0].legend.slips, slips);
});

test("other DATA parts mazes, a gap or a size parts sprites, and a statement ends a legend", () => {
  const mazes = `${LEGEND}Mazes:\n${dataOf("#.")}\n' Gap\n${dataOf(".#")}DATA NEXT\n${dataOf("P", "")}`;
  assert.deepEqual(outline(`${mazes}PRINT\n${dataOf("##")}`), [
    ["Mazes", "maze", ["#.", ".#"], ["P"]],
  ]);
  const sprites = `' paint sprites\n' size: 1 by 2\nEyes: ${dataOf("1", "2", "3")}\n${dataOf("4")}`;
  assert.deepEqual(outline(`${sprites}Hat:\n${dataOf("5")}`), [
    ["Eyes", "sprites", ["1", "2"], ["3"], ["4"]],
    ["Hat", "sprites", ["5"]],
  ]);
});

test("pictures with no legend are found, and lists of words are not", () => {
  const row = "0123456789abcdef";
  const commands = `10 SPRITEDATA 1,0,"${row}":SPRITEDATA 1,1,"${row}"\n20 SPRITEDATA 2,0,"${row}"`;
  assert.deepEqual(outline(commands), [["SPRITEDATA 1", "sprites", [row, row], [row]]]);
  assert.deepEqual(outline(`' SPRITEDATA 1,0,"${row}"`), []);
  assert.equal(outline(dataOf(row, row, row, row))[0][1], "sprites");
  assert.equal(outline(dataOf(...Array(8).fill("..7777..")))[0][1], "tiles");
  assert.equal(outline('TILEDATA WALL, 0, "..7777.."')[0][1], "tiles");
  assert.equal(outline(dataOf("####", "#..#", "#..#", "####"))[0][1], "picture");
  assert.deepEqual(outline(dataOf("NORTH", "SOUTH", "EMPTY", "QUICK")), []);
});

test("among pixels that have dots, the dot takes the place of the digit 0", () => {
  const { legend } = blocksOf(`' paint tiles\n${dataOf("..")}`)[0];
  assert.equal(
    paletteOf(legend, [".."])
      .map(({ letter }) => letter)
      .join(""),
    ".123456789ABCDEF",
  );
});

test("painting changes only what is in the strings, however they were typed", () => {
  const typed = `${LEGEND}M: data"#?😀#"  ' top\n\n  DATA "#" , "#..#"\nDATA "###\nDATA LAST\n`;
  const [picture] = blocksOf(typed)[0].pictures;
  assert.equal(rewrite(typed, picture, textsOf(picture)), typed);
  const rows = stroke(textsOf(picture).join(" "), ".", [3, 0, 3, 1]).split(" ");
  assert.equal(
    rewrite(typed, picture, rows),
    `${LEGEND}M: data"#?😀."  ' top\n\n  DATA "###." , "#..#"\nDATA "###\nDATA LAST\n`,
  );
  assert.throws(() => rewrite(typed, picture, rows.slice(0, 2)), /line of its own/);
  const fault = { line: 9, column: 16, sourceLine: '  DATA "#" , "#..#"' };
  assert.deepEqual(cellOfFault(picture, fault), { x: 1, y: 2 });
});

test("new rows get free line numbers, and a removed row leaves its comment", () => {
  const listing = '10 REM paint map\n20 DATA "a"\n30 DATA "b":REM floor\n33 END\n';
  const withRows = (...rows) => rewrite(listing, blocksOf(listing)[0].pictures[0], rows);
  assert.equal(withRows(..."abcd"), listing.replace("33", '31 DATA "c"\n32 DATA "d"\n33'));
  assert.throws(() => withRows(..."abcde"), /too few free line numbers after 30/);
  assert.equal(withRows("z"), '10 REM paint map\n20 DATA "z"\n30 REM floor\n33 END\n');
});

test("the pen, the box and the fill, with and without the mirror", () => {
  assert.equal(stroke("### ### ###", ".", [0, 0, 2, 2]), ".## #.# ##.");
  assert.equal(stroke("### ### ###", ".", [0, 0, 2, 2], { joinsCorners: true }), "..# #.. ##.");
  assert.equal(
    stroke("##### #####", ".", [1, 1, 0, 0], { tool: "box", mirrors: true }),
    "..#.. ..#..",
  );
  assert.equal(stroke("..#.. .#.#.", "_", [0, 0], { tool: "fill" }), "__#.. _#.#.");
  assert.equal(stroke("..#.. .#.##", "_", [0, 0], { tool: "fill", mirrors: true }), "__#__ _#.##");
});

test("a one-off letter is moved by a tap or a drag, and only a tap paints over it", () => {
  assert.equal(stroke(".PP. ....", "P", [0, 1], { mirrors: true }), ".__. P...");
  assert.equal(stroke("P... ....", "P", [1, 1], { mirrors: true }), "_... .PP.");
  assert.equal(stroke("P...", "#", [0, 0, 2, 0]), "_.P.");
  assert.equal(stroke(".P..", "#", [0, 0, 3, 0]), "#P##");
  assert.equal(stroke(".P..", "#", [2, 0], { mirrors: true }), ".P#.");
  assert.equal(stroke(".P..", "#", [1, 0]), ".#..");
});

test("a change of size keeps the edges, and repeats no one-off letter", () => {
  const sized = (rows, width, height, mirrors) =>
    textOf(resize(gridOf(rows), width, height, { palette, mirrors }));
  assert.equal(sized("#### #_.# #..# ####", 3, 3), "### #_# ###");
  assert.equal(sized("#_.._#", 4, 1, true), "#..#");
  assert.equal(sized("#.P", 4, 2), "#.P_ #.__");
  assert.equal(sized("_.#", 5, 1, true), "__.##");
  assert.equal(sized("#### #", 4, 3), "#### # #");
});

test("a maze in which every tile is new makes a link of under 1,000 characters", async () => {
  const files = new Map(Object.entries(gatherSources(BASIC, "arcade.bas")));
  const edition = new TextEncoder().encode(JSON.stringify(painter.sortedFiles(files)));
  const { spot, picture } = painter
    .picturesIn(files)
    .find(({ block }) => block.legend.kind === "maze");
  const random = randomNumbers(1);
  const rows = textsOf(picture).map((row) =>
    row.replace(/./g, () => "###..._o"[Math.floor(random() * 8)]),
  );
  files.set(spot.path, rewrite(files.get(spot.path), picture, rows));
  const parcel = { title: "My maze", game: "arcade", speed: "full", main: "arcade.bas", files };
  const fragment = await painter.makeFragment(parcel, { newest: 1, read: async () => edition });
  const { length } = `https://example.com/nova-console/${fragment}`;
  assert.ok(length < 1000, `${length} characters`);
});

test("every paint comment of the games and examples is understood", () => {
  const paths = readdirSync(BASIC, { recursive: true }).filter((path) => path.endsWith(".bas"));
  const blocks = paths.flatMap((path) => readBlocks(path, readFileSync(join(BASIC, path), "utf8")));
  assert.deepEqual(
    blocks.flatMap(({ legend }) => legend.slips),
    [],
  );
  const art = blocks.filter(({ path }) => /(arcade|dash).\w+_art|examples/.test(path));
  assert.ok(art.length > 15);
  assert.deepEqual(
    art.filter(({ reloads }) => !reloads).map(({ path }) => path),
    [],
  );
});

test(`a damaged paint comment never has the painter misplace a row, from seed ${SEED}`, () => {
  const mutator = new Mutator();
  const original = `${LEGEND}Mazes:\n${dataOf("#P.#", "#..#")}20 SPRITEDATA 1,0,"12.F"\n`;
  const words = [
    ...["'", '"', ":", ",", " ", "\n", "\r", "0", "99999999999", "#", "é", "👻", "space", "DATA "],
    ...["\n' paint sprites\n", "\n' frames: 2\n", " leaves 👻", ", one", " tile 9", "\n' 👻 boo: "],
  ];
  let strokes = 0;
  for (let round = 0; round < ROUNDS * 40; round++) {
    const text = mutator.text(original, words);
    const lines = text.split("\n");
    for (const { legend, pictures } of readBlocks("a.bas", text)) {
      for (const picture of pictures) {
        const texts = textsOf(picture);
        for (const row of picture.rows)
          assert.ok(lines[row.line - 1].startsWith(row.text, row.start));
        assert.equal(rewrite(text, picture, texts), text);

        const palette = paletteOf(legend, texts);
        const brush = { tool: "pen", ink: mutator.pick(palette), palette, mirrors: true };
        if (!brush.ink) continue;
        const painted = paint(
          texts.map((row) => [...row]),
          [{ x: 2, y: 0 }],
          brush,
        );
        const after = rewrite(
          text,
          picture,
          painted.map((row) => row.join("")),
        );
        const outsideStrings = (code) => code.replace(/"[^"\n]*/g, '"');
        assert.ok(after.isWellFormed() || !text.isWellFormed(), text);
        assert.equal(outsideStrings(after), outsideStrings(text), text);
        strokes++;
      }
    }
  }
  assert.ok(strokes > ROUNDS * 40);
});

test("a letter of a legend may be any one character", () => {
  const [{ legend }] = readBlocks("a.bas", `' paint maze\n' 👻 ghost: one, leaves 🌱\nDATA "👻"`);
  assert.deepEqual([legend.inks[0].leaves, legend.slips], ["🌱", []]);
});

test("a line that is too long for the compiler is no part of a picture", () => {
  const rowsWith = (length) =>
    readBlocks("a.bas", `${LEGEND}${'DATA "##"'.padEnd(length)}`).flatMap(
      ({ pictures }) => pictures,
    );
  assert.deepEqual([rowsWith(4096).length, rowsWith(4097).length], [1, 0]);
});
