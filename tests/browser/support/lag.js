// A test that forgets to wait for a load fails only now and then. With a lag, it always does.
import { setTimeout as sleep } from "node:timers/promises";

const LAG_MS = Number(process.env.NOVA_TEST_LAG ?? 0);

/** Runs in the page. The tests' own transactions use a listener, and so are told on time. */
function delayStorage(milliseconds) {
  const { set } = Object.getOwnPropertyDescriptor(IDBTransaction.prototype, "oncomplete");
  Object.defineProperty(IDBTransaction.prototype, "oncomplete", {
    set(handler) {
      set.call(this, () => setTimeout(handler, milliseconds));
    },
  });
}

/** Has the network and IndexedDB answer `page` late, if a lag is asked for. Call after `page.route`. */
export async function addLag(page) {
  if (LAG_MS === 0) return;
  await page.addInitScript(delayStorage, LAG_MS);
  await page.route("**", async (route) => {
    await sleep(LAG_MS);
    await route.fallback();
  });
}
