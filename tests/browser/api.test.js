import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { fromGuide } from "./support/embeds.js";
import { Panels } from "./support/panels.js";
import { useSite } from "./support/site.js";

const PROBED = `' @value count: count
' @value tens: count \\ 10
' @value pad: buttons
DIM count, buttons
DO
  INC count
  buttons = PAD(0)
  COLOR 1, count MOD 2: CLS
  VSYNC
LOOP`;

describe("the element's API", () => {
  const { embed, play } = useSite();

  /** A page with a console that has not started, as `window.nova`. */
  async function writersPage(attributes = "", options = {}) {
    const markup = `<nova-console id="nova" src="test.bas" ${attributes}></nova-console>`;
    const tab = await embed(markup, { files: { "test.bas": PROBED }, ...options });
    await tab.until(() => window.nova.matches(":defined"));
    return tab;
  }
  const onConsole = (tab, use) => tab.console.evaluate(use);
  const coverKind = (tab) => tab.page.locator(".cover").getAttribute("data-kind");

  test("every attribute is a property too", async () => {
    const tab = await writersPage();
    const values = {
      game: "dash",
      state: "a.novasave",
      label: "Mine",
      autosave: "",
      controls: true,
      muted: true,
      debug: true,
      lesson: 2,
      seed: 0,
      speed: "original",
    };
    const result = await tab.page.evaluate((wanted) => {
      const nova = document.createElement("nova-console");
      const read = () => Object.fromEntries(Object.keys(wanted).map((name) => [name, nova[name]]));
      const absent = read();
      Object.assign(nova, wanted);
      const [set, names] = [read(), nova.getAttributeNames()];
      for (const name of names) nova[name] = null;
      return { absent, set, names, left: nova.getAttributeNames() };
    }, values);
    assert.deepEqual(result.set, values);
    assert.deepEqual([result.names, result.left], [Object.keys(values), []]);
    const absent = ["", "", "", null, false, false, false, null, null, "full"];
    assert.deepEqual(Object.values(result.absent), absent);
  });

  test("ready loads paused at power-on, and step runs exact frames in full view", async () => {
    const tab = await writersPage();
    assert.equal(await tab.call("step"), null);
    assert.equal(await onConsole(tab, (nova) => nova.ready), true);
    await tab.refresh(3);
    assert.deepEqual([(await tab.call("probes")).frame, await coverKind(tab)], [0, "off"]);
    assert.equal((await tab.call("step")).values.count, 1);
    assert.equal((await tab.call("step", 99)).values.count, 100);
    await tab.refresh(3);
    assert.deepEqual([(await tab.call("probes")).frame, await coverKind(tab)], [100, "held"]);
    for (const frames of [-1, 1.5, Infinity]) {
      await assert.rejects(tab.call("step", frames), /RangeError.*whole number/);
    }
  });

  test("pause during a load makes it start paused, and play during a load waits for it", async () => {
    const tab = await writersPage("autoplay");
    await tab.running();
    const states = await onConsole(tab, async (nova) => {
      const loading = nova.reset();
      nova.pause();
      await loading;
      const afterPause = nova.paused;
      const loaded = nova.load("10 PRINT 6*7");
      nova.pause();
      return [afterPause, await nova.play(), await loaded, nova.paused];
    });
    assert.deepEqual(states, [true, true, true, false]);
    await tab.shows("42");
  });

  test("a program can be loaded before the element is in the page", async () => {
    const tab = await writersPage();
    const text = await tab.page.evaluate(async () => {
      const nova = document.createElement("nova-console");
      const loading = nova.load("10 PRINT 6*7");
      await new Promise((resolve) => setTimeout(resolve));
      document.body.prepend(nova);
      await loading;
      nova.step();
      return nova.screenText().trim();
    });
    assert.equal(text, "42");
  });

  test("a save loads paused in full view, and a bad one is an error that changes nothing", async () => {
    const tab = await writersPage();
    const result = await onConsole(tab, async (nova) => {
      await nova.ready;
      nova.step(5);
      const bytes = await nova.saveState().arrayBuffer();
      nova.step(5);
      let error;
      nova.addEventListener("error", ({ detail }) => (error = detail.hint));
      const outcomes = [await nova.loadState(bytes), await nova.loadState(bytes.slice(0, 40))];
      return { outcomes, frame: nova.probes().frame, paused: nova.paused, told: Boolean(error) };
    });
    assert.deepEqual(result, { outcomes: [true, false], frame: 5, paused: true, told: true });
    assert.equal(await coverKind(tab), "held");
  });

  test("press holds buttons until release, and for one frame at least", async () => {
    const tab = await writersPage();
    const pads = await onConsole(tab, async (nova) => {
      await nova.ready;
      const pad = () => nova.step().values.pad;
      nova.press("left", "a");
      const held = [pad(), pad()];
      nova.release("a");
      const left = pad();
      nova.press("start");
      nova.release();
      return [...held, left, pad(), pad()];
    });
    assert.deepEqual(pads, [18, 18, 2, 64, 0]);
    await assert.rejects(tab.call("press", "fire"), /no button called "fire".*up, left/);
  });

  test("probechange tells each change, and no probe is read for it while nobody listens", async () => {
    const countReads = () => {
      const parse = JSON.parse;
      window.reads = 0;
      JSON.parse = (text) => ((window.reads += Number(text.includes('"tens"'))), parse(text));
    };
    const tab = await writersPage("autoplay", { scripts: [countReads] });
    await tab.running();
    const result = await onConsole(tab, (nova) => {
      const readsIn = (frames) => ((window.reads = 0), window.refresh(frames), window.reads);
      const changes = [];
      const listener = ({ detail }) => detail.name === "tens" && changes.push(detail);
      const reads = [readsIn(5)];
      nova.addEventListener("probechange", listener);
      reads.push(readsIn(20));
      nova.removeEventListener("probechange", listener);
      const stop = new AbortController();
      nova.addEventListener("probechange", listener, { signal: stop.signal });
      stop.abort();
      nova.addEventListener("probechange", listener, { once: true });
      return { changes, reads: [...reads, readsIn(20)] };
    });
    const changes = [1, 2].map((value) => ({ name: "tens", value, previous: value - 1 }));
    assert.deepEqual(result, { changes, reads: [0, 20, 1] });
  });

  test("a listener can stop the game on the very frame of a change", async () => {
    const tab = await writersPage("autoplay");
    await tab.running();
    await onConsole(tab, (nova) => {
      nova.addEventListener("probechange", ({ detail }) => detail.name === "tens" && nova.pause());
      window.refresh(6, 15);
    });
    assert.equal((await tab.call("probes")).frame, 10);
  });

  test("a listener can stop step() too", async () => {
    const tab = await writersPage();
    const { frame } = await onConsole(tab, async (nova) => {
      await nova.ready;
      nova.addEventListener("probechange", ({ detail }) => detail.name === "tens" && nova.pause());
      return nova.step(100);
    });
    assert.equal(frame, 10);
  });

  test("a program of either form fires end, at the prompt too", async () => {
    const tab = await writersPage();
    const ends = await onConsole(tab, async (nova) => {
      const heard = [];
      nova.addEventListener("end", () => heard.push(nova.screenText().trim()[0]));
      for (const [game, source] of [
        ["", "PRINT 1"],
        ["", "10 PRINT 2"],
        ["basic", "10 CLS:PRINT 3"],
      ]) {
        nova.game = game;
        await nova.load(source);
        nova.step(5);
      }
      return heard;
    });
    assert.deepEqual(ends, ["1", "2", "3"]);
  });

  test("an endless loop is reported as an error is, until it ends", async () => {
    const tab = await writersPage();
    const heard = await onConsole(tab, async (nova) => {
      await nova.load("DIM n: VSYNC\nDO: INC n\nLOOP UNTIL n > 8000000\nDO: VSYNC: LOOP");
      const lines = [];
      nova.addEventListener("error", ({ detail }) => lines.push(detail.line));
      nova.step(70);
      return lines;
    });
    assert.deepEqual(heard, [3]);
    const report = tab.console.getByText("No VSYNC for a second in line 3");
    assert.equal(await report.isVisible(), true);
    await tab.call("step", 60);
    assert.equal(await report.isVisible(), false);
  });

  test("removing the element lets go of what press() holds", async () => {
    const tab = await writersPage();
    const pad = await onConsole(tab, async (nova) => {
      await nova.ready;
      nova.press("left");
      nova.remove();
      await new Promise((resolve) => setTimeout(resolve));
      await document.body.appendChild(nova).ready;
      return nova.step().values.pad;
    });
    assert.equal(pad, 0);
  });

  test("play and pause events follow paused, also through the debugger", async () => {
    const tab = await writersPage();
    const events = await onConsole(tab, async (nova) => {
      const heard = [];
      for (const type of ["ready", "play", "pause"]) {
        nova.addEventListener(type, () => heard.push(type));
      }
      for (const act of [
        () => nova.play(),
        () => nova.pause(),
        () => (nova.debug = true),
        () => nova.step(3),
        () => nova.play(),
        () => nova.pause(),
        () => (nova.debug = false),
      ]) {
        await act();
        window.refresh(2);
        await new Promise((resolve) => setTimeout(resolve));
      }
      return [...heard, nova.paused, nova.probes().frame];
    });
    assert.deepEqual(events, ["ready", "play", "pause", "play", "pause", true, 7]);
  });

  test("a screenshot is a PNG of the frame at the console's own size", async () => {
    const tab = await writersPage();
    assert.equal(await tab.call("screenshot"), null);
    const [odd, even] = await onConsole(tab, async (nova) => {
      await nova.ready;
      const shoot = async () => {
        nova.step();
        const png = await nova.screenshot();
        const image = await createImageBitmap(png);
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        pen.drawImage(image, 0, 0);
        return [png.type, image.width, image.height, pen.getImageData(0, 0, 1, 1).data.join()];
      };
      return [await shoot(), await shoot()];
    });
    assert.deepEqual(odd, ["image/png", 640, 400, "255,255,255,255"]);
    assert.deepEqual(even, ["image/png", 640, 400, "0,0,0,255"]);
  });

  test("the debugger suits a small embed, and an overlay lies exactly on the picture", async () => {
    const tab = await embed(`<nova-console game="arcade" lesson="1" debug autoplay>
      <div slot="overlay"></div></nova-console>`);
    await tab.running();
    const panels = new Panels(tab);
    for (const [width, height, regions] of [
      [640, 480, ["Maze", "Picture", "Panels", "Time"]],
      [320, 360, ["Maze", "Picture", "Time"]],
      [224, 288, ["Maze", "Picture"]],
    ]) {
      await tab.console.evaluate((nova, size) => Object.assign(nova.style, size), {
        width: `${width}px`,
        height: `${height}px`,
      });
      await tab.page.locator(`canvas[width="${width}"]`).waitFor();
      await tab.refresh(3);
      const isEvent = (label) => label.includes(":"); // a mark on the timeline
      assert.deepEqual(
        (await panels.labels("region")).filter((label) => !isEvent(label)),
        regions,
      );
      const picture = await panels.find("Picture", "region");
      const overlay = await tab.page.locator("[slot=overlay]").boundingBox();
      assert.ok(picture.height >= 250);
      for (const side in overlay) assert.ok(Math.abs(overlay[side] - picture[side]) < 0.1, side);
    }
  });

  test("the guide's example does what it says", async () => {
    const tab = await embed(await fromGuide("html", "nova.step", "scripting.md"));
    await tab.page.getByText("Pinky aims at 2,-1").waitFor();
  });

  test("the article steps from junction to junction and back, and lets the reader steer", async () => {
    const tab = await play("");
    await tab.openGames();
    await tab.page.getByRole("link", { name: /How the ghosts think/ }).click();
    const { page } = tab;
    await page.locator("tr.chosen").waitFor();
    const table = () => page.getByRole("table").innerText();
    const first = await table();
    const scores = first.match(/\d+/g).map(Number);
    assert.ok(scores.length > 1 && first.includes(`✓ ${Math.min(...scores)}`), first);
    await tab.button("Next junction").click();
    assert.notEqual(await table(), first);
    await tab.button("Back").click();
    await tab.until((text) => document.querySelector("table").innerText === text, first);

    await tab.button("Pinky").click();
    await page.getByText(/Pinky aims 4 tiles/).waitFor();
    await tab.button("Left").click();
    await tab.until(() => {
      window.refresh(1, 15);
      return document.querySelector("#targets nova-console").probes().actors.pacman.dir === "left";
    });

    await page.locator("#game .cover").getByRole("button", { name: "Play" }).click();
    await tab.until(() => {
      window.refresh();
      return document.querySelector("[data-value=score]").textContent === "0";
    });
  });
});
