// What `cmake --install` makes of build/native, once its prefix has been moved.
import assert from "node:assert/strict";
import { cp, mkdir, readdir, readFile, rename, rm, symlink, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { before, test } from "node:test";
import { ROOT, run, useFolder } from "./support/project.js";

const folder = useFolder();
const prefix = join(folder, "moved");
const nova = join(prefix, "bin/nova");

before(async () => {
  await run(ROOT, ["cmake", "--install", "build/native", "--prefix", join(folder, "installed")]);
  await rename(join(folder, "installed"), prefix);
});

async function traceOf(command, game, env) {
  await run(folder, [command, "run", game, "--frames", "60", "--trace", "trace"], env);
  return readFile(join(folder, "trace"), "utf8");
}

function checkTwoFutures(output) {
  const [left, right] = output.trim().split("\n").map(JSON.parse);
  assert.deepEqual([left.frame, left.values.phase], [420, "play"]);
  assert.deepEqual([right.frame, right.values.phase], [420, "play"]);
  assert.ok(left.actors.pacman.pos[0] < right.actors.pacman.pos[0]);
}

test("the installed nova runs every game by the name that it has in a browser", async () => {
  for (const { name, file } of JSON.parse(
    await readFile(join(ROOT, "shell/cartridge/games.json")),
  )) {
    assert.equal(await traceOf(nova, name), await traceOf(nova, join(ROOT, "basic", file)));
  }
});

test("it finds them when it is run by a link on PATH", async () => {
  const links = join(folder, "links");
  await mkdir(links);
  await symlink(nova, join(links, "nova"));
  const PATH = links + delimiter + process.env.PATH;
  assert.match(await traceOf("nova", "arcade", { PATH }), /"frame": 60,/);
});

test("nova lab finds the installed bots, also for a game that is kept elsewhere", async () => {
  const mine = join(folder, "mine");
  await cp(join(ROOT, "basic"), mine, { recursive: true });
  await rm(join(mine, "bots/greedy.bas"));
  const flags = ["--games=1", "--frames=900", "--bot=greedy"];
  const installed = await run(folder, [nova, "lab", "arcade", ...flags]);
  assert.match(installed, /^greedy: 1 game/);
  assert.equal(await run(mine, [nova, "lab", "arcade.bas", ...flags]), installed);
});

test("the Python example plays through nova serve", async () => {
  const PATH = join(prefix, "bin") + delimiter + process.env.PATH;
  const example = join(ROOT, "examples/python/look_ahead.py");
  const output = await run(folder, ["python3", example, "arcade", "100"], { PATH });
  assert.ok(Number(/^Score: (\d+)$/m.exec(output)[1]) > 300, output);
});

test("a file of a game's name comes first, but a folder does not", async () => {
  const here = join(folder, "namesakes");
  await mkdir(join(here, "dash"), { recursive: true });
  await writeFile(join(here, "arcade"), '10 PRINT "MINE"\n');
  assert.equal(await run(here, [nova, "run", "arcade"]), "MINE\n");
  assert.equal(await run(here, [nova, "check", "dash"]), "");
  await assert.rejects(run(here, [nova, "run", "absent"]), /cannot read absent: No such file/);
});

test("only the one header is installed, and nothing leads back to the checkout", async () => {
  const headers = await readdir(join(prefix, "include"), { recursive: true });
  assert.deepEqual(headers.sort(), ["nova", "nova/console.h"]);
  const files = await readdir(prefix, { recursive: true });
  const scripts = files.filter((file) => file.endsWith(".cmake"));
  assert.equal(scripts.length, 4);
  for (const file of scripts) {
    assert.ok(!(await readFile(join(prefix, file), "utf8")).includes(ROOT), file);
  }
});

test("the licences of all that nova holds are installed", async () => {
  const read = (name) => readFile(join(prefix, "share/doc/nova-console", name), "utf8");
  assert.match(await read("LICENSE"), /Permission is hereby granted/);
  assert.match(await read("LICENSE.lodepng"), /Lode Vandevenne/);
  assert.match(await read("LICENSE.json-for-modern-cpp"), /Niels Lohmann/);
});

test("a project outside the checkout finds the library and runs a game", async () => {
  const project = join(folder, "project");
  await cp(join(ROOT, "examples/cmake"), project, { recursive: true });
  await run(project, ["cmake", "-B", "build", `-DCMAKE_PREFIX_PATH=${prefix}`]);
  await run(project, ["cmake", "--build", "build"]);
  checkTwoFutures(await run(project, [join(project, "build/look-ahead")]));
});

test("so does one that has the checkout as a subdirectory", async () => {
  // scripts/test builds it, as it does the rest, so that ccache has its objects already.
  checkTwoFutures(await run(folder, [join(ROOT, "build/subdirectory/look-ahead")]));
});
