// What `npm pack` makes of the built dist/, as a web developer's project meets it.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { before, test } from "node:test";
import { build, createLogger, createServer } from "vite";
import { serve } from "../../tools/site/server.js";
import { ROOT, run, useFolder } from "./support/project.js";
import { checkPlainPage, checkPlays, createApp } from "./support/web-app.js";

const app = useFolder();
let packed;

before(async () => {
  const pack = ["npm", "pack", "--json", "--ignore-scripts", "--pack-destination", app];
  [packed] = Object.values(JSON.parse(await run(ROOT, pack)));
  await createApp(app, `./${packed.filename}`);
});

test("the package holds the element, its types and its licences, and nothing else", () => {
  assert.deepEqual(packed.files.map(({ path }) => path).sort(), [
    "LICENSE",
    "README.md",
    "dist/games/arcade.json",
    "dist/games/dash.json",
    "dist/games/engine.json",
    "dist/games/labyrinth.json",
    "dist/games/nova.json",
    "dist/headless.d.ts",
    "dist/headless.js",
    "dist/headless.wasm",
    "dist/nova-audio-worklet.js",
    "dist/nova-console.d.ts",
    "dist/nova-console.js",
    "dist/nova-core.wasm",
    "dist/nova-font-bold.ttf",
    "dist/nova-font-code.ttf",
    "dist/nova-font-regular.ttf",
    "dist/third-party-notices.txt",
    "package.json",
  ]);
});

test("the package and the command have one version", async () => {
  const cmake = await readFile(join(ROOT, "CMakeLists.txt"), "utf8");
  assert.equal(/project\(NovaConsole VERSION (\S+)/.exec(cmake)[1], packed.version);
});

test("a server can import it", async () => {
  const script = `console.log(Object.keys(await import("nova-console")).join())`;
  const exported = await run(app, ["node", "--input-type=module", "--eval", script]);
  assert.equal(exported, "NovaConsoleElement\n");
});

test("its types pass a strict compiler, by Node's rules for modules", async () => {
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  const options = "--strict --noEmit --skipDefaultLibCheck --module nodenext --lib es2022,dom";
  assert.equal(await run(app, [tsc, ...options.split(" "), "typed.ts"]), "");
});

test("the headless machine runs under Node, with types that need no DOM", async () => {
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  const options = "--strict --skipDefaultLibCheck --module nodenext --lib es2022";
  assert.equal(await run(app, [tsc, ...options.split(" "), "headless.mts"]), "");
  const script = `console.log((await import("./headless.mjs")).phase)`;
  assert.equal(await run(app, ["node", "--input-type=module", "--eval", script]), "title\n");
});

test("it plays in a plain page", () => checkPlainPage(app));

test("it plays in a Vite build with no configuration, served from a subfolder", async (t) => {
  const warnings = [];
  const customLogger = { ...createLogger("silent"), warn: (text) => warnings.push(text) };
  await build({ root: app, base: "./", logLevel: "warn", customLogger });
  const aboutBusyMachine = /PLUGIN_TIMINGS/;
  assert.deepEqual(
    warnings.filter((text) => !aboutBusyMachine.test(text)),
    [],
  );
  const { server, address } = await serve(app);
  t.after(() => server.close());
  await checkPlays(`${address}dist/`);
});

test("it plays in Vite's development server", async (t) => {
  const vite = await createServer({ root: app, logLevel: "warn", server: { host: "127.0.0.1" } });
  t.after(() => vite.close());
  await vite.listen();
  await checkPlays(vite.resolvedUrls.local[0]);
});
