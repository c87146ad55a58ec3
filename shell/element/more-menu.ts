import { make, makeButton } from "../base/dom";
import { showIconAndLabel, type IconName } from "../base/icons";
import { Dialog } from "./dialog";

export interface MoreActions {
  showSaves: () => void;
  quickSave: () => void;
  quickLoad: () => void;
  toggleSlowMotion: () => void;
  showSettings: () => void;
  toggleFullscreen: () => void;
}

/** What the bar has no button for. As under any dialog, no frames are run while it is open. */
export class MoreMenu extends Dialog {
  readonly #slow: HTMLButtonElement;
  readonly #fullscreen: HTMLButtonElement;

  constructor(actions: MoreActions) {
    super("More");
    this.#add("saves", "Saves", actions.showSaves);
    this.#add("quickSave", "Quick save", actions.quickSave, "F8");
    this.#add("quickLoad", "Quick load", actions.quickLoad, "F9");
    this.#slow = this.#add("slow", "Slow motion", actions.toggleSlowMotion, "F4");
    this.#add("settings", "Settings", actions.showSettings);
    this.#fullscreen = this.#add("expand", "Fullscreen", actions.toggleFullscreen);
    // In a frame that may not go fullscreen, there is no more window to fill.
    if (!document.fullscreenEnabled && window.top !== window)
      this.#fullscreen.parentElement?.remove();
    this.showSlow(false);
  }

  /** styles/more.css keeps it within the window. */
  openAbove(button: HTMLElement): void {
    const { top, right } = button.getBoundingClientRect();
    const { style } = this.root;
    this.open();
    style.setProperty("--button-top", `${top}px`);
    style.setProperty("--button-right", `${right}px`);
    style.setProperty("--height", `${this.root.offsetHeight}px`);
  }

  showSlow(slow: boolean): void {
    if (this.#slow.ariaPressed !== String(slow)) this.#slow.ariaPressed = String(slow);
  }

  showFullscreen(fullscreen: boolean): void {
    if (fullscreen) showIconAndLabel(this.#fullscreen, "shrink", "Leave fullscreen");
    else showIconAndLabel(this.#fullscreen, "expand", "Fullscreen");
  }

  #add(icon: IconName, label: string, action: () => void, key?: string): HTMLButtonElement {
    const button = makeButton("", () => {
      this.close();
      action();
    });
    showIconAndLabel(button, icon, label);
    if (key) {
      button.ariaKeyShortcuts = key;
      button.append(make("kbd", { "aria-hidden": "true" }, key));
    }
    this.body.append(make("div", { class: "actions" }, button));
    return button;
  }
}
