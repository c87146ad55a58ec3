// The site's service worker. It takes over only once it holds all that the games need, and
// serves each open page from the release that the page began with. So an update interrupts
// nothing, and any reload gets the newest. docs/console/site.md has the rules.
import { ALL_KEPT, FAREWELL, type Greeting, type Standing } from "./protocol";
import { PAGE, pathOf, Release, type Contents } from "./release";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by tools/site/offline.js. A file in neither list is kept once it has been used. */
declare const BUILT_RELEASE: Required<Contents> & { firstVisit: string[]; afterwards: string[] };

const { firstVisit, afterwards, ...contents } = BUILT_RELEASE;

/** site/serve.js sends this, since there a file may have been rebuilt a moment ago. */
const WORK_IN_PROGRESS = "Nova-Work-In-Progress";

/** What a file is called in every release: a bundler's chunk has a hash in its name. */
const roleOf = (path: string) => path.replace(/-[A-Z0-9]{8}(?=\.\w+$)/, "");

const paths = [...Object.keys(contents.digests), ...contents.pages];
const roles = new Set(paths.map(roleOf));

/** This release's files that stand for `used`, which may be another release's. */
function counterparts(used: string[]): string[] {
  const wanted = new Set(used.map(roleOf));
  return paths.filter((path) => wanted.has(roleOf(path)));
}

/** The greetings that have been answered, or still are. */
let welcomes: Promise<unknown> = Promise.resolve();
let isLeaving = false;
/** While `keepTheRest` is under way, every greeting waits for that one. */
let keepingTheRest: Promise<boolean> | undefined;

async function install(): Promise<void> {
  const kept = await Promise.all((await Release.all()).map((release) => release.keptPaths()));
  const release = await Release.open(contents.id);
  await release.fill(contents, counterparts([...firstVisit, ...kept.flat()]));
}

async function openPage(
  { request, resultingClientId }: FetchEvent,
  path: string,
): Promise<Response> {
  const release = await Release.open(contents.id);
  const page = await release.kept(path);
  if (!page) return fetch(request);
  if (page.headers.has(WORK_IN_PROGRESS)) {
    const fresh = await fetch(request).catch(() => undefined);
    if (fresh) return fresh;
  }
  await release.pin(resultingClientId);
  return page;
}

async function fetchFile({ request, clientId }: FetchEvent, path: string): Promise<Response> {
  const release = await Release.pinnedBy(clientId);
  if (!release) return fetch(request);
  // With no room to keep it, the file can still be had.
  await release.keep(path).catch(() => undefined);
  return (await release.kept(path)) ?? release.download(path);
}

async function deleteUnusedReleases(): Promise<void> {
  const releases = await Release.all();
  // A later worker's release has no pages yet either.
  if (self.registration.installing ?? self.registration.waiting) return;
  for (const release of releases) {
    if (!(await release.hasOpenPages()) && release.id !== contents.id) await release.delete();
  }
}

/** Fetches one file at a time, to leave the network to the game. Tells whether all are now kept. */
async function keepTheRest(release: Release): Promise<boolean> {
  const kept = new Set(await release.keptPaths());
  let isWhole = true;
  for (const path of afterwards.filter((it) => !kept.has(it))) {
    // A newer worker cannot take over until this one has finished.
    if (isLeaving || self.registration.waiting) return false;
    await release.keep(path).catch(() => (isWhole = false));
  }
  return isWhole;
}

async function welcome(page: Client, greeting: Greeting): Promise<void> {
  const current = await Release.open(contents.id);
  if (!(await current.kept(PAGE))) await install(); // Something has emptied the origin's caches.
  // On a first visit, the page did not come through here.
  if (greeting.release === current.id) await current.pin(page.id);

  const used = counterparts(greeting.used.flatMap((address) => pathOf(address) ?? []));
  await Promise.allSettled(used.map((path) => current.keep(path)));
  await deleteUnusedReleases();
  const own = await Release.pinnedBy(page.id);
  if (own) page.postMessage((own.id === current.id ? "current" : "outdated") satisfies Standing);

  keepingTheRest ??= keepTheRest(current).finally(() => (keepingTheRest = undefined));
  if ((await keepingTheRest) && own) page.postMessage(ALL_KEPT);
}

/** A welcome that was still under way would make a cache again. */
async function leave(): Promise<void> {
  isLeaving = true;
  await welcomes;
  for (const release of await Release.all()) await release.delete();
  await self.registration.unregister();
}

self.addEventListener("install", (event) => {
  event.waitUntil(install().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(self.clients.claim());
});

self.addEventListener("message", (event) => {
  if (isLeaving) return;
  const greeting = event.data as Partial<Greeting> | null;
  if (event.data === FAREWELL) {
    event.waitUntil(leave());
  } else if (event.source instanceof Client && greeting?.release && greeting.used) {
    const answer = welcome(event.source, { release: greeting.release, used: greeting.used });
    welcomes = Promise.all([welcomes, answer.catch(() => undefined)]).then(() => undefined);
    event.waitUntil(answer);
  }
});

self.addEventListener("fetch", (event) => {
  const { method, mode, destination, url } = event.request;
  const path = pathOf(url);
  if (method !== "GET" || path === undefined) return;
  if (mode !== "navigate") {
    if (roles.has(roleOf(path))) event.respondWith(fetchFile(event, path));
  } else if (
    contents.pages.includes(path) &&
    destination === "document" &&
    event.resultingClientId
  ) {
    event.respondWith(openPage(event, path).catch(() => fetch(event.request)));
  }
});
