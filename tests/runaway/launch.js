// Runs one of programs.js in `nova`, with its probes read, its sound made and its state saved.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { text as textOf } from "node:stream/consumers";

const mostMegabytes = 512;
const wasmPagesPerMegabyte = 16;

/** What goes before a native command. macOS refuses `ulimit -v`, so only WebAssembly is held there. */
export const memoryLimiter = (platform) =>
  platform === "darwin" ? [] : ["sh", "-c", `ulimit -v ${mostMegabytes * 1024} && exec "$@"`, "sh"];

/** Commands that start nova, which dies if it asks for more memory than that. */
export const builds = {
  native: [...memoryLimiter(process.platform), path.resolve("build/native/nova")],
  wasm: [
    process.execPath,
    `--wasm-max-mem-pages=${mostMegabytes * wasmPagesPerMegabyte}`,
    path.resolve("build/node/nova.js"),
  ],
};

/**
 * Gives the exit status, standard error, the probes of each frame, and the state that was saved.
 * With `saved`, it goes on from that state.
 */
export async function launch([command, ...words], { source, files }, frames, saved) {
  const folder = mkdtempSync(path.join(tmpdir(), "nova-runaway-"));
  const contentsOf = (name) =>
    existsSync(path.join(folder, name)) ? readFileSync(path.join(folder, name)) : Buffer.alloc(0);
  try {
    for (const [name, text] of Object.entries({ "main.bas": source, ...files, saved })) {
      if (text !== undefined) writeFileSync(path.join(folder, name), text);
    }
    const options = ["--trace", "trace", "--wav", "sound.wav", "--save-state", "state"];
    if (saved) options.push("--load-state", "saved");
    const nova = spawn(
      command,
      [...words, "run", "main.bas", "--frames", String(frames), ...options],
      { cwd: folder, stdio: ["ignore", "ignore", "pipe"] },
    );
    const [stderr, [status]] = await Promise.all([textOf(nova.stderr), once(nova, "close")]);
    const lines = contentsOf("trace").toString().split("\n").slice(0, -1);
    const probes = lines.map((line) => JSON.parse(line));
    return { status, stderr, frames: probes, state: contentsOf("state") };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
