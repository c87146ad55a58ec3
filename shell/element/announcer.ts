import { make } from "../base/dom";
import type { Machine } from "../machine/machine";
import type { FrameInput, FrameReport } from "../machine/reports";
import { ENTER } from "../devices/input/key-codes";
import { Narration } from "./narration";

const FRAMES_BETWEEN_LOOKS = 30;

/** Gives a screen reader the news of the console that has the focus, and the text on its screen. */
export class Announcer {
  readonly #news = make("p", { class: "news", "aria-live": "polite", "aria-atomic": "true" });
  readonly #text = make("pre");
  readonly root = make("div", { class: "unseen" }, this.#news, this.#text);
  #narration = new Narration();
  #frames = 0;
  /** A screen reader echoes typing by itself. */
  #isMidLine = false;

  /** Call when another run begins. */
  reset(): void {
    this.#narration = new Narration();
    this.#isMidLine = false;
    this.#news.textContent = this.#text.textContent = "";
  }

  noteFrame(machine: Machine, { keys }: FrameInput, { status }: FrameReport): void {
    if (keys.length > 0) this.#isMidLine = keys.at(-1) !== ENTER;
    if (++this.#frames % FRAMES_BETWEEN_LOOKS !== 0) return;
    const { values } = machine.probes();
    const { news, summary } = this.#narration.look({
      seconds: this.#frames / 60,
      // A game that has been stopped at the prompt still has its probes.
      values: status === "typing" ? {} : values,
      screenText: machine.screenText(),
      isMidLine: this.#isMidLine && status === "typing",
    });
    if (news) this.#news.textContent = news;
    if (summary !== this.#text.textContent) this.#text.textContent = summary;
  }
}
