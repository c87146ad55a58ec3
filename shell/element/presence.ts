import type { View } from "./view";

/** The last strip of a picture, at the top or the foot of the window, is as good as none. */
const WINDOW_EDGES = "-32px 0px";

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
  /** Too little of the picture is left in view to play by. */
  pictureLeft(): void;
  stirred(): void;
  /** Its children have changed. */
  rewritten(): void;
}

/** Reports whether an element can be seen, when it is used and when it is edited, until `signal`. */
export function watchPresence(view: View, watcher: PresenceWatcher, signal: AbortSignal): void {
  const { host, frame, screen } = view;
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
  sightings.observe(frame);
  let wasInView = false;
  const followPicture = (entries: IntersectionObserverEntry[]) => {
    const isInView = entries.at(-1)?.isIntersecting ?? true;
    if (wasInView && !isInView) watcher.pictureLeft();
    wasInView = isInView;
  };
  const glimpses = new IntersectionObserver(followPicture, { rootMargin: WINDOW_EDGES });
  glimpses.observe(screen.root);
  signal.addEventListener("abort", () => {
    for (const observer of [edits, sightings, glimpses]) observer.disconnect();
  });
}
