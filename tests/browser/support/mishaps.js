/** Waits until the console has answered `harm` with a new context. */
async function expectRenewal(tab, harm) {
  await tab.page.evaluate(() => (window.oldContext = window.audioTap.context));
  await tab.page.evaluate(harm);
  await tab.until(() => window.audioTap.context !== window.oldContext);
}

/** What can befall the sound of a Tab that has an audio tap. Each resolves once it is over. */
export const MISHAPS = {
  async suspended(tab) {
    await tab.page.evaluate(() => window.audioTap.context.suspend());
    await tab.until(() => window.audioTap.context.state === "running");
  },

  /** As by a phone call, the context will not resume for a second of the game. */
  async interrupted(tab) {
    const frame = await tab.page.evaluate(async () => {
      const { context } = window.audioTap;
      context.resume = () => Promise.reject(new DOMException("Interrupted"));
      await context.suspend();
      return document.querySelector("nova-console").probes().frame;
    });
    await tab.until(
      (end) => document.querySelector("nova-console").probes().frame > end,
      frame + 60,
    );
    await tab.page.evaluate(() => delete window.audioTap.context.resume);
    await tab.until(() => window.audioTap.context.state === "running");
  },

  closed: (tab) => expectRenewal(tab, () => window.audioTap.context.close()),

  "device changed": (tab) =>
    expectRenewal(tab, () => navigator.mediaDevices.dispatchEvent(new Event("devicechange"))),

  /** It claims to be running, but its clock stands still. */
  stalled: (tab) =>
    expectRenewal(tab, () => {
      Object.defineProperty(window.audioTap.context, "currentTime", { value: 0 });
    }),
};
