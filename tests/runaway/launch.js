// Runs one of programs.js in `nova`, with its probes read, its sound made and its state saved.

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

export const mostMegabytes = 512;
const wasmPagesPerMegabyte = 16;

/** Commands that start nova, which dies if it asks for more memory than that. */
export const builds = {
  native: [
    ...["sh", "-c", `ulimit -v ${mostMegabytes * 1024} && exec "$@"`, "sh"],
    path.resolve("build/native/nova"),
  ],
  wasm: [
    process.execPath,
    `--wasm-max-mem-pages=${mostMegabytes * wasmPagesPerMegabyte}`,
    path.resolve("build/node/nova.js"),
  ],
};

/** Gives the exit status, standard error, and the probes of each frame. */
export function launch([command, ...words], { source, files }, frames) {
  const folder = mkdtempSync(path.join(tmpdir(), "nova-runaway-"));
  try {
    for (const [name, text] of Object.entries({ "main.bas": source, ...files })) {
      writeFileSync(path.join(folder, name), text);
    }
    const outputs = ["--trace", "trace", "--wav", "sound.wav", "--save-state", "state"];
    const { error, status, stderr } = spawnSync(
      command,
      [...words, "run", "main.bas", "--frames", String(frames), ...outputs],
      { cwd: folder, encoding: "utf8", stdio: ["ignore", "ignore", "pipe"], maxBuffer: Infinity },
    );
    if (error) throw error;
    const trace = path.join(folder, "trace");
    const lines = existsSync(trace) ? readFileSync(trace, "utf8").split("\n").slice(0, -1) : [];
    return { status, stderr, frames: lines.map((line) => JSON.parse(line)) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
