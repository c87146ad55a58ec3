// Makes a finished site into a release that works offline: stamps its pages, and writes the
// service worker with a digest of every file. Any change to the site so changes the worker, which
// is how a browser learns of it.
import { createHash } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { bundle } from "./bundles.js";

const PAGES = ["index.html", "ghosts.html"];
const WORKER = "offline-worker";
const STAMP = /(?<=<meta name="nova-release" content=")\w*/;

/** What one visit fetches, so that every game and example works. The rest is kept once used. */
const FIRST_VISIT = [
  /^nova-.*\.(js|wasm|ttf)$/,
  /^(play|ghosts)\.(js|css)$/,
  /^games\//,
  /^basic\/(examples|starters)\//,
  /^(icon\.svg|manifest\.webmanifest)$/,
];

const sha256 = (data, encoding) => createHash("sha256").update(data).digest(encoding);

/** By each file's path as it stands in an address. */
async function digestsOf(site) {
  const entries = await readdir(site, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((e) => join(e.parentPath, e.name));
  const digests = {};
  for (const file of files.sort()) {
    const path = encodeURI(relative(site, file).replaceAll(sep, "/"));
    if (PAGES.includes(path) || path === `${WORKER}.js`) continue;
    digests[path] = `sha256-${sha256(await readFile(file), "base64")}`;
  }
  return digests;
}

export async function sealRelease(site) {
  const digests = await digestsOf(site);
  const texts = await Promise.all(PAGES.map((page) => readFile(join(site, page), "utf8")));
  const unstamped = texts.map((html) => html.replace(STAMP, ""));
  const id = sha256(JSON.stringify([digests, unstamped]), "hex").slice(0, 16);
  for (const [index, page] of PAGES.entries()) {
    if (!STAMP.test(texts[index]))
      throw new Error(`${page} has lost its <meta name="nova-release">.`);
    await writeFile(join(site, page), texts[index].replace(STAMP, id));
  }

  const firstVisit = Object.keys(digests).filter((path) => FIRST_VISIT.some((p) => p.test(path)));
  await bundle(site, {
    entryPoints: { [WORKER]: "pages/offline/worker.ts" },
    format: "iife",
    define: { BUILT_RELEASE: JSON.stringify({ id, digests, firstVisit }) },
  });
}
