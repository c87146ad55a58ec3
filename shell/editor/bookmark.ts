// Carries the editor's place over a reload. It is in sessionStorage, so each tab has its own.
import { fromJson, toJson, type Unchecked } from "../base/bytes";
import { storageKey } from "../base/local-storage";
import type { Place } from "./declarations";

const KEY = storageKey("editor", "place");

interface Bookmark extends Place {
  program: string;
}

export function leaveBookmark(bookmark: Bookmark): void {
  try {
    sessionStorage.setItem(KEY, toJson(bookmark));
  } catch {
    // With storage blocked, the editor opens at its usual place.
  }
}

/** Gives it only once, and only if the page was reloaded with that program in the editor. */
export function takeBookmark(program: string): Place | undefined {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    const stored = (fromJson(sessionStorage.getItem(KEY)) ?? {}) as Unchecked<Bookmark>;
    sessionStorage.removeItem(KEY);
    if (visit?.type !== "reload" || stored.program !== program) return undefined;
    const { path, line } = stored;
    return typeof path === "string" && typeof line === "number" ? { path, line } : undefined;
  } catch {
    return undefined;
  }
}
