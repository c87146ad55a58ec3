import type { Bytes } from "../base/bytes";
import { make, makeButton } from "../base/dom";
import type { Game } from "../machine/headless/results";
import type { NovaConsoleElement } from "../public";

/** How long before a death to stop, so that its cause can be seen. */
const LEAD_FRAMES = 120;

/** Shows one game of a trial. It has a console of its own, so the player's game is not touched. */
export class Viewer {
  readonly root = make("div", { class: "lab-viewer", hidden: "" });
  readonly #title = make("h3");
  readonly #deaths = make("div", { class: "lab-deaths" });
  readonly #back: HTMLButtonElement;
  #console: NovaConsoleElement | undefined;

  constructor(private readonly leave: () => void) {
    this.#back = makeButton("Back to the results", leave);
    this.root.append(make("div", { class: "lab-bar" }, this.#back, this.#title, this.#deaths));
  }

  /** `layout` is the built-in game whose controls suit it, if any. */
  async show(title: string, game: Game, replay: Bytes, layout = ""): Promise<void> {
    const nova = make("nova-console", { controls: "", debug: "", game: layout, label: title });
    nova.state = URL.createObjectURL(new Blob([replay]));
    nova.addEventListener("quit", this.leave);
    this.#console = nova;
    this.#title.textContent = title;
    this.#deaths.replaceChildren(
      ...game.deaths.slice(0, 9).map(({ frame }, index) => {
        const button = makeButton(`Death ${index + 1}`, () => void this.#playFrom(nova, frame));
        return Object.assign(button, { title: "Watch from two seconds before this death" });
      }),
    );
    this.root.hidden = false;
    this.root.append(nova);
    this.#back.focus();
    if (await nova.ready) await this.#play(nova);
  }

  hide(): void {
    if (this.#console) URL.revokeObjectURL(this.#console.state);
    this.#console?.remove();
    this.#console = undefined;
    this.root.hidden = true;
  }

  async #playFrom(nova: NovaConsoleElement, death: number): Promise<void> {
    if (!(await nova.reset())) return;
    nova.step(Math.max(0, death - LEAD_FRAMES));
    await this.#play(nova);
  }

  async #play(nova: NovaConsoleElement): Promise<void> {
    nova.focus();
    await nova.play();
  }
}
