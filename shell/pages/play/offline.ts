// What the play page shows of working offline: that it does, a new release, and Install.
import { ALL_KEPT, type Standing } from "../offline/protocol";
import { find } from "../find";
import { startWorker } from "../start-worker";

function showNews(data: unknown): void {
  if (data === ALL_KEPT) find("#works-offline", HTMLElement).hidden = false;
  if (data !== ("current" satisfies Standing) && data !== ("outdated" satisfies Standing)) return;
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
    startWorker(showNews);
  });
}
