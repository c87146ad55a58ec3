import { spawnSync } from "node:child_process";

export const NOVA = "build/native/nova";

/**
 * Runs a program to its end. Its processor time, unlike the clock's, leaves out the machine's
 * other work. Node does not tell that of a child, but the shell does.
 * @param {string[]} command
 * @returns {{ seconds: number, output: string }}
 */
export function timeProcess(...command) {
  const script = 'TIMEFORMAT="%3U %3S"; time "$@"';
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, "bash", ...command], {
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
  if (status !== 0) throw new Error(`${command.join(" ")} failed:\n${stderr}`);
  const [user, system] = stderr.trim().split(/\s/).slice(-2).map(Number);
  return { seconds: user + system, output: stdout };
}
