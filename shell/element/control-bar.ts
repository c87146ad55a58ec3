import { make, makeButton, takeNoFocus } from "../base/dom";
import { showIconAndLabel, type IconName } from "../base/icons";
import { MoreMenu, type MoreActions } from "./more-menu";

export interface BarActions extends MoreActions {
  togglePause: () => void;
  toggleMute: () => void;
  toggleDebugger: () => void;
}

function barButton(icon: IconName, label: string, action: () => void, tip = ""): HTMLButtonElement {
  const button = makeButton("", action);
  showIconAndLabel(button, icon, label);
  button.className = icon;
  button.title = tip;
  return button;
}

/** The strip under the picture: the page's key hints, then the few buttons that play needs. */
export class ControlBar {
  readonly root: HTMLElement;
  readonly menu: MoreMenu;
  /** It is held rather than clicked: see RewindControl. */
  readonly rewind = barButton("rewind", "Rewind", () => undefined, "Hold to rewind (F7)");
  readonly #pause: HTMLButtonElement;
  readonly #mute: HTMLButtonElement;
  readonly #debugger: HTMLButtonElement;
  #running = false;

  constructor(actions: BarActions) {
    this.menu = new MoreMenu(actions);
    this.#pause = barButton("play", "Play", actions.togglePause);
    this.#mute = barButton("sound", "Mute", actions.toggleMute);
    const debuggerTip = "See what the program is thinking (F2)";
    this.#debugger = barButton("inspect", "Debugger", actions.toggleDebugger, debuggerTip);
    const more = barButton("more", "More", () => {
      this.menu.openAbove(more);
    });
    more.ariaHasPopup = "dialog";
    const buttons = [this.#pause, this.rewind, this.#mute, this.#debugger, more];
    this.root = make("div", { class: "bar" }, make("slot", { name: "hints" }), ...buttons);
    takeNoFocus(this.root);
    this.showDebugging(false);
  }

  showDebugging(debugging: boolean): void {
    this.#debugger.ariaPressed = String(debugging);
  }

  showRunning(running: boolean): void {
    if (running === this.#running) return;
    this.#running = running;
    if (running) showIconAndLabel(this.#pause, "pause", "Pause");
    else showIconAndLabel(this.#pause, "play", "Play");
  }

  showMuted(muted: boolean): void {
    if (muted) showIconAndLabel(this.#mute, "muted", "Unmute");
    else showIconAndLabel(this.#mute, "sound", "Mute");
  }
}
