import assert from "node:assert/strict";
import { readdir, readFile, rm } from "node:fs/promises";
import { join, relative } from "node:path";
import { test } from "node:test";
import { findExamples, findGames } from "../../tools/site/catalogue.js";
import { WORK_IN_PROGRESS } from "../../tools/site/server.js";
import { openProfile } from "./support/browsers.js";
import { Editor } from "./support/editor.js";
import { Hosting } from "./support/hosting.js";
import { stopRestartedWorkers } from "./support/idle-workers.js";
import { installManualDisplay } from "./support/in-page.js";
import { exported } from "./support/saves.js";
import { shareLink } from "./support/sharing.js";
import { DIST } from "./support/site.js";
import { Tab } from "./support/tab.js";

/** A server and a fresh profile. `open` gives a tab at a path of the site. */
async function setUp(t, headers, options) {
  const [hosting, context] = await Promise.all([Hosting.start(headers, options), openProfile()]);
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack));
  context.setDefaultTimeout(60_000);
  await context.addInitScript(installManualDisplay);
  await stopRestartedWorkers(context);
  t.after(async () => {
    await context.close();
    await hosting.remove();
    assert.deepEqual(errors, []);
  });
  const open = async (path) => {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(hosting.address + path);
    return tab;
  };
  return { hosting, open };
}

const worksOffline = (tab) => tab.until(() => !document.querySelector("#works-offline").hidden);
const releaseOf = (tab) => tab.page.evaluate(() => window.release);
const updateButton = (tab) => tab.page.getByRole("button", { name: /new release/i });
const cacheNames = (tab) => tab.page.evaluate(() => caches.keys());

const fetchText = (tab, path) =>
  tab.page.evaluate((url) => fetch(url).then((reply) => reply.text(), String), path);

/** Has the browser look for a release now, and gives the state that its worker ends in. */
const update = (tab) =>
  tab.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker.state;
  });

test("Chromium finds the page installable, from a subfolder", async (t) => {
  const [hosting, profile] = await Promise.all([
    Hosting.start(),
    openProfile({ hasWindows: true }),
  ]);
  t.after(() => Promise.all([hosting.remove(), profile.close()]));
  const page = await profile.newPage();
  const devtools = await profile.newCDPSession(page);
  const errors = async () =>
    (await devtools.send("Page.getInstallabilityErrors")).installabilityErrors;

  await page.goto(`${hosting.address}?choose`);
  assert.deepEqual(await errors(), []);
  const { manifest } = await devtools.send("Page.getAppManifest");
  assert.equal(manifest.startUrl, hosting.address);
  assert.equal(manifest.scope, hosting.address);

  await page.goto(`${hosting.address}third-party-notices.txt`);
  assert.notDeepEqual(await errors(), [], "the check can fail");
});

test("after one visit, the article works with no server", async (t) => {
  const { hosting, open } = await setUp(t);
  const tab = await open("?choose");
  await worksOffline(tab);
  await hosting.switchOff();
  await tab.page.getByRole("link", { name: "How the ghosts think" }).click();
  await tab.page.locator("tr.chosen").waitFor();
});

test("after one visit to the play page, the whole manual works with no server", async (t) => {
  const { hosting, open } = await setUp(t, {}, { hasManual: true });
  const tab = await open("?game=nova");
  await worksOffline(tab);
  const isManual = (path) => path.startsWith("manual");
  const lastOfGames = hosting.requests.findLastIndex((path) => /^games|\.wasm$/.test(path));
  assert.ok(hosting.requests.findIndex(isManual) > lastOfGames, "the games are fetched first");
  await hosting.switchOff();

  const { page } = await open("manual/");
  const entries = await readdir(join(DIST, "manual"), { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(join(DIST, "manual"), join(entry.parentPath, entry.name)));
  const missing = await page.evaluate(async (all) => {
    const lost = await Promise.all(
      all.map((path) =>
        fetch(path).then(
          () => [],
          () => path,
        ),
      ),
    );
    return lost.flat();
  }, paths);
  assert.deepEqual(missing, []);

  await page.getByRole("button", { name: "Search" }).click();
  await page.keyboard.type("spriteshape\n");
  await page.locator("tr:target", { hasText: "SPRITESHAPE" }).waitFor();
  await page.locator("nav a[href='video.html']").first().click();
  await page.locator(".example button").first().click();
  await new Tab(page).running();
  await page.locator(".example a").first().click();
  await Editor.of(new Tab(page));
});

test("a first visit to the manual makes the whole site work with no server", async (t) => {
  const { hosting, open } = await setUp(t);
  const tab = await open("manual/");
  await tab.page.getByText("The whole manual is stored").waitFor();
  await hosting.switchOff();
  await tab.page.locator("header").getByRole("link", { name: "Play" }).click();
  await tab.running();
});

test("after one visit to any address, every game and example works with no server", async (t) => {
  const { hosting, open } = await setUp(t);
  const first = await open("?choose");
  await worksOffline(first);
  await hosting.switchOff();

  // The tab that is open already, which the worker did not load.
  await first.page.locator("#chooser-games a").first().click();
  await first.running();
  await first.page.close();

  const tab = await open("index.html?game=basic");
  await tab.running();
  const basic = join(DIST, "basic");
  const addresses = [
    ...findGames(basic).map(({ name }) => `?game=${name}`),
    ...findExamples(basic).map(({ name }) => `?example=${name}`),
  ];
  await tab.page
    .locator("#chooser img")
    .evaluateAll((pictures) =>
      Promise.all(pictures.map(({ src }) => Object.assign(new Image(), { src }).decode())),
    );
  for (const address of addresses) {
    const outcome = await tab.console.evaluate((nova, href) => {
      document.querySelector(`a[href="${href}"]`).click();
      return new Promise((resolve) => {
        nova.addEventListener("ready", () => resolve("ready"));
        nova.addEventListener("error", ({ detail }) => resolve(detail.hint));
      });
    }, address);
    assert.equal(outcome, "ready", address);
  }
  await tab.page.evaluate(() => new AudioContext().audioWorklet.addModule("nova-audio-worklet.js"));
});

test("with no server, links and exports work once they have been used", async (t) => {
  const { hosting, open } = await setUp(t);
  const tab = await open("?game=nova");
  await tab.running();
  await worksOffline(tab);
  const lateFiles = () => hosting.requests.filter((path) => /^(editions|export)/.test(path));
  assert.deepEqual(lateFiles(), []);
  const link = await shareLink(tab);
  await exported(tab, "Export file");
  await hosting.switchOff();

  const guest = await open(new URL(link).hash);
  await guest.running();
  assert.equal(await shareLink(guest), link);
  assert.equal((await exported(guest, "Export file")).name, "nova-pac-man.html");
});

test("a new release is offered, and each tab keeps its own until it is reloaded", async (t) => {
  const { hosting, open } = await setUp(t);
  await hosting.release("old", { "used.js": "old", "unused.js": "old" });
  const other = await open("?choose");
  await worksOffline(other);
  await fetchText(other, "used.js");
  const player = await open("?game=nova");
  await player.running();
  await worksOffline(player);
  assert.equal(await updateButton(player).count(), 0);

  await hosting.release("new", { "used.js": "new", "unused.js": "new" });
  await player.page.evaluate(() => dispatchEvent(new Event("online")));
  await updateButton(player).waitFor();
  assert.equal(await releaseOf(player), "old");
  assert.equal(await player.paused(), false);

  await Promise.all([player.page.waitForEvent("load"), updateButton(player).click()]);
  await worksOffline(player);
  assert.equal(await releaseOf(player), "new");
  assert.equal(await fetchText(player, "used.js"), "new");
  assert.equal(await updateButton(player).count(), 0);

  // Which release a tab has must outlast the worker, which the browser stops at will.
  const devtools = await other.page.context().newCDPSession(other.page);
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
  await updateButton(other).waitFor();
  assert.equal(await fetchText(other, "used.js"), "old");
  assert.match(await fetchText(other, "unused.js"), /Failed to fetch/);

  assert.equal((await cacheNames(player)).length, 2);
  await other.page.goto("about:blank");
  await other.page.close();
  await player.page.reload();
  await worksOffline(player);
  assert.equal((await cacheNames(player)).length, 1);
});

// Each file has a site of its own: an open tab takes a release the moment that it is whole.
for (const late of ["index.html", "games/dash.json"]) {
  test(`a release that is half uploaded is not taken until it has its ${late}`, async (t) => {
    const { hosting, open } = await setUp(t);
    await hosting.release("old");
    const tab = await open("?choose");
    await worksOffline(tab);

    const read = (path) => readFile(join(hosting.site, path));
    const stale = await read(late);
    await hosting.release("new", { "games/dash.json": `${await read("games/dash.json")}\n` });
    const fresh = await read(late);
    await hosting.upload({ [late]: stale });
    assert.equal(await update(tab), "redundant");
    assert.equal(await releaseOf(await open("?choose")), "old");

    await hosting.upload({ [late]: fresh });
    assert.equal(await update(tab), "activated");
    assert.equal(await releaseOf(await open("?choose")), "new");
  });
}

test("any other file is fetched only when used, and is then kept, also by later releases", async (t) => {
  const { hosting, open } = await setUp(t);
  await hosting.release("old", { "tool.js": "1", "part-AAAAAAAA.js": "1", "idle.js": "1" });
  const tab = await open("?choose");
  await worksOffline(tab);
  const extras = () => hosting.requests.filter((path) => /^(tool|part|idle)/.test(path));
  assert.deepEqual(extras(), []);
  await fetchText(tab, "tool.js");
  await fetchText(tab, "part-AAAAAAAA.js");

  await rm(join(hosting.site, "part-AAAAAAAA.js"));
  await hosting.release("new", { "tool.js": "2", "part-BBBBBBBB.js": "2" });
  assert.equal(await update(tab), "activated");
  await hosting.switchOff();
  const later = await open("?choose");
  assert.equal(await fetchText(later, "tool.js"), "2");
  assert.equal(await fetchText(later, "part-BBBBBBBB.js"), "2");
  assert.equal(await fetchText(tab, "part-AAAAAAAA.js"), "1");
  assert.ok(!extras().includes("idle.js"));
});

test("the Lab works offline once it has been opened", async (t) => {
  const { hosting, open } = await setUp(t);
  const first = await open("?game=arcade");
  await worksOffline(first);
  assert.deepEqual(
    hosting.requests.filter((path) => /^(lab|headless)/.test(path)),
    [],
  );
  await first.button("Lab").click();
  await first.button("Run").waitFor();
  await hosting.switchOff();

  const later = await open("?game=arcade&lab");
  await later.page.getByRole("spinbutton", { name: "Games" }).fill("1");
  await later.button("Run").click();
  await later.page.getByRole("button", { name: /^Watch seed 1 / }).click();
  await later.until(() => document.querySelector("#lab nova-console")?.paused === false);
});

test("a file that was used before the worker had started is kept too", async (t) => {
  const { hosting, open } = await setUp(t);
  const play = await readFile(join(DIST, "play.js"), "utf8");
  await hosting.release("only", {
    "early.js": "// kept",
    "play.js": `import "./early.js";${play}`,
  });
  await worksOffline(await open("?choose"));
  await hosting.switchOff();
  assert.equal(await releaseOf(await open("?choose")), "only");
});

test("an embed starts no worker, and the worker leaves other pages and caches alone", async (t) => {
  const { hosting, open } = await setUp(t);
  await hosting.upload({
    "host.html": `<script type="module" src="nova-console.js"></script>
      <nova-console game="nova" autoplay></nova-console><iframe src="./?game=basic"></iframe>`,
  });
  const host = await open("host.html");
  await host.running();
  await host.page
    .frames()[1]
    .waitForFunction(() => document.querySelector("nova-console").paused === false, null, {
      polling: 20,
    });
  assert.deepEqual(await host.page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
  const theirs = ["theirs", `nova-console ${hosting.address}copy/ 1`];
  await host.page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), theirs);

  await worksOffline(await open("?choose"));
  assert.deepEqual((await cacheNames(host)).slice(0, 2).sort(), theirs.sort());
  await hosting.upload({ "host.html": "Changed", "games/nova.json": "changed" });
  await host.page.reload();
  assert.equal(await host.page.textContent("body"), "Changed");
  assert.equal(await fetchText(host, "games/nova.json"), "changed");
});

test("a worker of the site's own, in the same folder, is not replaced", async (t) => {
  const { hosting, open } = await setUp(t);
  await hosting.upload({ "theirs.js": "", "host.html": "" });
  const host = await open("host.html");
  await host.page.evaluate(async () => {
    await navigator.serviceWorker.register("theirs.js");
    await navigator.serviceWorker.ready;
  });
  const tab = await open("?game=basic");
  await tab.running();
  // Registrations and updates take their turns, so any of ours would be over before this.
  await update(tab);
  assert.ok(!hosting.requests.includes("offline-worker.js"));
});

test("if the origin's caches are emptied, the next visit fills them again", async (t) => {
  const { hosting, open } = await setUp(t);
  const tab = await open("?choose");
  await worksOffline(tab);
  await tab.page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await tab.page.reload();
  await worksOffline(tab);
  await hosting.switchOff();
  await (await open("?game=nova")).running();
});

test("a site that is taken down gives up its address and its caches", async (t) => {
  const { hosting, open } = await setUp(t);
  const tab = await open("?choose");
  await worksOffline(tab);
  await rm(hosting.site, { recursive: true });
  await hosting.upload({ "index.html": "Something else" });

  await tab.page.reload();
  await tab.page.evaluate(async () => {
    while (await navigator.serviceWorker.getRegistration())
      await new Promise((go) => setTimeout(go));
  });
  await tab.page.reload();
  assert.equal(await tab.page.textContent("body"), "Something else");
  assert.deepEqual(await cacheNames(tab), []);
});

test("under scripts/play, the first load after a rebuild is fresh, and it still works offline", async (t) => {
  const { hosting, open } = await setUp(t, WORK_IN_PROGRESS);
  await hosting.release("old");
  const tab = await open("?choose");
  await worksOffline(tab);

  await hosting.release("new");
  await tab.page.reload();
  assert.equal(await releaseOf(tab), "new");
  await worksOffline(tab);
  assert.equal(await updateButton(tab).count(), 0);

  await hosting.switchOff();
  await tab.page.reload();
  assert.equal(await releaseOf(tab), "new");
});
