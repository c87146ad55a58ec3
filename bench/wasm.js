// The six kernels in the shipped element, beside wasmoon, in one page of Chromium.
// Nova's time includes compiling the source, and keeping the timeline for rewinding.
import { readFileSync } from "node:fs";
import { timeThread, withBrowser } from "./support/browser.js";
import { kernelFile, race } from "./support/race.js";

const WASMOON = "node_modules/wasmoon/dist";

async function runLua(source) {
  const engine = await window.luaFactory.createEngine();
  let output = "";
  engine.global.set("print", (value) => (output += value));
  engine.doStringSync(source);
  engine.global.close();
  return output;
}

async function runBasic(source) {
  const nova = document.querySelector("nova-console");
  let hasEnded = false;
  nova.addEventListener("end", () => (hasEnded = true), { once: true });
  const loaded = nova.load(source);
  nova.pause();
  if (!(await loaded)) throw new Error("The kernel did not load.");
  while (!hasEnded) if (!nova.step(10) && !hasEnded) throw new Error("The kernel failed.");
  return nova.screenText();
}

await withBrowser({}, async ({ embed }) => {
  const { page } = await embed(`<nova-console hidden></nova-console>`);
  await page.route("**/glue.wasm", (route) => route.fulfill({ path: `${WASMOON}/glue.wasm` }));
  await page.addScriptTag({ path: `${WASMOON}/index.js` });
  await page.evaluate(() => {
    window.luaFactory = new window.wasmoon.LuaFactory(new URL("glue.wasm", location).href);
  });
  const runner = (run, form) => (kernel) =>
    timeThread(page, () => page.evaluate(run, readFileSync(kernelFile(form, kernel), "utf8")));

  await race({
    wasmoon: runner(runLua, "lua"),
    "Nova, numbered": runner(runBasic, "numbered"),
    "Nova, structured": runner(runBasic, "structured"),
  });
});
