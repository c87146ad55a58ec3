// Ten minutes at Arcade's controls, turning at random.
import { mkdirSync, writeFileSync } from "node:fs";

export const FRAMES = 10 * 60 * 60;

/** @typedef {{ framesEach: number, holds: string[][] }} Play */

const turns = [];
for (let lot = 1; turns.length < FRAMES / 20;) {
  lot = (lot * 75 + 74) % 65537;
  turns.push(["up", "left", "down", "right"][lot % 4]);
}

/** A comes with each turn, so the title starts a game at once and opens no menu. */
export const ORDINARY_GAMES = {
  framesEach: 10,
  holds: turns.flatMap((turn) => [["a", turn], [turn]]),
};

/** A comes seldom, so a turn at the title opens a menu. The first release was measured with this. */
export const WANDERING = {
  framesEach: 20,
  holds: turns.map((turn, index) => [index % 15 === 1 ? "a" : turn]),
};

/** The title and the demo. */
export const IDLE = { framesEach: FRAMES, holds: [["-"]] };

/**
 * Writes an input file, and returns the options with which `nova run` plays it.
 * @param {Play} play
 */
export function optionsFor({ framesEach, holds }) {
  const file = "build/bench/arcade.txt";
  mkdirSync("build/bench", { recursive: true });
  const lines = holds.map((held, index) => `${1 + index * framesEach} ${held.join(" ")}\n`);
  writeFileSync(file, lines.join(""));
  return [`--frames=${FRAMES}`, `--input=${file}`];
}
