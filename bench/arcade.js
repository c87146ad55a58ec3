// Ten minutes of Arcade in frames a second, and as a multiple of real time.
import { installAudioTap, installManualDisplay } from "../tests/browser/support/in-page.js";
import { FRAMES, optionsFor, ORDINARY_GAMES } from "./support/arcade-play.js";
import { showCanvas, timeThread, withBrowser } from "./support/browser.js";
import { NOVA, timeProcess } from "./support/processes.js";

/** @type {(name: string, frames: number, seconds: number) => void} */
function report(name, frames, seconds) {
  const [pace, each] = [frames / 60 / seconds, (1e6 * seconds) / frames].map(Math.round);
  const rate = Math.round(frames / seconds).toLocaleString("en");
  console.log(`${name}: ${rate} frames a second, ${pace}x real time, ${each} µs a frame`);
}

function measureHeadless() {
  const command = [NOVA, "run", "basic/arcade.bas", ...optionsFor(ORDINARY_GAMES)];
  const times = Array.from({ length: 5 }, () => timeProcess(...command).seconds);
  report("Headless, without pixels or sound", FRAMES, Math.min(...times));
}

/** Returns the number of frames that ran. */
function play({ holds, framesEach }) {
  const nova = document.querySelector("nova-console");
  const first = nova.probes().frame;
  for (const held of holds) {
    nova.release();
    for (const button of held) nova.press(button);
    window.refresh(framesEach);
  }
  return nova.probes().frame - first;
}

async function measureInChromium({ embed }) {
  const tab = await embed(`<nova-console game="arcade" seed="1" autoplay></nova-console>`, {
    scripts: [installManualDisplay, installAudioTap],
  });
  await tab.running();
  await tab.console.click();
  await tab.until(() => window.audioTap?.context.state === "running");
  await showCanvas(tab, false);
  const { output: frames, seconds } = await timeThread(tab.page, () =>
    tab.page.evaluate(play, ORDINARY_GAMES),
  );
  report("In Chromium, with pixels, sound and the timeline", frames, seconds);
}

measureHeadless();
await withBrowser({}, measureInChromium);
