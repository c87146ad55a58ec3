import { make } from "../dom";
import type { EditorHooks } from "../element/editor-door";
import type { Screen } from "../element/screen";
import { typeComposedText } from "../input/composed-text";
import { codesOfKey } from "../input/key-codes";
import { isShortcut } from "../input/keyboard";
import type { Outcome, Overlay } from "./overlay";
import { PanelKeys } from "./panel-keys";
import { watchPanelPointer } from "./panel-pointer";

/** While the game is paused it has no use for these. web/overlay/overlay.cpp has their meanings. */
const SHORTCUTS = new Set([",", ".", "n", "N"]);

/** As in web/overlay/overlay_input.cpp. */
const SELECT_ALL = 2;

/** Undefined for a key that is left to the browser, such as a paste. */
function fieldCodesOf(event: KeyboardEvent): number[] | undefined {
  if (event.isComposing) return undefined;
  if (!isShortcut(event)) return codesOfKey(event.key);
  return event.key === "a" && !event.altKey ? [SELECT_ALL] : undefined;
}

/** Shares the screen's pointer and keys between the game and the overlay's panels. */
export class Debugger {
  readonly #screen: Screen;
  readonly #editor: EditorHooks;
  readonly #onLesson: (lesson: number) => void;
  readonly #coarsePointer = matchMedia("(pointer: coarse)");
  /** Unseen. It has the focus while a text field of the overlay is active. */
  readonly #field = make("textarea", {
    class: "debugger-field",
    "aria-label": "Debugger text",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    tabindex: "-1",
    hidden: "",
  });
  readonly #panelKeys = new PanelKeys(() => this.#overlay);
  /** Whether the text field was reached by keys, to which the focus then goes back. */
  #typingBeganByKey = false;
  #overlay: Overlay | undefined;
  #outcome: Outcome | undefined;

  constructor(screen: Screen, editor: EditorHooks, onLesson: (lesson: number) => void) {
    this.#editor = editor;
    this.#screen = screen;
    this.#onLesson = onLesson;
    screen.root.append(this.#panelKeys.root, this.#field);
    this.#listenToKeys();
    watchPanelPointer(screen.root, {
      overlay: () => this.#overlay,
      covers: (x, y) => this.#covers(x, y),
      // Beside an editor the focus is often in the code, and that page does not scroll.
      takesWheel: () => screen.focused || editor.showCode !== undefined,
      pressed: (onPanels) => {
        if (this.#panelKeys.focused) screen.focus();
        if (!onPanels && this.typing) this.#clickAway();
      },
      // Not sooner, since a finger that comes down may only be scrolling the page.
      released: () => {
        if (this.typing) screen.refocusForKeyboard(this.#field);
        else if (!screen.focused) screen.focus();
      },
    });
  }

  get isOpen(): boolean {
    return this.#overlay !== undefined;
  }

  get paused(): boolean {
    return this.#overlay?.paused ?? false;
  }

  /** Whether it needs frames even while it is paused. */
  get isBusy(): boolean {
    return this.#overlay?.working === true || this.#field.matches(":focus");
  }

  get typing(): boolean {
    return !this.#field.hidden;
  }

  /** Opens that overlay, or with none closes the one that is open. */
  show(overlay: Overlay | undefined): void {
    if (overlay === this.#overlay) return;
    if (this.typing) this.#clickAway();
    this.#overlay?.close();
    this.#overlay = overlay;
    overlay?.open();
    if (this.#editor.showCode) overlay?.offerEditor();
    this.#follow(undefined);
  }

  /** Lets go of an overlay whose machine is gone, and cannot be called. */
  abandon(): void {
    this.#overlay = undefined;
    this.#follow(undefined);
  }

  pause(): void {
    this.#overlay?.setPaused(true);
  }

  togglePause(): void {
    this.#overlay?.setPaused(!this.#overlay.paused);
  }

  /** Wraps the painting of a frame. */
  around(present: () => void): void {
    this.#overlay?.setMedium(devicePixelRatio, this.#coarsePointer.matches);
    present();
    if (!this.#overlay) return;
    this.#panelKeys.follow(this.#overlay);
    this.#follow(this.#overlay.takeOutcome());
  }

  #follow(outcome: Outcome | undefined): void {
    this.#outcome = outcome;
    this.#screen.root.classList.toggle("on-control", outcome?.pointsAtControl === 1);
    this.#showPanelKeys();
    const wantsText = outcome?.wantsText === 1;
    if (wantsText !== this.typing) {
      // The focus moves before the field hides, or the game would think that it had been left.
      if (this.#field.matches(":focus")) {
        const returns = this.#typingBeganByKey && this.isOpen;
        (returns ? this.#panelKeys.root : this.#screen).focus({ preventScroll: true });
      }
      this.#typingBeganByKey = wantsText && this.#panelKeys.focused;
      this.#field.hidden = !wantsText;
    }
    if (wantsText && this.#screen.focused) this.#field.focus({ preventScroll: true });
    if (outcome?.lesson !== undefined) this.#onLesson(outcome.lesson);
    if (outcome?.code !== undefined) this.#editor.showCode?.(outcome.code);
  }

  #showPanelKeys(): void {
    if (this.#panelKeys.root.hidden !== this.isOpen) return;
    if (this.#panelKeys.focused) this.#screen.focus();
    this.#panelKeys.root.hidden = !this.isOpen;
  }

  #covers(x: number, y: number): boolean {
    const maze = this.#outcome?.maze;
    if (!maze) return false;
    return x < maze.x || x >= maze.x + maze.width || y < maze.y || y >= maze.y + maze.height;
  }

  /** Ends the typing and keeps the text, as a click on nothing does. */
  #clickAway(): void {
    for (const action of ["down", "up"] as const) this.#overlay?.point(action, -1, -1, false);
  }

  #listenToKeys(): void {
    const type = (codes: number[]) => this.#overlay?.type(codes);
    typeComposedText(this.#field, type);
    this.#field.addEventListener("keydown", (event) => {
      event.stopPropagation();
      const codes = fieldCodesOf(event);
      if (!codes) return;
      event.preventDefault();
      type(codes);
    });

    const onKey = (event: KeyboardEvent) => {
      if (this.typing || isShortcut(event) || !SHORTCUTS.has(event.key)) return;
      if (!this.#overlay?.paused) return;
      event.preventDefault();
      this.#overlay.pressShortcut(event.key);
    };
    this.#screen.root.addEventListener("keydown", onKey, { capture: true });
  }
}
