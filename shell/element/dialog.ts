import { make } from "../base/dom";
import { Button } from "../devices/input/buttons";
import { menuButtonOf } from "../devices/input/keyboard";
import { iconButton } from "../base/icons";

const CONTROLS = "button:enabled, input:not([hidden])";

function controlsIn(parent: Element | undefined): HTMLElement[] {
  return [...(parent?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];
}

/**
 * A titled box that keys, fingers and gamepads can work. Its controls stand in rows of the class
 * `actions`. It is modal, because a console on a page may be too small to hold it.
 */
export class Dialog {
  readonly root: HTMLDialogElement;
  protected readonly body = make("div", { class: "contents" });
  protected readonly footer: HTMLElement;
  readonly #message = make("p", { class: "message", role: "status" });

  constructor(title: string) {
    const close = iconButton("close", "Close", this.close.bind(this));
    this.footer = make("div", { class: "footer" }, this.#message);
    this.root = make(
      "dialog",
      { class: title.toLowerCase(), "aria-label": title },
      make("div", { class: "heading" }, make("h2", {}, title), close),
      this.body,
      this.footer,
    );
    this.root.addEventListener("click", ({ target }) => {
      if (target === this.root) this.close(); // Its children fill it, so this is the backdrop.
    });
    this.root.addEventListener("keydown", (event) => {
      const button = menuButtonOf(event);
      if (!button) return;
      event.preventDefault();
      this.press(button);
    });
  }

  get isOpen(): boolean {
    return this.root.open;
  }

  open(): void {
    if (!this.isOpen) this.root.showModal();
    controlsIn(this.body.querySelector(".actions") ?? undefined)[0]?.focus();
  }

  close(): void {
    this.root.close();
  }

  say(text: string, kind: "news" | "problem" = "news"): void {
    this.#message.textContent = text;
    this.#message.dataset.kind = kind;
  }

  /** Works it with pad buttons: up and down go by rows, A and Start choose, and B closes. */
  press(pressed: number): void {
    const controls = controlsIn(this.root);
    const current = controls.find((control) => control.matches(":focus"));
    const step = pressed & (Button.left | Button.up) ? -1 : 1;
    if (pressed & Button.b) {
      this.close();
    } else if (pressed & (Button.a | Button.start)) {
      current?.click();
    } else if (pressed & (Button.up | Button.down)) {
      this.#changeRow(current, step);
    } else if (pressed & (Button.left | Button.right)) {
      if (current instanceof HTMLInputElement && current.type === "range") {
        current.stepUp(step);
        current.dispatchEvent(new Event("input"));
      } else {
        controls.at(((current ? controls.indexOf(current) : 0) + step) % controls.length)?.focus();
      }
    }
  }

  #changeRow(current: HTMLElement | undefined, step: number): void {
    const rows = [...this.root.querySelectorAll(".actions")].map(controlsIn);
    const row = rows.findIndex((controls) => current && controls.includes(current));
    const column = rows[row]?.findIndex((control) => control === current) ?? 0;
    const next = rows.at((row + step) % rows.length);
    (next?.[column] ?? next?.[0])?.focus();
  }
}
