// Headless Arcade beside the first release's, which is built from the repository's history.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { FRAMES, IDLE, optionsFor, ORDINARY_GAMES, WANDERING } from "./support/arcade-play.js";
import { NOVA, timeProcess } from "./support/processes.js";
import { printTable } from "./support/report.js";

const COMMIT = "fce3ec6";
const FOLDER = "build/bench/first-release";
const ROUNDS = 9;
const PLAYS = {
  "Ordinary games": ORDINARY_GAMES,
  "The title and the demo": IDLE,
  "Wandering through the menus": WANDERING,
};

/** @type {(program: string, ...words: string[]) => void} */
function run(program, ...words) {
  execFileSync(program, words, { stdio: ["ignore", "ignore", "inherit"] });
}

mkdirSync(FOLDER, { recursive: true });
run("git", "archive", `--output=${FOLDER}.tar`, COMMIT);
run("tar", "-xf", `${FOLDER}.tar`, "-C", FOLDER);
run("cmake", "-S", FOLDER, "-B", `${FOLDER}/build`, "-DNOVA_BUILD_TESTS=OFF");
run("cmake", "--build", `${FOLDER}/build`, "-j", `${availableParallelism()}`, "--target", "nova");

const releases = [
  [`${FOLDER}/build/nova`, "run", `${FOLDER}/basic/arcade.bas`],
  [NOVA, "run", "basic/arcade.bas"],
];
const rows = [["Frames a second", "First release", "Today", "Ratio"]];
for (const [name, play] of Object.entries(PLAYS)) {
  const options = optionsFor(play);
  const rounds = Array.from({ length: ROUNDS }, () =>
    releases.map((command) => timeProcess(...command, ...options).seconds),
  );
  const [first, today] = releases.map(
    (_, side) => FRAMES / Math.min(...rounds.map((seconds) => seconds[side])),
  );
  const rates = [first, today].map((rate) => Math.round(rate).toLocaleString("en"));
  rows.push([name, ...rates, (today / first).toFixed(2)]);
}
printTable(rows);
