// Usage: node tests/runaway/measure-calls.js [PATTERN]
//
// Prints the longest call of each kind that a page makes while it shows each runaway program, in
// milliseconds of native processor time. It needs `cmake --build build/native --target stopwatch`.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { programs } from "./programs.js";

function printRow(name, cells) {
  console.log(name.padEnd(44) + cells.map((cell) => cell.padStart(10)).join(""));
}

const folder = mkdtempSync(path.join(tmpdir(), "nova-runaway-"));
const file = path.join(folder, "main.bas");
try {
  printRow("", ["load", "tick", "save", "debugger", "rewind"]);
  for (const [name, { source, files }] of Object.entries(programs)) {
    if (files || !name.match(process.argv[2] ?? "")) continue;
    writeFileSync(file, source);
    const figures = execFileSync("build/native/tests/stopwatch", [file], { encoding: "utf8" });
    printRow(name, figures.trim().split(" "));
  }
} finally {
  rmSync(folder, { recursive: true });
}
