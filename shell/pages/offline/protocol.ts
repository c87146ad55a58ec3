// What the pages and their service worker share. A page that is open may be older than the worker,
// so a change here must leave the old messages understood.

/** From a page that has found the site taken down. The worker deletes its caches and itself. */
export const FAREWELL = "farewell";

/** From a page, when it starts, when the worker changes, and when it has fetched something. */
export interface Greeting {
  release: string;
  /** The addresses of what it has fetched, of which the worker may have seen none. */
  used: string[];
}

/** The worker's answer. Either way, it has all that the page needs to work offline. */
export type Standing = "current" | "outdated";

/** The worker says this later, once it has the manual and the editor too. */
export const ALL_KEPT = "all kept";
