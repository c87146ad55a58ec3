// What the README's two commands do on a bare machine: for a user who is not root, in a path with a
// space, and with nothing on PATH but a shell's basic tools and the mocks that a test adds.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { ROOT } from "./support/project.js";

const BASIC_TOOLS = "bash dirname flock getconf mkdir perl rm sed touch";
const NOBODY = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
const BUILD_TOOLS = { cmake: "echo cmake version 3.21.0", make: "", "g++": "" };
const NODE = { node: "echo v20.19.0", npm: "" };

/** `mocks` has the shell code of each further program. Returns a way to run the project's scripts. */
function bareMachine(t, mocks, system = "ID=debian") {
  const home = fs.mkdtempSync(join(tmpdir(), "nova home "));
  t.after(() => fs.rmSync(home, { recursive: true }));
  fs.chmodSync(home, 0o777);
  fs.cpSync(join(ROOT, "scripts"), join(home, "my clone/scripts"), { recursive: true });
  const tools = join(home, "my clone/scripts/lib/tools.sh");
  const script = fs.readFileSync(tools, "utf8");
  fs.writeFileSync(tools, script.replaceAll("/etc/os-release", "os-release"));
  fs.writeFileSync(join(home, "my clone/os-release"), system);

  const bin = join(home, "bin");
  fs.mkdirSync(bin);
  const found = execFileSync("bash", ["-c", `type -P ${BASIC_TOOLS}; true`], { encoding: "utf8" });
  for (const tool of found.trim().split("\n")) {
    fs.symlinkSync(tool, join(bin, tool.split("/").at(-1)));
  }
  for (const [name, code] of Object.entries(mocks)) {
    fs.writeFileSync(join(bin, name), `#!/bin/sh\n${code}\n`, { mode: 0o755 });
  }

  return async (script, ...words) => {
    const options = { cwd: home, env: { HOME: home, PATH: bin }, detached: true, ...NOBODY };
    const child = spawn(join(home, "my clone/scripts", script), words, options);
    const [output, [code, signal]] = await Promise.all([text(child.stderr), once(child, "close")]);
    return { output, status: code ?? signal };
  };
}

test("one message names all that is missing, and only what the command needs", async (t) => {
  const run = bareMachine(t, { "apt-get": "echo It ran apt-get. >&2" });
  const play = await run("play");
  assert.equal(play.status, 1);
  assert.match(play.output, /^Some things must be installed first/);
  assert.match(play.output, /sudo apt-get update && sudo apt-get install cmake make\n/);
  assert.match(
    play.output,
    /micromamba, mamba or conda, to fetch Emscripten 4, Node 20.19 or later\./,
  );

  assert.match(
    (await run("test")).output,
    /install cmake make g\+\+ git python3 chromium firefox-esr webkit2gtk-driver /,
  );
  const core = await run("test", "core");
  assert.match(core.output, /install cmake make g\+\+\n\nThen run this command again/);
});

test("on Ubuntu, apt is asked for no browser, since it has none", async (t) => {
  for (const system of ["ID=ubuntu\nID_LIKE=debian", 'ID=pop\nID_LIKE="ubuntu debian"']) {
    const { output } = await bareMachine(t, { "apt-get": "" }, system)("test");
    assert.match(
      output,
      /install cmake make g\+\+ git python3 webkit2gtk-driver .*\n\n {2}sudo snap install chromium firefox\n/,
    );
  }
});

test("with Emscripten 4 and Node on PATH, the site needs nothing from conda-forge", async (t) => {
  const emcmake = "echo The build began.; exit 1";
  const playWith = (version) =>
    bareMachine(t, { ...BUILD_TOOLS, ...NODE, emcmake, emcc: `echo ${version}` })("play");
  assert.match((await playWith("4.0.1")).output, /The build began/);
  assert.match((await playWith("3.1.6")).output, /conda, to fetch Emscripten 4\./);
});

test("a wrong call gets the script's usage, and installs nothing", async (t) => {
  const run = bareMachine(t, {});
  for (const script of ["bench", "build", "lint", "play", "soak", "test"]) {
    const { output, status } = await run(script, "--wrong");
    assert.equal(status, 2);
    assert.ok(output.startsWith(`Usage: scripts/${script}`), output);
  }
});

test("without apt, it names the packages alone", async (t) => {
  const { output } = await bareMachine(t, { ...NODE, micromamba: "", ninja: "" })("play");
  assert.match(output, /first\.\n\n {2}With your package manager: cmake\n\nThen/);
});

test("a CMake or a Node that is too old counts as missing", async (t) => {
  const old = { cmake: "echo cmake version 3.20.6", node: "echo v20.18.3" };
  const { output, status } = await bareMachine(t, { ...BUILD_TOOLS, ...NODE, ...old })("play");
  assert.equal(status, 1);
  assert.match(output, /CMake 3.21 or later, in place of .*nova home .*\/bin\/cmake/);
  assert.match(output, /Node 20.19 or later/);
});

// Like the real one, this micromamba reports success when it is interrupted.
test("an installation that was interrupted starts again in an empty folder", async (t) => {
  const micromamba = `
    while [ "$1" != --prefix ]; do shift; done
    mkdir "$2" || exit
    [ -e "$HOME/interrupted" ] || { touch "$HOME/interrupted"; trap "exit 0" INT; kill -INT 0; }
    echo "The network is down, so $2 is left empty." >&2
    exit 1`;
  const run = bareMachine(t, { ...BUILD_TOOLS, ...NODE, micromamba });
  await run("play");
  const { output, status } = await run("play");
  assert.equal(status, 1);
  assert.match(output, /so .*nova home .*\/emscripten-[\d.]+ is left empty/);
  assert.match(output, /Could not install emscripten-[\d.]+\. It is safe to try again/);
});
