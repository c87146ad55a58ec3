import { make, makeButton } from "../base/dom";
import { Button } from "../devices/input/buttons";
import { menuButtonOf } from "../devices/input/keyboard";
import { showIcon } from "../base/icons";

export interface CoverContent {
  kind: "off" | "loading" | "held" | "paused" | "inquest" | "failed";
  title: string;
  text?: string;
  /** Buttons by label. The first is the default. */
  choices?: Record<string, () => void>;
}

const ROLES = {
  off: "group",
  loading: "status",
  held: "group",
  paused: "dialog",
  inquest: "dialog",
  failed: "alert",
};

/** What lies over the picture while no program runs: the play button, the pause menu, a problem. */
export class Cover {
  readonly root = make("div", { class: "cover", hidden: "" });
  #choices: HTMLButtonElement[] = [];

  constructor() {
    this.root.addEventListener("keydown", (event) => {
      const button = menuButtonOf(event);
      if (!button || this.#choices.length < 2) return;
      event.preventDefault();
      this.press(button);
    });
    // A click beside the buttons keeps the focus where the keys work.
    this.root.addEventListener("mousedown", (event) => {
      event.preventDefault();
      if (!this.root.matches(":focus-within")) this.focus();
    });
  }

  /** Undefined while it is hidden. */
  get kind(): string | undefined {
    return this.root.dataset.kind;
  }

  show({ kind, title, text, choices = {} }: CoverContent): void {
    this.#choices = Object.entries(choices).map(([label, action]) => makeButton(label, action));
    if (kind === "off" || kind === "held") {
      for (const button of this.#choices) showIcon(button, "play", button.textContent);
    }
    const card = make("div", { role: ROLES[kind], "aria-label": title }, make("h2", {}, title));
    if (text) card.append(make("p", { id: "cover-text" }, text));
    if (text && kind === "inquest") card.setAttribute("aria-describedby", "cover-text");
    card.append(make("div", { class: "choices" }, ...this.#choices));
    this.root.replaceChildren(card);
    this.root.dataset.before = this.kind ?? "";
    this.root.dataset.kind = kind;
    this.root.hidden = false;
  }

  hide(): void {
    this.root.hidden = true;
    delete this.root.dataset.kind;
    this.root.replaceChildren();
    this.#choices = [];
  }

  /** False if there is no button to focus. */
  focus(): boolean {
    this.#choices[0]?.focus({ preventScroll: true });
    return this.#choices.length > 0;
  }

  /** Works the menu with pad buttons: directions move, A and Start choose. */
  press(buttons: number): void {
    const current = Math.max(
      0,
      this.#choices.findIndex((choice) => choice.matches(":focus")),
    );
    if (buttons & Button.up) this.#choices.at(current - 1)?.focus();
    else if (buttons & Button.down) this.#choices[(current + 1) % this.#choices.length]?.focus();
    else if (buttons & (Button.a | Button.start)) this.#choices[current]?.click();
    else if (buttons & Button.left) this.#besideChoice(current, -1)?.focus();
    else if (buttons & Button.right) this.#besideChoice(current, 1)?.focus();
  }

  /** Where height is scarce, the choices stand side by side. */
  #besideChoice(index: number, step: -1 | 1): HTMLButtonElement | undefined {
    const chosen = this.#choices[index];
    const row = this.#choices.filter((choice) => choice.offsetTop === chosen?.offsetTop);
    return chosen && row.at((row.indexOf(chosen) + step) % row.length);
  }
}
