import { make, makeButton, takeNoFocus } from "../base/dom";
import type { ReplayProgress } from "../machine/reports";
import { makeIcon } from "../base/icons";

const TOAST_MS = 3500;

function clockOf(frames: number): string {
  const seconds = Math.floor(frames / 60);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Says what is happening to the run: brief news and Rewinding on the picture, a replay under it. */
export class Signs {
  readonly #toast = make("p", { class: "toast", "aria-live": "polite" });
  readonly #rewinding = make(
    "p",
    { class: "rewinding", hidden: "" },
    makeIcon("rewind"),
    "Rewinding",
  );
  readonly #progress = make("progress", { "aria-label": "Replay" });
  readonly #clock = make("span");
  readonly root = make("div", { class: "signs" }, this.#rewinding, this.#toast);
  readonly replayStrip: HTMLElement;
  #toastTimer: number | undefined;

  constructor(takeOver: () => void) {
    const parts = [make("strong", {}, "Replay"), this.#progress, this.#clock];
    const button = makeButton("Take over", takeOver);
    this.replayStrip = make("div", { class: "replay", hidden: "" }, ...parts, button);
    takeNoFocus(this.replayStrip);
  }

  /** With no text, clears the last. */
  toast(text = ""): void {
    this.#toast.textContent = text;
    clearTimeout(this.#toastTimer);
    if (text) this.#toastTimer = setTimeout(this.toast.bind(this), TOAST_MS);
  }

  showRewinding(rewinding: boolean): void {
    if (this.#rewinding.hidden === rewinding) this.#rewinding.hidden = !rewinding;
  }

  showReplay(replay: ReplayProgress | undefined): void {
    if (this.replayStrip.hidden !== !replay) this.replayStrip.hidden = !replay;
    if (!replay) return;
    const clock = `${clockOf(replay.played)} / ${clockOf(replay.length)}`;
    if (clock !== this.#clock.textContent) this.#clock.textContent = clock;
    this.#progress.value = replay.length > 0 ? replay.played / replay.length : 1;
  }
}
