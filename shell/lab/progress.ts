import { make } from "../base/dom";
import { figure } from "./wording";

/** The line under the form: a bar while games are being played, and then how that went. */
export class Progress {
  readonly #bar = make("progress", { "aria-label": "Games played", hidden: "" });
  /** It changes with every game, which is too often to be read out. */
  readonly #tally = make("span", { hidden: "" });
  readonly #status = make("span", { role: "status" });
  readonly root = make(
    "p",
    { class: "lab-note lab-progress" },
    this.#bar,
    this.#tally,
    this.#status,
  );

  count(finished: number, games: number): void {
    Object.assign(this.#bar, { max: games, value: finished, hidden: false });
    Object.assign(this.#tally, {
      textContent: `${figure(finished)} of ${figure(games)}`,
      hidden: false,
    });
    this.#status.textContent = "";
  }

  say(text: string): void {
    this.#bar.hidden = this.#tally.hidden = true;
    this.#status.textContent = text;
  }
}
