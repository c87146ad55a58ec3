import { make } from "../../base/dom";
import { typeComposedText } from "../../devices/input/composed-text";
import { codesOfKey } from "../../devices/input/key-codes";
import { isShortcut } from "../../devices/input/keyboard";
import type { Outcome, OverlayPort } from "../../machine/overlay";
import type { Run } from "../../runtime/run";
import type { EditorHooks } from "../door";
import type { Screen } from "../screen";
import type { Signs } from "../signs";
import type { View } from "../view";
import { PanelKeys } from "./panel-keys";
import { watchPanelPointer } from "./panel-pointer";

/** While the game is paused it has no use for these. web/overlay/overlay.cpp has their meanings. */
const SHORTCUTS = new Set([",", ".", "n", "N"]);

/** With Ctrl, in a text field: select all, copy and cut. A paste is left to the browser. */
const FIELD_SHORTCUTS = new Set(["a", "c", "x"]);

/** Shares the screen's pointer and keys between the game and the overlay's panels. */
export class Debugger {
  readonly #screen: Screen;
  readonly #signs: Signs;
  readonly #run: Run;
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
  #outcome: Outcome | undefined;

  constructor(
    { screen, signs }: View,
    run: Run,
    editor: EditorHooks,
    onLesson: (lesson: number) => void,
  ) {
    this.#run = run;
    this.#editor = editor;
    this.#screen = screen;
    this.#signs = signs;
    this.#onLesson = onLesson;
    screen.root.append(this.#panelKeys.root, this.#field);
    run.events.on("change", () => {
      if (this.#panelKeys.root.hidden !== this.#isOpen) return;
      if (editor.showCode) run.overlay?.offerEditor();
      this.#follow(undefined);
    });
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

  /** Whether it needs frames even while it is paused. */
  get isBusy(): boolean {
    return this.#run.status?.working === 1 || this.#field.matches(":focus");
  }

  get typing(): boolean {
    return !this.#field.hidden;
  }

  setOpen(isOpen: boolean): void {
    if (this.typing) this.#clickAway();
    this.#run.setDebugging(isOpen);
  }

  /** Wraps the painting of a frame. */
  around(present: () => void): void {
    const overlay = this.#overlay;
    overlay?.prepare(devicePixelRatio, this.#coarsePointer.matches);
    present();
    if (!overlay) return;
    this.#panelKeys.follow(overlay);
    this.#follow(overlay.takeOutcome());
    this.#run.update();
  }

  get #overlay(): OverlayPort | undefined {
    return this.#run.overlay;
  }

  get #isOpen(): boolean {
    return this.#overlay !== undefined;
  }

  #follow(outcome: Outcome | undefined): void {
    this.#outcome = outcome;
    this.#screen.root.classList.toggle("on-control", outcome?.pointsAtControl === 1);
    this.#showPanelKeys();
    const wantsText = outcome?.wantsText === 1;
    if (wantsText !== this.typing) {
      // The focus moves before the field hides, or the game would think that it had been left.
      if (this.#field.matches(":focus")) {
        const returns = this.#typingBeganByKey && this.#isOpen;
        (returns ? this.#panelKeys.root : this.#screen).focus({ preventScroll: true });
      }
      this.#typingBeganByKey = wantsText && this.#panelKeys.focused;
      this.#field.hidden = !wantsText;
    }
    if (wantsText && this.#screen.focused) this.#field.focus({ preventScroll: true });
    if (outcome?.lesson !== undefined) this.#onLesson(outcome.lesson);
    if (outcome?.code !== undefined) this.#editor.showCode?.(outcome.code);
    if (outcome?.copy !== undefined) void this.#copy(outcome.copy);
    if (outcome?.asksWhy) this.#run.openInquest();
  }

  async #copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#signs.toast("Copied");
    } catch {
      // There is no clipboard on plain http, or in a frame that is not allowed it.
      this.#signs.toast("This page may not use the clipboard");
    }
  }

  #showPanelKeys(): void {
    if (this.#panelKeys.root.hidden !== this.#isOpen) return;
    if (this.#panelKeys.focused) this.#screen.focus();
    this.#panelKeys.root.hidden = !this.#isOpen;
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
      const { key, altKey, isComposing } = event;
      const codes = isShortcut(event) || isComposing ? undefined : codesOfKey(key);
      if (codes) type(codes);
      else if (!isComposing && !altKey && FIELD_SHORTCUTS.has(key))
        this.#overlay?.pressWithControl(key);
      else return;
      event.preventDefault();
    });

    const onKey = (event: KeyboardEvent) => {
      if (this.typing || isShortcut(event) || !SHORTCUTS.has(event.key)) return;
      if (!this.#overlay || !this.#run.status?.paused) return;
      event.preventDefault();
      this.#overlay.pressShortcut(event.key);
    };
    this.#screen.root.addEventListener("keydown", onKey, { capture: true });
  }
}
