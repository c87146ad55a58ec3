/** Frames that keep the page waiting this long are a stall. */
export const STALL_MS = 100;
const PATIENCE_MS = 1500;
/** Stalls that take less than this share of the time are never too many. */
const FORGIVEN_SHARE = 0.1;

/**
 * Notices a program that keeps holding up the page. The core limits each turn by counting, but a
 * program that uses all of every turn would still leave the page sluggish for ever.
 */
export class StallGuard {
  #stalledMs = 0;
  #lastStall = 0;
  #hasObjected = false;

  /** Notes that frames ran from `start` to `end`. True only once: who resumes has chosen to wait. */
  objectsTo(start: number, end: number): boolean {
    if (this.#hasObjected || end - start < STALL_MS) return false;
    const forgiven = (start - this.#lastStall) * FORGIVEN_SHARE;
    this.#stalledMs = Math.max(0, this.#stalledMs - forgiven) + end - start;
    this.#lastStall = end;
    return (this.#hasObjected = this.#stalledMs >= PATIENCE_MS);
  }
}
