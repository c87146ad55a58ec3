// Usage: node tests/runaway/measure.js [PATTERN]
//
// Prints what each runaway program costs, natively and in WebAssembly: processor time to load, run
// a frame and save; time for each further frame; and peak memory. It needs GNU time.

import { builds, launch } from "./launch.js";
import { programs } from "./programs.js";

const furtherFrames = 5;

async function costOf(build, program, frames) {
  const { stderr } = await launch(["/usr/bin/time", "-f", "\n%U %S %M", ...build], program, frames);
  const [user, system, kilobytes] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return { milliseconds: 1000 * (user + system), megabytes: kilobytes / 1024 };
}

async function columnsFor(build, program) {
  const short = await costOf(build, program, 1);
  const long = program.error ? short : await costOf(build, program, 1 + furtherFrames);
  const eachFrame = Math.max(0, long.milliseconds - short.milliseconds) / furtherFrames;
  return [short.milliseconds, eachFrame, long.megabytes].map((figure) => figure.toFixed(0));
}

function printRow(name, cells) {
  console.log(name.padEnd(44) + cells.map((cell) => cell.padStart(10)).join(""));
}

printRow("", ["native ms", "ms/frame", "MB", "wasm ms", "ms/frame", "MB"]);
for (const [name, program] of Object.entries(programs)) {
  if (!name.match(process.argv[2] ?? "")) continue;
  printRow(name, [
    ...(await columnsFor(builds.native, program)),
    ...(await columnsFor(builds.wasm, program)),
  ]);
}
