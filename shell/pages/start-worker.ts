// A page's side of working offline: it starts the service worker, greets it, and looks for releases.
import { find } from "./find";
import { FAREWELL, type Greeting } from "./offline/protocol";

const WORKER = new URL("offline-worker.js", import.meta.url).href;
const FOLDER = new URL(".", WORKER).href;
/** Milliseconds between looks for a new release, while the page stays in view. */
const UPDATE_INTERVAL = 60 * 60 * 1000;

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

async function register(hear: (news: unknown) => void): Promise<void> {
  const workers = navigator.serviceWorker;
  // A folder has room for one worker, and the site that we were uploaded into may have its own.
  const existing = await workers.getRegistration();
  const holder = existing?.active ?? existing?.waiting ?? existing?.installing;
  if (existing?.scope === FOLDER && holder && holder.scriptURL !== WORKER) return;

  const registration = await workers.register(WORKER);
  const sendGreeting = () => {
    greet(registration);
  };
  workers.onmessage = ({ data }) => {
    hear(data);
  };
  workers.addEventListener("controllerchange", sendGreeting);
  new PerformanceObserver(sendGreeting).observe({ type: "resource" });
  sendGreeting();
  watchForReleases(registration);
}

/** `hear` is given each of the worker's messages. */
export function startWorker(hear: (news: unknown) => void): void {
  // In a frame, the page is somebody's guest.
  if (window.top !== window || !("serviceWorker" in navigator)) return;
  // Where storage is blocked this fails, and the page simply needs the network.
  const start = () => void register(hear).catch(() => undefined);
  if (document.readyState === "complete") start();
  else addEventListener("load", start);
}
