import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, test } from "node:test";
import { PNG } from "pngjs";
import { findExamples, findGames } from "../../tools/site/catalogue.js";
import { installAudioTap } from "./support/in-page.js";
import { DIST, PHONE, useSite } from "./support/site.js";

const basic = fileURLToPath(new URL("../../basic", import.meta.url));
const [games, examples] = [findGames(basic), findExamples(basic)];

const inPhase = (tab, phase) =>
  tab.runUntil((nova, wanted) => nova.probes().values.phase === wanted, phase);

describe("the play page", () => {
  const { visit, play } = useSite();

  test("Pac-Man plays in real time: keys raise the score, and the speakers get sound", async () => {
    const tab = await play("?game=nova&seed=1", {
      realTime: true,
      scripts: [installAudioTap],
      viewport: { width: 400, height: 500 },
    });
    await tab.until(() => document.querySelector("nova-console").probes().values.phase === "title");
    await tab.keyboard.press("Enter");
    await tab.until(() => window.audioTap?.peak() > 0.02);
    // Left alone he goes left, so only the key can take him to the dots on the right.
    await tab.keyboard.down("ArrowRight");
    await tab.until(() => {
      const { values, actors } = document.querySelector("nova-console").probes();
      return values.phase !== "demo" && values.score > 0 && actors.pacman.tile[0] > 10;
    });
  });

  test("on a phone it fits, a tap starts it and a swipe steers", async () => {
    const tab = await play("?game=nova&seed=1", PHONE);
    await inPhase(tab, "title");
    await tab.stroke();
    await inPhase(tab, "play");
    for (const [offset, direction] of [
      [40, "right"],
      [-40, "left"],
    ]) {
      await tab.stroke([offset, 0]);
      await tab.runUntil(
        (nova, wanted) => nova.probes().actors.pacman.dir === wanted,
        direction,
        12,
      );
    }
    const { scrollWidth, scrollHeight } = await tab.page
      .locator("html")
      .evaluate(({ scrollWidth, scrollHeight }) => ({ scrollWidth, scrollHeight }));
    assert.deepEqual({ width: scrollWidth, height: scrollHeight }, PHONE.viewport);
    assert.match(await tab.page.locator(".hints").innerText(), /^Tap to start\s+Swipe to steer$/);

    await tab.page.setViewportSize({ width: 844, height: 340 });
    assert.equal((await tab.console.boundingBox()).height, 340);
    for (const name of ["Edit", "Lab", "Share"]) await tab.button(name).tap({ trial: true });
  });

  test("on a phone, an error at the prompt takes no room from the picture", async () => {
    const tab = await play("?game=basic", PHONE);
    await tab.shows("Ready");
    const before = await tab.page.locator("canvas").boundingBox();
    await tab.enter("PRNT 1");
    await tab.page.getByText("There is no command PRNT").waitFor();
    assert.deepEqual(await tab.page.locator("canvas").boundingBox(), before);
  });

  test("at any width, the header and the bar show each control with its name, in one row", async () => {
    const tab = await play("?game=nova");
    const wanted = {
      header: ["Games", "Edit", "Lab", "Share", "Manual"],
      ".bar": ["Pause", "Rewind", "Mute", "Debugger", "More"],
    };
    for (const width of [320, 390, 480, 620, 680, 1000, 1100, 1160]) {
      await tab.page.setViewportSize({ width, height: 700 });
      for (const [strip, names] of Object.entries(wanted)) {
        let [edge, row] = [0, undefined];
        for (const name of names) {
          const box = await tab.page.locator(strip).getByText(name, { exact: true }).boundingBox();
          const middle = box.y + box.height / 2;
          assert.ok(
            box.x >= edge && Math.abs(middle - (row ??= middle)) < 1,
            `${name} at ${width}`,
          );
          edge = box.x + box.width;
        }
        assert.ok(edge <= width, `${strip} at ${width}`);
      }
    }
  });

  test("the More menu holds the game still, works by keys, and gives the keys back", async () => {
    const tab = await play("?game=nova");
    const framesInTen = async () => {
      const { frame } = await tab.call("probes");
      await tab.refresh(10);
      return (await tab.call("probes")).frame - frame;
    };
    await tab.refresh();
    await tab.button("More").click();
    assert.equal(await framesInTen(), 0);
    await tab.keyboard.press("Escape");
    assert.equal(await framesInTen(), 10);

    await tab.button("More").click();
    for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter"])
      await tab.keyboard.press(key);
    assert.equal(await framesInTen(), 5, "the fourth item is Slow motion");
    await tab.keyboard.press("Enter");
    await inPhase(tab, "play");
  });

  test("a game that is listed but missing stops the site's build", () => {
    assert.throws(() => findGames(`${basic}/examples`), /lists arcade\.bas, which is not in/);
  });

  test("each game has an address and comes in one request, and the first is the default", async () => {
    assert.notEqual(games.length, 0);
    for (const [address, game] of [
      ["", games[0]],
      ...games.map((each) => [`?game=${each.name}`, each]),
    ]) {
      const tab = await play(address);
      await inPhase(tab, "title");
      assert.equal(await tab.page.title(), `${game.title} · Nova Console`);
      assert.deepEqual(
        tab.requests.filter((path) => /^(games\/(?!engine)|basic\/)/.test(path)),
        [`games/${game.name}.json`],
      );
      await tab.page.close();
    }
  });

  test("Quit leads to the chooser, which works by keys, and Back returns", async () => {
    const tab = await play("?game=nova");
    await tab.keyboard.press("Escape");
    await tab.button("Quit").click();
    const titles = await tab.page
      .locator(":is(#chooser-games, #chooser-ways) strong")
      .allInnerTexts();
    assert.deepEqual(titles, [...games.map((game) => game.title), "Learn", "Make a maze", "BASIC"]);

    for (const key of [...titles.slice(1).map(() => "ArrowRight"), "Enter"])
      await tab.keyboard.press(key);
    await tab.running();
    await tab.enter("PRINT 6*7");
    await tab.shows("42");
    assert.match(tab.page.url(), /\?game=basic$/);

    await tab.page.goBack();
    await tab.page.getByRole("heading", { name: "Choose a game" }).waitFor();
  });

  test("the list shows each game as it is at its `moment`, and nothing else fetches that", async () => {
    const game = games.find(({ name }) => name === "nova");
    const tab = await play("?game=nova&seed=1");
    const played = await tab.console.evaluate(async (nova, { frame: last, presses }) => {
      for (let frame; (frame = nova.probes().frame + 1) <= last; window.refresh()) {
        if (!presses[frame]) continue;
        nova.release();
        nova.press(presses[frame]);
      }
      return [...new Uint8Array(await (await nova.screenshot()).arrayBuffer())];
    }, game.moment);
    const preview = PNG.sync.read(readFileSync(`${DIST}/previews/pacman.png`));
    assert.ok(preview.data.equals(PNG.sync.read(Buffer.from(played)).data));
    assert.doesNotMatch(tab.requests.join(), /previews/);

    await tab.openGames();
    await tab.until((count) => {
      const pictures = [...document.querySelectorAll("#chooser-games img")];
      return pictures.filter((picture) => picture.naturalWidth > 0).length === count;
    }, games.length);
  });

  test("an unknown name gets a message, as text, above the chooser", async () => {
    for (const kind of ["game", "example"]) {
      const tab = await visit(`?${kind}=<i>pong</i>`);
      assert.equal(
        await tab.page.getByRole("alert").innerText(),
        `There is no ${kind} called "<i>pong</i>". Choose one below.`,
      );
    }
  });

  test("every example is listed and runs, and a numbered one can be stopped and listed", async () => {
    assert.notEqual(examples.length, 0);
    const tab = await play("?game=basic");
    for (const { name, title } of examples) {
      await tab.page.locator("#workbench").getByText(title, { exact: true }).click();
      await tab.until(
        (heading) => document.querySelector("nova-console").listing().includes(heading),
        `${title}:`,
      );
      assert.ok(tab.page.url().endsWith(`?example=${name}`));
      await tab.refresh(3, 15);
      await tab.keyboard.press("Escape");
      if ((await tab.call("listing")).startsWith("10 ")) {
        await tab.refresh(2);
        await tab.enter("CLS:LIST 10");
        await tab.shows(`REM ${title}`);
        assert.match(await tab.page.locator(".hints").innerText(), /LIST shows it/);
      } else {
        assert.equal(await tab.paused(), true, "a structured program has no prompt");
        assert.match(await tab.page.locator(".hints").innerText(), /^Esc pause\s+F7 rewind$/);
      }
      assert.equal(await tab.console.getByRole("alert").count(), 0, name);
    }
  });

  test("when its scripts cannot load, it says what it needs", async () => {
    const tab = await visit("", {
      files: { "nova-console.js": (route) => route.abort(), "play.js": (route) => route.abort() },
    });
    await tab.page.getByText("The console has not started").waitFor();
  });
});
