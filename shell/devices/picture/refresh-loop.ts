import { FramePacer } from "./frame-pacer";

/** Calls back at each display refresh with the number of game frames that are due, often 0 or 1. */
export class RefreshLoop {
  readonly #pacer = new FramePacer();
  readonly #onRefresh: (frames: number) => void;
  #request: number | undefined;

  constructor(onRefresh: (frames: number) => void) {
    this.#onRefresh = onRefresh;
  }

  /** Starts or stops. Either way, time spent stopped is never made up. */
  setRunning(running: boolean): void {
    if (running === (this.#request !== undefined)) return;
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = running ? requestAnimationFrame(this.#refresh) : undefined;
    this.#pacer.reset();
  }

  readonly #refresh = (time: number): void => {
    this.#request = requestAnimationFrame(this.#refresh);
    this.#onRefresh(this.#pacer.framesAt(time));
  };
}
