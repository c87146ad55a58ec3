// WebKitGTK on a virtual display. It has no library for Node, so this speaks WebDriver to it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { findBrowser } from "../browser/support/browsers.js";

const PATIENCE = 60_000;
const KEYS = { Enter: "\uE006", Escape: "\uE00C", F2: "\uE032", F8: "\uE038", F9: "\uE039" };

/** Debian keeps it in a folder named for the processor and for WebKit's interface. */
function findMiniBrowser() {
  const paths = readdirSync("/usr/lib").flatMap((folder) =>
    ["4.0", "4.1"].map((version) => `/usr/lib/${folder}/webkit2gtk-${version}/MiniBrowser`),
  );
  return paths.find(existsSync) ?? assert.fail("WebKit's MiniBrowser was not found.");
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function poll(ask, what) {
  let failure = "";
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(50)) {
    const answer = await ask().catch((error) => void (failure = error.message));
    if (answer) return answer;
  }
  assert.fail(`Never reached: ${what} ${failure}`);
}

export class WebKit {
  #address;

  /** It lasts until the test `t` has ended. */
  static async start(t, { webgl }) {
    const [browser, port] = [new WebKit(), await freePort()];
    const driver = findBrowser("WebKit", process.env.NOVA_WEBKIT, ["WebKitWebDriver"]);
    const group = spawn("xvfb-run", ["-a", driver, `--port=${port}`], {
      detached: true,
      stdio: "ignore",
    });
    t.after(async () => {
      await browser.#send("DELETE", "").catch(() => undefined);
      process.kill(-group.pid);
    });
    browser.#address = `http://127.0.0.1:${port}`;
    await poll(() => browser.#send("GET", "/status"), "WebKit's driver");
    const options = {
      binary: findMiniBrowser(),
      args: ["--automation", `--enable-webgl=${webgl}`],
    };
    const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": options } };
    const { sessionId } = await browser.#send("POST", "/session", { capabilities });
    browser.#address += `/session/${sessionId}`;
    return browser;
  }

  go(url) {
    return this.#send("POST", "/url", { url });
  }

  reload() {
    return this.#send("POST", "/refresh", {});
  }

  /** Calls `use(nova, ...args)` in the page. */
  run(use, ...args) {
    const script = `return (${use})(document.querySelector("nova-console"), ...arguments)`;
    return this.#send("POST", "/execute/sync", { script, args });
  }

  until(condition, ...args) {
    return poll(() => this.run(condition, ...args), `${condition} ${args}`);
  }

  /** Waits for these words, on the page or in the console. */
  sees(words) {
    return this.until((nova, wanted) => {
      const parts = [document.body, ...(nova?.shadowRoot.children ?? [])];
      return parts.some(({ innerText }) => innerText.includes(wanted));
    }, words);
  }

  /** Clicks the button of that name, on the page or in the console. */
  async click(name) {
    const [x, y] = await this.until((nova, wanted) => {
      const button = [document, nova.shadowRoot]
        .flatMap((root) => [...root.querySelectorAll("button")])
        .find((it) => it.checkVisibility() && (it.ariaLabel ?? it.textContent.trim()) === wanted);
      const box = button?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    }, name);
    const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    await this.#act("pointer", [{ type: "pointerMove", x, y }, ...press]);
  }

  press(...keys) {
    const strokes = keys.flatMap((key) =>
      ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })),
    );
    return this.#act("key", strokes);
  }

  #act(type, actions) {
    return this.#send("POST", "/actions", { actions: [{ type, id: type, actions }] });
  }

  async #send(method, path, body) {
    const response = await fetch(this.#address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
}
