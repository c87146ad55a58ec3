import { make } from "../dom";

/** The part of the console that shows the picture and takes the focus, keys and touches. */
export class Screen {
  readonly root = make("div", {
    class: "screen",
    tabindex: "0",
    role: "application",
    "aria-label": "Nova Console screen",
  });

  /** Unseen. Pastes, dead keys and phone keyboards only work in an editable element. */
  readonly textField = make("textarea", {
    "aria-label": "Type BASIC here",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    inputmode: "none",
    hidden: "",
  });

  constructor() {
    this.root.append(this.textField);
    this.root.addEventListener("mousedown", (event) => {
      event.preventDefault();
      this.focus();
    });
  }

  get focused(): boolean {
    return this.root.matches(":focus-within");
  }

  focus(): void {
    (this.textField.hidden ? this.root : this.textField).focus({ preventScroll: true });
  }

  /** A canvas keeps its first rendering context for life, so each machine gets a new one. */
  newCanvas(): HTMLCanvasElement {
    const canvas = make("canvas");
    this.root.querySelector("canvas")?.remove();
    this.root.prepend(canvas);
    return canvas;
  }

  /** Chooses which of the two holds the focus: the text field at the prompt, the frame in a game. */
  setEditable(editable: boolean): void {
    const focused = this.focused;
    if (focused && !editable) this.root.focus({ preventScroll: true });
    this.textField.hidden = !editable;
    if (focused) this.focus();
    this.setTabStop(true);
  }

  /** Under a menu the screen passes the focus on, which would trap Shift+Tab if it were a stop. */
  setTabStop(stop: boolean): void {
    this.textField.tabIndex = stop ? 0 : -1;
    this.root.tabIndex = stop && this.textField.hidden ? 0 : -1;
  }

  /** Whether a tap calls up a phone's keyboard. */
  offerKeyboard(offered: boolean): void {
    const mode = offered ? "text" : "none";
    if (this.textField.inputMode !== mode) this.textField.inputMode = mode;
  }
}
