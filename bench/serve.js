// Steps a second from outside: one frame of Arcade for each request, which waits for its answer.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { openMachine } from "../dist/headless.js";
import { NOVA } from "./support/processes.js";
import { printTable } from "./support/report.js";

const STEPS = 40_000;
const CHOICES = {
  "Score and phase": ["values.score", "values.phase"],
  "And each actor's tile and state": ["values", "actors.*.tile", "actors.*.state"],
  "Every probe": ["*"],
};
const BUTTONS = ["up", "left", "start", "down", "right"];

/** `ask` takes a verb and its members. Start is among the buttons, so one game follows another. */
async function stepsASecond(ask, probes) {
  await ask("reset", { probes });
  const steps = probes.includes("*") ? STEPS / 10 : STEPS;
  const started = performance.now();
  let answer;
  for (let step = 0; step < steps; step++) {
    answer = await ask("step", { buttons: [BUTTONS[Math.floor(step / 20) % BUTTONS.length]] });
  }
  const seconds = (performance.now() - started) / 1000;
  if (answer.frame !== steps) throw new Error(`The last answer was ${JSON.stringify(answer)}`);
  return Math.round(steps / seconds);
}

const server = spawn(NOVA, ["serve", "basic/arcade.bas"], { stdio: ["pipe", "pipe", "inherit"] });
const answers = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
async function askServer(verb, members) {
  server.stdin.write(`${JSON.stringify({ do: verb, ...members })}\n`);
  return JSON.parse((await answers.next()).value);
}
const machine = await openMachine({ game: "arcade" });
const askMachine = (verb, members) => machine[verb](members);

const rows = [["Steps a second", "nova serve", "Headless machine"]];
for (const [name, probes] of Object.entries(CHOICES)) {
  rows.push([name, await stepsASecond(askServer, probes), await stepsASecond(askMachine, probes)]);
}
server.stdin.end();
printTable(rows);
