import type { Emit } from "./frame-news";

/** Gives a function that sends "play", "pause" and "controllerschange", if any of them is due. */
export function changeEventsOf(
  element: { readonly paused: boolean; readonly controllers: number },
  emit: Emit,
): () => void {
  let wasPaused = true;
  let controllers = 1;

  const announcePause = () => {
    if (element.paused === wasPaused) return;
    wasPaused = element.paused;
    emit(wasPaused ? "pause" : "play");
  };

  return () => {
    // It waits for the script to finish, so that a pause which is over by then is no news.
    if (element.paused !== wasPaused) queueMicrotask(announcePause);
    if (element.controllers === controllers) return;
    controllers = element.controllers;
    emit("controllerschange");
  };
}
