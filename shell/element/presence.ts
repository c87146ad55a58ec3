/** Whatever may give a paused console something to do, or something new to draw. */
const STIRRINGS = [
  "focusin",
  "keydown",
  "input",
  "pointerdown",
  "pointermove",
  "pointerup",
  "pointerleave",
  "wheel",
];

export interface PresenceWatcher {
  onScreen(isOnScreen: boolean): void;
  stirred(): void;
  /** Its children have changed. */
  rewritten(): void;
}

/** Reports whether an element can be seen, when it is used and when it is edited, until `signal`. */
export function watchPresence(host: Element, watcher: PresenceWatcher, signal: AbortSignal): void {
  const stirred = watcher.stirred.bind(watcher);
  for (const type of STIRRINGS) {
    host.addEventListener(type, stirred, { capture: true, passive: true, signal });
  }
  addEventListener("gamepadconnected", stirred, { signal });

  const edits = new MutationObserver(watcher.rewritten.bind(watcher));
  edits.observe(host, { childList: true, characterData: true, subtree: true });
  const sightings = new IntersectionObserver((entries) => {
    watcher.onScreen(entries.at(-1)?.isIntersecting ?? true);
  });
  sightings.observe(host);
  signal.addEventListener("abort", () => {
    edits.disconnect();
    sightings.disconnect();
  });
}
