// The synthesiser as a multiple of real time. It includes running the program and writing the WAV.
import { mkdirSync, writeFileSync } from "node:fs";
import { NOVA, timeProcess } from "./support/processes.js";

/** @type {(voices: number, prefix: string) => string} */
const tune = (voices, prefix) => `10 INSTRUMENT 0,64,0,9,8,6
20 FOR V=1 TO ${voices}:MUSIC V,"${prefix} L8 O"+CHR$(50+(V AND 3))+"CEGB":NEXT
30 MUSIC LOOP ON:MUSIC PLAY`;

const CASES = [
  { name: "Three voices of eighth notes", seconds: 60, source: tune(3, "") },
  { name: "Six, through the filter", seconds: 60, source: tune(6, "@FL @F600,8") },
  {
    name: "Six of triangle+saw at the top pitch",
    seconds: 3,
    source: `10 FOR C=54272 TO 54304 STEP 32:POKE C+24,15:FOR A=C TO C+14 STEP 7
20 DOKE A,65535:POKE A+6,240:POKE A+4,49:NEXT A,C`,
  },
];

mkdirSync("build/bench", { recursive: true });
for (const { name, seconds, source } of CASES) {
  writeFileSync("build/bench/tune.bas", source);
  const options = [`--frames=${60 * seconds}`, "--wav=build/bench/tune.wav"];
  const run = () => timeProcess(NOVA, "run", "build/bench/tune.bas", ...options).seconds;
  const least = Math.min(...Array.from({ length: 5 }, run));
  console.log(`${name}: ${Math.round(seconds / least)}x real time`);
}
