import assert from "node:assert/strict";
import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { serve } from "../../../tools/site/server.js";
import { openProfile } from "../../browser/support/browsers.js";
import { ROOT, run } from "./project.js";

/** Makes somebody's project in `folder`, which depends on the package at `source`. */
export async function createApp(folder, source, options = []) {
  await cp(join(ROOT, "tests/package/app"), folder, { recursive: true });
  await writeFile(join(folder, "package.json"), JSON.stringify({ type: "module" }));
  const quietly = ["--prefer-offline", "--no-audit", "--no-fund"];
  // As npm 12 has it by default.
  const env = { npm_config_allow_git: "none" };
  await run(folder, ["npm", "install", ...quietly, ...options, source], env);
}

/** Passes if every console on the page runs, with its sound loaded and nothing missing. */
export async function checkPlays(address) {
  const browser = await openProfile();
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("response", (reply) => reply.status() >= 400 && faults.push(reply.url()));
    await page.addInitScript(() => {
      const { addModule } = AudioWorklet.prototype;
      AudioWorklet.prototype.addModule = async function (url) {
        await addModule.call(this, url);
        window.worklet = String(url);
      };
    });
    await page.goto(address);

    const consoles = await page.locator("nova-console").all();
    assert.equal(consoles.length, 3);
    const allRun = () =>
      [...document.querySelectorAll("nova-console")].every((nova) => nova.probes?.()?.frame > 5);
    await page.waitForFunction(allRun).catch((error) => faults.push(error.message));
    assert.deepEqual(faults, []);
    await consoles[0].click();
    const worklet = await (await page.waitForFunction(() => window.worklet)).jsonValue();
    assert.ok(worklet.startsWith(new URL(address).origin), "the worklet is a file");
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
  }
}

export async function checkPlainPage(folder) {
  const { server, address } = await serve(folder);
  try {
    await checkPlays(`${address}plain.html`);
  } finally {
    server.close();
  }
}
