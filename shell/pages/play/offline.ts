// What the play page shows of working offline: that it does, a new release, and Install.
import type { Standing } from "../offline/protocol";
import { find } from "../find";
import { startWorker } from "../start-worker";

function showStanding(data: unknown): void {
  if (data !== ("current" satisfies Standing) && data !== ("outdated" satisfies Standing)) return;
  find("#works-offline", HTMLElement).hidden = false;
  find("#update", HTMLElement).hidden = data === "current";
}

/** Chromium's own offer is easy to miss. Other browsers keep theirs in a menu. */
function offerInstallation(): void {
  const button = find("#install", HTMLButtonElement);
  addEventListener("beforeinstallprompt", (event) => {
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      void (event as Event & { prompt(): Promise<unknown> }).prompt();
    };
  });
  addEventListener("appinstalled", () => (button.hidden = true));
}

/** The worker fetches dozens of files, so it waits until the first program has `started`. */
export function workOffline(started: Promise<unknown>): void {
  offerInstallation();
  find("#update", HTMLElement).addEventListener("click", () => {
    location.reload();
  });
  void started.then(() => {
    startWorker(showStanding);
  });
}
