import { make } from "../base/dom";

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

  /** The user has asked for a phone's keyboard while no line is being typed. */
  #keyboardCalled = false;

  constructor() {
    this.root.append(this.textField);
    this.root.addEventListener("mousedown", (event) => {
      event.preventDefault();
      if (this.textField.inputMode === "text") this.refocusForKeyboard(this.textField);
      else this.focus();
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

  /** Chooses which of the two holds the focus: the text field for typing, the frame in a game. */
  setEditable(editable: boolean): void {
    const focused = this.focused;
    if (focused && !editable) this.root.focus({ preventScroll: true });
    this.textField.hidden = !editable;
    this.#keyboardCalled = false;
    if (focused) this.focus();
    this.setTabStop(true);
  }

  /** Under a menu the screen passes the focus on, which would trap Shift+Tab if it were a stop. */
  setTabStop(stop: boolean): void {
    this.textField.tabIndex = stop ? 0 : -1;
    this.root.tabIndex = stop && this.textField.hidden ? 0 : -1;
  }

  /** Whether a line is being typed, so that a tap calls up a phone's keyboard. */
  offerKeyboard(offered: boolean): void {
    if (offered) this.#keyboardCalled = false;
    const mode = offered || this.#keyboardCalled ? "text" : "none";
    if (this.textField.inputMode !== mode) this.textField.inputMode = mode;
  }

  /** Calls up a phone's keyboard, or sends it away. */
  toggleKeyboard(): void {
    this.#keyboardCalled = !this.#keyboardCalled;
    this.offerKeyboard(false);
    this.refocusForKeyboard(this.textField);
  }

  /** A phone shows its keyboard only for a new focus that comes during a touch. */
  refocusForKeyboard(field: HTMLTextAreaElement): void {
    this.root.focus({ preventScroll: true });
    field.focus({ preventScroll: true });
  }

  /** While a program has no use for swipes, they scroll the page. */
  setResting(resting: boolean): void {
    this.root.classList.toggle("resting", resting);
  }
}
