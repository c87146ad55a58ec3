/** Milliseconds for a restarted worker to answer what it was started for. */
const GRACE = 2000;

/**
 * A request that reaches a service worker as it makes way for a newer one starts it again. Chromium
 * stops it once it is idle, but never under a debugger, so in a test the newer one would wait for
 * good. This does the stopping.
 */
export async function stopRestartedWorkers(context) {
  const devtools = await context.newCDPSession(context.pages()[0]);
  const statuses = new Map();
  const isOneWaiting = () => [...statuses.values()].includes("installed");
  const stop = async (versionId) => {
    if (isOneWaiting()) await devtools.send("ServiceWorker.stopWorker", { versionId });
  };
  const timers = [];
  context.on("close", () => timers.forEach(clearTimeout));
  devtools.on("ServiceWorker.workerVersionUpdated", ({ versions }) => {
    for (const { versionId, status, runningStatus } of versions) {
      statuses.set(versionId, status);
      if (status === "activated" && runningStatus === "starting" && isOneWaiting()) {
        timers.push(setTimeout(stop, GRACE, versionId));
      }
    }
  });
  await devtools.send("ServiceWorker.enable");
}
