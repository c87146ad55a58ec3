import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** A folder outside the checkout for the tests of one file. Its name has a space, as users' do. */
export function useFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "nova package ")));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a command in `cwd`, and gives what it printed. If it fails, the error has all its output. */
export async function run(cwd, [command, ...args], env = {}) {
  const stdio = ["ignore", "pipe", "pipe"];
  const child = spawn(command, args, { cwd, stdio, env: { ...process.env, ...env } });
  const [output, errors, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  if (status !== 0) throw new Error(`${command} ${args.join(" ")}: ${status}\n${output}${errors}`);
  return output;
}
