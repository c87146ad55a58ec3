const FRAMES_PER_SECOND = 60;

/** The most frames that one refresh makes up. Time beyond that is dropped, so nothing races. */
const MAX_FRAMES_PER_REFRESH = 4;
/** A gap this long, in frames, was a suspension and not a slow refresh. */
const SUSPENSION = 15;
/** How far, in frames, the game may run from the clock before its cadence is corrected. */
const SLACK = 0.75;

/**
 * Turns display refreshes at any rate into 60 game frames a second.
 *
 * Rounding the accumulated time would judder: near a rounding edge, timestamp jitter gives 0 frames,
 * then 2. So a frame runs on the refresh nearest to one frame after the last, and the accumulated
 * time only steps in once it is `SLACK` away. That correction lands well clear of the edge.
 */
export class FramePacer {
  #lastTime: number | undefined;
  #sinceLastFrame = 0;
  #owed = 0;

  /** The number of frames to run for the refresh at `time`, in milliseconds. */
  framesAt(time: number): number {
    const elapsed = ((time - (this.#lastTime ?? -Infinity)) * FRAMES_PER_SECOND) / 1000;
    this.#lastTime = time;
    if (elapsed > SUSPENSION) {
      this.#owed = this.#sinceLastFrame = 0;
      return 1;
    }

    this.#owed = Math.min(this.#owed + elapsed, MAX_FRAMES_PER_REFRESH);
    this.#sinceLastFrame += elapsed;
    const due = this.#sinceLastFrame + elapsed / 2 >= 1;
    const inCadence = due ? Math.max(1, Math.round(elapsed)) : 0;
    const fewest = Math.max(0, Math.ceil(this.#owed - SLACK));
    const most = Math.floor(this.#owed + SLACK);
    const frames = Math.max(fewest, Math.min(inCadence, most));

    this.#owed -= frames;
    if (frames > 0) this.#sinceLastFrame = 0;
    return frames;
  }

  /** Forgets the time that has passed, as after a pause. */
  reset(): void {
    this.#lastTime = undefined;
  }
}
