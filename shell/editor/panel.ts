import { adoptStyles, make, makeButton } from "../base/dom";
import type { Cartridge } from "../cartridge/cartridge";
import { makeManualLink } from "../base/manual-link";
import colours from "../base/basic-colours.css";
import styles from "./editor.css";
import codeStyles from "./code.css";
import { CTRL, stayAboveKeyboard } from "./keyboard";
import { withSpares } from "./spare-bots";

export interface PanelActions {
  apply: () => void;
  replay: () => void;
  restart: () => void;
  revert: () => void;
  close: () => void;
  find: () => void;
  openFile: (path: string) => void;
  toggleChanges: () => void;
  toggleExperiments: () => void;
}

const STATES = {
  original: "The original is running",
  shared: "Shared code is running",
  edited: "Your code is running",
  unapplied: "Not applied yet",
  trouble: "The program is stuck",
  idle: "Nothing is running",
  off: "No program has started",
};

export type RunState = keyof typeof STATES;

const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);

/** The editor's frame: the files and tools above the code, and the buttons below it. */
export class Panel {
  readonly root = make("aside", { id: "editor", "aria-label": "Editor", tabindex: "-1" });
  readonly code = make("div", { class: "editor-code" });
  readonly messages = make("div", { class: "editor-messages", role: "status" });
  readonly keepPlaying = make("input", { type: "checkbox" });
  readonly #experiments = make("div", { class: "editor-experiments", hidden: "" });
  readonly #files = make("select", { "aria-label": "File" });
  readonly #state = make("span", { class: "editor-state" });
  readonly #buttons: Record<Exclude<keyof PanelActions, "openFile">, HTMLButtonElement>;

  constructor(actions: PanelActions) {
    const button = (
      action: Exclude<keyof PanelActions, "openFile">,
      label: string,
      title: string,
    ) => Object.assign(makeButton(label, actions[action]), { title });
    const buttons = (this.#buttons = {
      toggleExperiments: button("toggleExperiments", "Experiments", "Ready-made changes to try"),
      toggleChanges: button("toggleChanges", "Changes", "Compare your code with the original"),
      find: button("find", "Find", `Find and replace in this file (${CTRL}F)`),
      close: button("close", "×", "Close the editor"),
      apply: button("apply", "Apply", `Put this code into the running game (${CTRL}Enter)`),
      replay: button(
        "replay",
        "Apply and replay",
        `Apply, and play the last five seconds again (${CTRL}Shift+Enter)`,
      ),
      restart: button("restart", "Restart", "Start this code from the beginning"),
      revert: button("revert", "Revert", "Bring back the original"),
    });
    buttons.toggleChanges.dataset.sign = "±";
    buttons.find.dataset.sign = "⌕";
    buttons.close.ariaLabel = buttons.close.title;
    buttons.close.className = "editor-close";
    buttons.apply.className = "editor-apply";
    const tools = make("div", { class: "editor-tools" }, buttons.restart, buttons.revert);

    const { toggleExperiments, toggleChanges, find, close, apply, replay } = buttons;
    this.root.append(
      make(
        "div",
        { class: "editor-bar" },
        this.#files,
        toggleExperiments,
        toggleChanges,
        find,
        close,
      ),
      this.code,
      this.#experiments,
      this.messages,
      make("div", { class: "editor-bar editor-actions" }, apply, replay, tools),
      make(
        "div",
        { class: "editor-foot" },
        this.#state,
        make(
          "label",
          {},
          this.keepPlaying,
          make("span", {}, "Keep playing", make("span", { class: "if-roomy" }, " while I type")),
        ),
        makeManualLink("make/editor.html", "Help"),
      ),
    );

    this.#files.addEventListener("change", () => {
      actions.openFile(this.#files.value);
    });
    this.root.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (!event.repeat) actions[event.shiftKey ? "replay" : "apply"]();
    });

    stayAboveKeyboard(this.root);

    adoptStyles(styles + colours + codeStyles);
  }

  get showsExperiments(): boolean {
    return !this.#experiments.hidden;
  }

  get showsPainter(): boolean {
    return this.root.classList.contains("painting");
  }

  /** `opener` joins the tools above the code, and `offer` the buttons below it. */
  addPainter(painter: HTMLElement, opener: HTMLElement, offer: HTMLElement): void {
    this.code.before(painter);
    this.#buttons.toggleChanges.before(opener);
    this.#buttons.restart.before(offer);
  }

  showPainter(shows: boolean): void {
    this.root.classList.toggle("painting", shows);
  }

  /** Shows these cards in place of the code, or with none the code again. */
  showExperiments(cards?: HTMLElement[]): void {
    this.#experiments.replaceChildren(...(cards ?? []));
    this.#experiments.hidden = !cards;
    this.code.hidden = Boolean(cards);
    this.#buttons.toggleExperiments.ariaPressed = String(Boolean(cards));
  }

  offerExperiments(offers: boolean): void {
    this.#buttons.toggleExperiments.hidden = !offers;
  }

  showChanges(shows: boolean): void {
    this.#buttons.toggleChanges.ariaPressed = String(shows);
  }

  /** Lists the files by folder, with a dot by each that is changed. */
  listFiles(draft: Cartridge, current: string): void {
    const folders = new Map<string, HTMLElement>();
    for (const path of [...withSpares(draft.files).keys()].sort()) {
      const folder = folderOf(path);
      const group = folders.get(folder) ?? make("optgroup", { label: folder || "Program" });
      // A narrow list cuts off the end of a name, so the dot comes first.
      const label = (draft.edits.has(path) ? "• " : "") + path.slice(folder.length);
      group.append(make("option", { value: path }, label));
      folders.set(folder, group);
    }
    this.#files.replaceChildren(...folders.values());
    this.#files.value = current;
  }

  offerRevert(offers: boolean): void {
    this.#buttons.revert.disabled = !offers;
  }

  showState(state: RunState): void {
    if (this.root.dataset.state === state) return;
    this.root.dataset.state = state;
    this.#state.textContent = STATES[state];
  }
}
