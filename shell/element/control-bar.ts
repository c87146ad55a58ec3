import { make, makeButton, takeNoFocus } from "../base/dom";
import { iconButton, showIcon } from "../base/icons";

export interface BarActions {
  toggleDebugger: () => void;
  quickSave: () => void;
  quickLoad: () => void;
  showSaves: () => void;
  showSettings: () => void;
  toggleSlowMotion: () => void;
  takeOver: () => void;
  togglePause: () => void;
  toggleMute: () => void;
  toggleFullscreen: () => void;
}

/** The strip under the picture: the page's key hints, then the buttons. */
export class ControlBar {
  readonly root: HTMLElement;
  /** It is held rather than clicked: see RewindControl. */
  readonly rewind = iconButton("rewind", "Rewind", () => undefined, "Hold to rewind (F7)");
  readonly #debugger: HTMLButtonElement;
  readonly #slow: HTMLButtonElement;
  readonly #pause: HTMLButtonElement;
  readonly #mute: HTMLButtonElement;
  readonly #fullscreen: HTMLButtonElement;
  #running: boolean | undefined;

  constructor(actions: BarActions) {
    this.#debugger = makeButton("", actions.toggleDebugger);
    showIcon(this.#debugger, "inspect", "Debugger");
    this.#debugger.classList.add("debugger");
    this.#debugger.title = "See what the program is thinking (F2)";
    this.#debugger.append(make("span", {}, "Debugger"));
    this.#slow = iconButton("slow", "Slow motion", actions.toggleSlowMotion, "Slow motion (F4)");
    this.#pause = makeButton("", actions.togglePause);
    this.#mute = makeButton("", actions.toggleMute);
    this.#fullscreen = makeButton("", actions.toggleFullscreen);
    // In a frame that may not go fullscreen, there is no more window to fill.
    this.#fullscreen.hidden = !document.fullscreenEnabled && window.top !== window;
    const hints = make("slot", { name: "hints" });
    this.root = make(
      "div",
      { class: "bar" },
      hints,
      this.#debugger,
      iconButton("quickSave", "Quick save", actions.quickSave, "Quick save (F8)"),
      iconButton("quickLoad", "Quick load", actions.quickLoad, "Quick load (F9)"),
      iconButton("saves", "Saves", actions.showSaves, "Saves and replays"),
      this.rewind,
      this.#slow,
      this.#pause,
      this.#mute,
      iconButton("settings", "Settings", actions.showSettings),
      this.#fullscreen,
    );
    takeNoFocus(this.root);
    this.showDebugging(false);
    this.showSlow(false);
    this.showRunning(false);
    this.showMuted(false);
    this.showFullscreen(false);
  }

  showDebugging(debugging: boolean): void {
    this.#debugger.ariaPressed = String(debugging);
  }

  showSlow(slow: boolean): void {
    if (this.#slow.ariaPressed !== String(slow)) this.#slow.ariaPressed = String(slow);
  }

  showRunning(running: boolean): void {
    if (running === this.#running) return;
    this.#running = running;
    if (running) showIcon(this.#pause, "pause", "Pause");
    else showIcon(this.#pause, "play", "Play");
  }

  showMuted(muted: boolean): void {
    if (muted) showIcon(this.#mute, "muted", "Unmute");
    else showIcon(this.#mute, "sound", "Mute");
  }

  showFullscreen(fullscreen: boolean): void {
    if (fullscreen) showIcon(this.#fullscreen, "shrink", "Leave fullscreen");
    else showIcon(this.#fullscreen, "expand", "Fullscreen");
  }
}
