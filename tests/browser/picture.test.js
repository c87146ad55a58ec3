import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { useSite } from "./support/site.js";

// White stripes, one pixel wide and one apart, on black, in a red border.
const stripes = (
  screen,
  width,
  height,
) => `10 SCREEN ${screen}:PALETTE 2,255,0,0:PALETTE 1,255,255,255
20 COLOR 1,0,2:CLS:MODE 2:GCOLOR 1
30 FOR X=0 TO ${width - 1} STEP 2:LINE X,0,X,${height - 1}:NEXT
40 VSYNC:GOTO 40`;
const UPRIGHT = stripes(2, 224, 288);

/** Runs until the picture is up, and reads the canvas's middle row before the browser discards it. */
async function middleRow(tab) {
  await tab.until(
    () => document.querySelector("nova-console").shadowRoot.querySelector("canvas").width > 300,
  );
  return tab.page.locator("canvas").evaluate((canvas) => {
    window.refresh(3, 15);
    const copy = new OffscreenCanvas(canvas.width, 1).getContext("2d");
    copy.drawImage(canvas, 0, -Math.floor(canvas.height / 2));
    const { data } = copy.getImageData(0, 0, canvas.width, 1);
    return Array.from({ length: canvas.width }, (_, x) => [...data.slice(4 * x, 4 * x + 3)]);
  });
}

const isBorder = ([red, green]) => red === 255 && green === 0;
const levelsOf = (row) => row.filter((pixel) => !isBorder(pixel)).map(([, green]) => green / 255);

/** The amount of white in each stripe, in device pixels. */
function stripeWidths(levels) {
  const widths = [0];
  for (const level of levels) {
    if (level > 0.02) widths[widths.length - 1] += level;
    else if (widths.at(-1) > 0) widths.push(0);
  }
  return widths.filter(Boolean);
}

const sized = (width, height) => `nova-console { width: ${width}px; height: ${height}px } `;

async function runSized(run, source, [width, height], options) {
  const tab = await run(source, options);
  await tab.page.addStyleTag({ content: sized(width, height) });
  await tab.console.evaluate((nova) => nova.removeAttribute("controls"));
  await tab.until((wanted) => {
    const canvas = document.querySelector("nova-console").shadowRoot.querySelector("canvas");
    return canvas.height === Math.round(wanted * devicePixelRatio);
  }, height);
  return tab;
}

function testScales(run) {
  test("at a whole scale every pixel is exact, with the border colour round it", async () => {
    const row = await middleRow(await runSized(run, UPRIGHT, [300, 300], { deviceScaleFactor: 2 }));
    assert.equal(row.length, 600);
    assert.ok(isBorder(row[0]) && isBorder(row.at(-1)));
    assert.deepEqual(levelsOf(row), Array(112).fill([1, 1, 0, 0]).flat());
  });

  test("between whole scales the pixels are even, and only their seams are blended", async () => {
    const levels = levelsOf(
      await middleRow(await runSized(run, UPRIGHT, [500, 500], { deviceScaleFactor: 1.5 })),
    );
    const scale = levels.length / 224;
    assert.ok(scale > 2.5 && scale < 2.6, `scale ${scale}`);
    const widths = stripeWidths(levels);
    assert.equal(widths.length, 112);
    assert.ok(
      widths.every((width) => Math.abs(width - scale) < 0.2),
      `widths ${widths}`,
    );
    assert.ok(levels.filter((level) => level > 0.02 && level < 0.98).length <= 224);
  });
}

describe("the picture", () => {
  const { embed, run } = useSite({ webgl: true });

  testScales(run);

  test("removing the element gives back its WebGL context and its listeners on the page", async () => {
    const tab = await embed("", { files: { "test.bas": UPRIGHT } });
    const devtools = await tab.page.context().newCDPSession(tab.page);
    const listeners = async () => {
      const types = [];
      for (const expression of ["window", "document"]) {
        const { result } = await devtools.send("Runtime.evaluate", { expression });
        const found = await devtools.send("DOMDebugger.getEventListeners", {
          objectId: result.objectId,
        });
        types.push(...found.listeners.map(({ type }) => type));
      }
      return types;
    };
    const before = await listeners();
    const contextLost = await tab.page.evaluate(async (markup) => {
      document.body.innerHTML = markup;
      const nova = document.querySelector("nova-console");
      await nova.play();
      const context = nova.shadowRoot.querySelector("canvas").getContext("webgl");
      nova.remove();
      await new Promise((resolve) => setTimeout(resolve));
      return context.isContextLost();
    }, '<nova-console src="test.bas"></nova-console>');
    assert.equal(contextLost, true);
    assert.deepEqual(await listeners(), before);
  });

  test("it survives a lost WebGL context, and after a second one draws in software", async () => {
    const tab = await runSized(run, UPRIGHT, [480, 590]);
    assert.equal(stripeWidths(levelsOf(await middleRow(tab))).length, 112);
    const canvas = tab.page.locator("canvas");
    // A still picture is painted once, and can then be read only from the screen.
    const shown = () => tab.page.screenshot({ clip: { x: 50, y: 200, width: 400, height: 4 } });
    const before = await shown();
    for (const hasWebgl of [true, false]) {
      const { frame } = await tab.call("probes");
      await canvas.evaluate((lost) => {
        lost.getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
        window.refresh(); // before the console has been told
        return new Promise((resolve) => lost.addEventListener("webglcontextlost", resolve));
      });
      await tab.page.locator('canvas[width="480"]').waitFor();
      assert.ok(before.equals(await shown()), "the picture is as it was");
      assert.equal(await canvas.evaluate((next) => next.getContext("webgl") !== null), hasWebgl);
      assert.ok((await tab.call("probes")).frame > frame);
    }
  });
});

describe("the debugger", () => {
  const { embed } = useSite({ webgl: true });

  test("looks the same with WebGL and without", async () => {
    const tab = await embed("", { viewport: { width: 1000, height: 560 } });
    const { contexts, lit, unlike } = await tab.page.evaluate(async () => {
      const paint = async () => {
        document.body.innerHTML =
          '<nova-console game="arcade" seed="1" debug style="height: 540px">';
        const nova = document.querySelector("nova-console");
        await nova.ready;
        const canvas = nova.shadowRoot.querySelector("canvas");
        while (canvas.width < 900) await new Promise((resolve) => setTimeout(resolve, 20));
        for (const frames of [1000, 1, 1, 1]) nova.step(frames);
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
        copy.drawImage(canvas, 0, 0);
        const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
        return { data, context: canvas.getContext("2d") ? "2d" : "webgl" };
      };
      const first = await paint();
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind === "2d" ? getContext.call(this, kind, options) : null;
      };
      const second = await paint();
      const shareOf = (counts) => first.data.filter(counts).length / first.data.length;
      return {
        contexts: [first.context, second.context],
        lit: shareOf((level, at) => at % 4 !== 3 && level > 100),
        unlike: shareOf((level, at) => Math.abs(level - second.data[at]) > 48),
      };
    });
    assert.deepEqual(contexts, ["webgl", "2d"]);
    assert.ok(lit > 0.02, `only ${lit} of the canvas is lit`);
    assert.ok(unlike < 0.001, `${unlike} of the canvas differs`);
  });
});

describe("the picture without WebGL", () => {
  const { run } = useSite({ webgl: false });

  testScales(run);
});
