// Makes a finished site into a release that works offline: stamps its pages, and writes the
// service worker with a digest of every file. Any change to the site so changes the worker, which
// is how a browser learns of it.
import { createHash } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { bundle } from "./bundles.js";

const WORKER = "offline-worker";
/** A page works offline if it has this tag. There is no other list of such pages. */
const STAMP = /(?<=<meta name="nova-release" content=")\w*/;

/** What the worker needs before it takes over, so that every game and example works. */
const FIRST_VISIT = [
  /^nova-.*\.(js|wasm|ttf)$/,
  /^(play|ghosts)\.(js|css)$/,
  /^(index|ghosts)\.html$/,
  /^(games|previews)\//,
  /^basic\/(examples|starters)\//,
  /^(icon\.svg|manifest\.webmanifest)$/,
];

/** What it then fetches, in this order. Any other file is kept once it has been used. */
const AFTERWARDS = [
  /^manual\.(js|css)$/,
  /^manual\/(?!source\/).*\.(html|json)$/,
  // The manual's examples open in it.
  /^editor(-checker)?\.js$/,
  /^manual\//,
];

const sha256 = (data, encoding) => createHash("sha256").update(data).digest(encoding);

/** The pages' texts and the other files' digests, each by its path as it stands in an address. */
async function survey(site) {
  const entries = await readdir(site, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((e) => join(e.parentPath, e.name));
  const [texts, digests] = [{}, {}];
  for (const file of files.sort()) {
    const path = encodeURI(relative(site, file).replaceAll(sep, "/"));
    if (path === `${WORKER}.js`) continue;
    const bytes = await readFile(file);
    const html = path.endsWith(".html") ? bytes.toString() : "";
    if (STAMP.test(html)) texts[path] = html.replace(STAMP, "");
    else digests[path] = `sha256-${sha256(bytes, "base64")}`;
  }
  return { texts, digests };
}

export async function sealRelease(site) {
  const { texts, digests } = await survey(site);
  const id = sha256(JSON.stringify([digests, texts]), "hex").slice(0, 16);
  const pages = Object.keys(texts);
  for (const page of pages)
    await writeFile(join(site, decodeURI(page)), texts[page].replace(STAMP, id));

  const paths = [...pages, ...Object.keys(digests)];
  const matching = (patterns) => [
    ...new Set(patterns.flatMap((pattern) => paths.filter((path) => pattern.test(path)))),
  ];
  const [firstVisit, afterwards] = [matching(FIRST_VISIT), matching(AFTERWARDS)];
  const lost = [...firstVisit, ...afterwards].find((it) => it.endsWith(".html") && !texts[it]);
  if (lost) throw new Error(`${lost} has lost its <meta name="nova-release">.`);

  await bundle(site, {
    entryPoints: { [WORKER]: "pages/offline/worker.ts" },
    format: "iife",
    define: { BUILT_RELEASE: JSON.stringify({ id, digests, pages, firstVisit, afterwards }) },
  });
}
