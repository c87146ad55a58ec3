// The page's side of working offline: it starts the service worker, and shows what that says.
import { FAREWELL, type Greeting, type Standing } from "../offline/protocol";
import { find } from "../find";

const WORKER = new URL("offline-worker.js", import.meta.url).href;
const FOLDER = new URL(".", WORKER).href;
/** Milliseconds between looks for a new release, while the page stays in view. */
const UPDATE_INTERVAL = 60 * 60 * 1000;

function showStanding({ data }: MessageEvent<unknown>): void {
  if (data !== ("current" satisfies Standing) && data !== ("outdated" satisfies Standing)) return;
  find("#works-offline", HTMLElement).hidden = false;
  find("#update", HTMLElement).hidden = data === "current";
}

function greet(registration: ServiceWorkerRegistration): void {
  registration.active?.postMessage({
    release: find("meta[name=nova-release]", HTMLMetaElement).content,
    used: performance.getEntriesByType("resource").map(({ name }) => name),
  } satisfies Greeting);
}

/** A browser would go on showing this page for ever, in place of whatever has its address now. */
async function leaveIfRemoved(registration: ServiceWorkerRegistration): Promise<void> {
  const { status } = await fetch(WORKER, { method: "HEAD", cache: "no-store" });
  if (status === 404 || status === 410) registration.active?.postMessage(FAREWELL);
}

function watchForReleases(registration: ServiceWorkerRegistration): void {
  const look = () => {
    if (document.hidden) return;
    registration
      .update()
      .catch(() => leaveIfRemoved(registration))
      .catch(() => undefined); // offline
  };
  if (registration.active) look();
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  setInterval(look, UPDATE_INTERVAL);
}

async function startWorker(): Promise<void> {
  const workers = navigator.serviceWorker;
  // A folder has room for one worker, and the site that we were uploaded into may have its own.
  const existing = await workers.getRegistration();
  const holder = existing?.active ?? existing?.waiting ?? existing?.installing;
  if (existing?.scope === FOLDER && holder && holder.scriptURL !== WORKER) return;

  const registration = await workers.register(WORKER);
  const sendGreeting = () => {
    greet(registration);
  };
  workers.onmessage = showStanding;
  workers.addEventListener("controllerchange", sendGreeting);
  new PerformanceObserver(sendGreeting).observe({ type: "resource" });
  sendGreeting();
  watchForReleases(registration);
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

export function workOffline(): void {
  // In a frame, the page is somebody's guest.
  if (window.top !== window || !("serviceWorker" in navigator)) return;
  offerInstallation();
  find("#update", HTMLElement).addEventListener("click", () => {
    location.reload();
  });
  // Where storage is blocked this fails, and the page simply needs the network.
  const start = () => void startWorker().catch(() => undefined);
  if (document.readyState === "complete") start();
  else addEventListener("load", start);
}
