// What the server of scripts/play does when its port is taken.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdir, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../tools/site/server.js";
import { ROOT, run, useFolder } from "./support/project.js";

const folder = useFolder();
const SERVE = [process.execPath, "tools/site/serve.js"];

/** A checkout whose site is one page, which holds its name. */
async function checkout(name) {
  const root = join(folder, name);
  for (const path of ["tools/site", "package.json"]) {
    await cp(join(ROOT, path), join(root, path), { recursive: true });
  }
  await mkdir(join(root, "dist"));
  await writeFile(join(root, "dist/index.html"), name);
  return root;
}

/** Serves a checkout on a free port until the test ends, and gives its address. */
async function start(t, cwd) {
  const server = spawn(SERVE[0], SERVE.slice(1), { cwd, env: { ...process.env, PORT: "0" } });
  t.after(() => server.kill());
  const [line] = await once(server.stdout, "data");
  return new URL(/http\S+/.exec(line)[0]);
}

test("a second run uses the server that is running", async (t) => {
  const root = await checkout("twice");
  const address = await start(t, root);
  const output = await run(root, SERVE, { PORT: address.port });
  assert.ok(output.includes(`already at ${address}`), output);
  assert.equal(await (await fetch(address)).text(), "twice");
});

test("it does not pass another checkout's site off as this one", async (t) => {
  const { port } = await start(t, await checkout("theirs"));
  await assert.rejects(run(await checkout("ours"), SERVE, { PORT: port }), /by another checkout/);
});

test("it stops and says why when another program has the port, even a silent one", async (t) => {
  const root = await checkout("crowded");
  const silent = createServer((socket) => socket.resume());
  await once(silent.listen(0, "127.0.0.1"), "listening");
  for (const server of [(await serve(folder)).server, silent]) {
    t.after(() => server.close());
    const PORT = String(server.address().port);
    await assert.rejects(run(root, SERVE, { PORT }), /in use by another program[^]*for each port/);
  }
});
