// Each way of embedding, from its page in embeds/, and each way for that to fail.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { CORS, fromGuide, playAsVisitor, useHost } from "./support/embeds.js";
import { installAudioTap } from "./support/in-page.js";
import { HELLO } from "./support/programs.js";
import { openSaves, sees, stateOf } from "./support/saves.js";
import { DIST, useSite } from "./support/site.js";

const POLICY = await fromGuide("text", "default-src");

const problemIn = (tab) => tab.page.locator(".cover [role=alert]").innerText();
const hasSpeaker = () => window.audioTap !== undefined;

describe("embedding", () => {
  const { visit, embed, play } = useSite();
  const other = useHost({ headers: CORS });
  const closed = useHost();
  const host = useHost({ other });
  const hostOfClosed = useHost({ other: closed });
  const strict = useHost({ headers: { "Content-Security-Policy": POLICY } });

  /** Chromium keeps a page that has come from no real server away from other local ones. */
  async function visitUploaded(html) {
    await host.hosting.upload({ "uploaded.html": html });
    return visit(`${host.hosting.address}uploaded.html`);
  }

  test("two lines play a game from a subfolder, with just the files that the guide lists", async () => {
    const tab = await visit(host.page("two-lines.html"), { scripts: [installAudioTap] });
    await tab.page.getByRole("heading", { name: "Arcade Pac-Man" }).waitFor();
    const fetched = () => host.hosting.requests.filter((path) => !path.startsWith("/")).sort();
    assert.deepEqual(fetched(), ["nova-console.js"]);
    await playAsVisitor(tab);
    await tab.until(hasSpeaker);
    const files = [
      "games/arcade.json",
      "games/engine.json",
      "nova-audio-worklet.js",
      "nova-console.js",
      "nova-core.wasm",
    ];
    assert.deepEqual(fetched(), files);
    const { origin } = new URL(host.hosting.address);
    assert.deepEqual(
      tab.requests.filter((address) => !address.startsWith(origin)),
      [],
    );
  });

  test("the files can be on another origin, the sound's too", async () => {
    const tab = await visit(host.page("other-origin.html"), { scripts: [installAudioTap] });
    await playAsVisitor(tab);
    await tab.until(hasSpeaker);
  });

  test("src plays a file with its includes, under its label", async () => {
    const tab = await visit(host.page("own-file.html"));
    await tab.page.getByRole("heading", { name: "My maze" }).waitFor();
    await playAsVisitor(tab);
  });

  test("a script can make the element, and set it up before it is defined", async () => {
    const tab = await visit(host.page("made-by-script.html"));
    await playAsVisitor(tab);
    assert.equal(await tab.console.getAttribute("seed"), "7");
  });

  test("an inline program runs, and runs anew when its text changes", async () => {
    const tab = await play(host.page("inline.html"));
    await tab.shows("A<B&amp;");
    await tab.console.evaluate((nova) => (nova.firstElementChild.textContent = "10 PRINT 6*7"));
    await tab.console.evaluate((nova) => nova.ready);
    await tab.shows("42");
  });

  test("an inline program is whole even if the parser is still at work on it", async (t) => {
    let page;
    const server = createServer((request, response) => {
      if (request.url !== "/") return response.writeHead(404).end();
      page = response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" });
      page.write(`<!doctype html><script async type="module" src="${other.hosting.address}nova-console.js"></script>
        <nova-console autoplay><script type="text/basic">10 PRINT "FIRST"\n`);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => server.close().closeAllConnections());
    const tab = await visit("icon.svg");
    await tab.page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: "commit" });
    await tab.page.locator("canvas").waitFor({ state: "attached" });
    page.end('20 PRINT "SECOND"</script></nova-console>');
    await tab.running();
    await tab.shows("SECOND");
    assert.deepEqual(await tab.rows(), ["FIRST", "SECOND"]);
  });

  test("state opens paused with the picture in view, and reset comes back to it", async () => {
    const maker = await visit(host.page("two-lines.html"));
    await maker.console.evaluate(async (nova) => (await nova.ready) && nova.step(40));
    const save = await stateOf(maker);
    await writeFile(join(host.hosting.root, "level.novasave"), Buffer.from(save, "base64"));

    const tab = await visit(host.page("state.html"));
    await tab.page.locator(".cover[data-kind=held]").waitFor();
    await tab.refresh(5);
    assert.equal(await stateOf(tab), save);
    assert.ok(!tab.requests.some((address) => address.endsWith(".json")));
    await tab.button("Play").click();
    await tab.refresh(5);
    assert.equal((await tab.call("probes")).frame, 45);
    await tab.call("reset");
    assert.deepEqual([await tab.paused(), await stateOf(tab)], [true, save]);
  });

  test("the frame's page plays from a site that sends no header", async () => {
    const tab = await visit(hostOfClosed.page("frame.html"));
    await playAsVisitor(tab, tab.page.frames()[1]);
  });

  test("it plays in a sandboxed frame, where storage is blocked, and says so at a save", async () => {
    const tab = await visit(host.page("sandboxed-frame.html"));
    const frame = tab.page.frames()[1];
    await playAsVisitor(tab, frame);
    await tab.keyboard.press("F8");
    await frame.getByText(/cannot be saved.*storage is blocked/).waitFor();
  });

  test("the frame's query sets the listed attributes alone, as text", async () => {
    const label = '"><img src=x>';
    const query = { game: "dash", label, muted: "", controls: "0", style: "x", onclick: "x" };
    const tab = await visit(`embed.html?${new URLSearchParams(query)}`);
    await tab.page.getByRole("heading", { name: label }).waitFor();
    const names = await tab.console.evaluate((nova) => nova.getAttributeNames());
    assert.deepEqual(names, ["game", "label", "muted"]);
    assert.equal(await tab.page.locator("img").count(), 0);
  });

  test("both snippets of the play page work where they are pasted", async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const site = await play(`${other.hosting.address}?game=dash&seed=3`, { permissions });
    await site.button("Share").click();
    await site.button("Embed").click();
    const snippets = [];
    for (const way of ["With a script", "In a frame"]) {
      await site.button(`Copy: ${way}`).click();
      await site.page.getByText("Copied").nth(snippets.length).waitFor();
      snippets.push(await site.page.evaluate(() => navigator.clipboard.readText()));
    }
    for (const snippet of snippets) {
      const tab = await visitUploaded(snippet);
      await tab.page.locator("iframe, nova-console").waitFor();
      const frame = (await (await tab.page.$("iframe"))?.contentFrame()) ?? tab.page.mainFrame();
      await frame.getByRole("heading", { name: "Mythic Dash" }).waitFor();
      assert.equal(await frame.locator("nova-console").evaluate((nova) => nova.ready), true);
      assert.equal(await frame.locator("nova-console").getAttribute("seed"), "3");
    }
  });

  test("the snippets say so when they leave out the visitor's own code", async () => {
    const tab = await play("?game=basic");
    await tab.button("Share").click();
    await tab.button("Embed").click();
    await sees(tab, /typed, opened or edited is not in these/);
  });

  test("nothing breaks the guide's Content-Security-Policy: game, sound, debugger or saves", async () => {
    const noteViolations = () => {
      window.violations = [];
      addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
        if (!blockedURI.endsWith("favicon.ico")) window.violations.push(violatedDirective);
      });
    };
    const scripts = [noteViolations, installAudioTap];
    const tab = await visit(strict.page("strict.html"), { scripts });
    await playAsVisitor(tab);
    await tab.until(hasSpeaker);
    await tab.keyboard.press("F2");
    await tab.refresh(3);
    await tab.keyboard.press("F8");
    await sees(tab, "Saved");
    await openSaves(tab);
    assert.deepEqual(await tab.page.evaluate(() => window.violations), []);
  });

  test("the WebAssembly may have any MIME type", async () => {
    const asText = (route) =>
      route.fulfill({ path: join(DIST, "nova-core.wasm"), contentType: "text/plain" });
    const files = { "nova-core.wasm": asText };
    await playAsVisitor(await embed('<nova-console game="arcade"></nova-console>', { files }));
  });

  describe("a failure names its cause and remedy", () => {
    const withPolicy = (policy) =>
      `<head><meta http-equiv="Content-Security-Policy" content="${policy}"></head>`;
    const AUTOPLAY = "<nova-console autoplay></nova-console>";

    test("a file on a site that does not allow it", async () => {
      const src = `${closed.hosting.address}basic/pacman.bas`;
      const tab = await visitUploaded(`<script type="module" src="nova-console.js"></script>
        <nova-console src="${src}" autoplay></nova-console>`);
      assert.match(await problemIn(tab), /pacman\.bas.*CORS.*Access-Control-Allow-Origin/s);
    });

    test("a policy that forbids the fetch", async () => {
      const tab = await embed(withPolicy("connect-src 'none'") + AUTOPLAY);
      assert.match(
        await problemIn(tab),
        /Content-Security-Policy.*Add http:\S+ to its connect-src/,
      );
    });

    test("a policy that forbids WebAssembly", async () => {
      const tab = await embed(withPolicy("script-src 'self'") + AUTOPLAY);
      assert.match(await problemIn(tab), /Add 'wasm-unsafe-eval' to the script-src/);
    });

    test("a browser without WebAssembly", async () => {
      const tab = await embed(AUTOPLAY, { scripts: [() => delete window.WebAssembly] });
      assert.match(await problemIn(tab), /WebAssembly switched off\. Switch it on/);
    });

    test("WebAssembly of another release, unless a second fetch mends that", async () => {
      const body = await readFile(join(DIST, "nova-core.wasm"));
      body[body.length - 1] ^= 1; // within the mark
      let staleAnswers = Infinity;
      const answer = (route) => (staleAnswers-- > 0 ? route.fulfill({ body }) : route.continue());
      const tab = await embed(AUTOPLAY, { files: { "nova-core.wasm": answer } });
      assert.match(await problemIn(tab), /from another release.*upload all the files/s);
      staleAnswers = 1;
      await tab.page.reload();
      await tab.running();
    });

    test("an engine of another release, unless a second fetch mends that", async () => {
      let staleAnswers = Infinity;
      const json = { engineMark: "older" };
      const answer = (route) => (staleAnswers-- > 0 ? route.fulfill({ json }) : route.continue());
      const markup = '<nova-console game="dash" autoplay></nova-console>';
      const tab = await embed(markup, { files: { "games/engine.json": answer } });
      assert.match(await problemIn(tab), /from different releases\. Upload all the files/);
      staleAnswers = 1;
      await tab.page.reload();
      await tab.running();
    });

    test("a state that is no save", async () => {
      const files = { "x.novasave": HELLO };
      const tab = await embed('<nova-console state="x.novasave"></nova-console>', { files });
      assert.match(await problemIn(tab), /Could not open the saved game.*not a/s);
      assert.equal(await tab.console.evaluate((nova) => nova.ready), false);
    });

    test("a page opened from a file, where the script cannot load", async () => {
      const guideExample = await fromGuide("html", "file:");
      await host.hosting.upload({ "local.html": guideExample });
      for (const name of ["local.html", "embed.html", "ghosts.html", "index.html"]) {
        const tab = await visit(pathToFileURL(join(host.hosting.site, name)).href);
        await sees(tab, /web server.*file:/s);
      }
    });

    test("a page opened from a file, whose script is on a server and whose program is not", async () => {
      await host.hosting.upload({
        "half-local.html": `<script type="module" src="${other.hosting.address}nova-console.js"></script>
          <nova-console src="basic/pacman.bas" autoplay></nova-console>`,
      });
      const tab = await visit(pathToFileURL(join(host.hosting.site, "half-local.html")).href);
      assert.match(await problemIn(tab), /local files\. Put the folder on a web server/);
    });
  });
});
