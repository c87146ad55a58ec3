import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { chromium } from "playwright-core";

const USUAL_NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];
/** Chromium without its windows, in which a new profile costs well under half as much. */
const SHELL = "chromium-headless-shell";

/** `chosen` is from the environment: a path, or a name on PATH. */
export function findBrowser(browser, chosen, usualNames) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = (chosen ? [chosen] : usualNames)
    .flatMap((name) => folders.map((folder) => resolve(folder, name)))
    .find(existsSync);
  if (path) return path;
  throw new Error(
    `${browser} was not found. Install it, or set NOVA_${browser.toUpperCase()} to its path.`,
  );
}

/** With no graphics card, WebGL is emulated slowly. So it is off unless it is what is tested. */
function launchOptions(names, { webgl = false } = {}) {
  const args = webgl ? [] : ["--disable-gpu", "--disable-3d-apis"];
  return {
    executablePath: findBrowser("Chromium", process.env.NOVA_CHROMIUM, names),
    args: ["--autoplay-policy=document-user-activation-required", "--disable-quic", ...args],
  };
}

/**
 * A browser with a new profile on disk, as people have. An ordinary Playwright context is incognito,
 * and keeps its storage in another way. Options besides `webgl` are the context's.
 */
export function openProfile({ webgl, hasWindows = false, folder = "", ...options } = {}) {
  const names = hasWindows ? USUAL_NAMES : [SHELL, ...USUAL_NAMES];
  return chromium.launchPersistentContext(folder, {
    ...launchOptions(names, { webgl }),
    ...options,
  });
}

/** A browser whose contexts are private windows. */
export const launchIncognito = (options) =>
  chromium.launch(launchOptions([SHELL, ...USUAL_NAMES], options));
