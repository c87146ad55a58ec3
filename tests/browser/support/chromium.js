import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { chromium } from "playwright-core";

const USUAL_NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** CHROMIUM may hold a path, or a name on PATH. */
function findChromium() {
  const names = process.env.CHROMIUM ? [process.env.CHROMIUM] : USUAL_NAMES;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = names
    .flatMap((name) => folders.map((folder) => resolve(folder, name)))
    .find(existsSync);
  if (!path) throw new Error("Chromium was not found. Install it, or set CHROMIUM to its path.");
  return path;
}

/** With no graphics card, WebGL is emulated slowly. So it is off unless it is what is tested. */
function launchOptions({ webgl = false } = {}) {
  const args = webgl ? [] : ["--disable-gpu", "--disable-3d-apis"];
  return {
    executablePath: findChromium(),
    args: ["--autoplay-policy=document-user-activation-required", "--disable-quic", ...args],
  };
}

export const launchChromium = (options) => chromium.launch(launchOptions(options));

/** A context with a temporary profile on disk, which unlike any other is not incognito. */
export const launchProfile = () => chromium.launchPersistentContext("", launchOptions());
