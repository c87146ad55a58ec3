import { make, makeButton } from "../dom";
import { showIcon } from "./icons";

export interface BarActions {
  toggleDebugger: () => void;
  togglePause: () => void;
  toggleMute: () => void;
  toggleFullscreen: () => void;
}

/** The strip under the picture: the page's key hints, then the debugger, pause, mute and fullscreen. */
export class ControlBar {
  readonly root: HTMLElement;
  readonly #debugger: HTMLButtonElement;
  readonly #pause: HTMLButtonElement;
  readonly #mute: HTMLButtonElement;
  readonly #fullscreen: HTMLButtonElement;

  constructor(actions: BarActions) {
    this.#debugger = makeButton("", actions.toggleDebugger);
    showIcon(this.#debugger, "inspect", "Debugger");
    this.#debugger.classList.add("debugger");
    this.#debugger.title = "See what the program is thinking (F2)";
    this.#debugger.append(make("span", {}, "Debugger"));
    this.#pause = makeButton("", actions.togglePause);
    this.#mute = makeButton("", actions.toggleMute);
    this.#fullscreen = makeButton("", actions.toggleFullscreen);
    this.#fullscreen.hidden = !document.fullscreenEnabled;
    const hints = make("slot", { name: "hints" });
    this.root = make(
      "div",
      { class: "bar" },
      hints,
      this.#debugger,
      this.#pause,
      this.#mute,
      this.#fullscreen,
    );
    // A click here leaves the focus on the game, which would otherwise pause.
    this.root.addEventListener("mousedown", (event) => {
      event.preventDefault();
    });
    this.showDebugging(false);
    this.showRunning(false);
    this.showMuted(false);
    this.showFullscreen(false);
  }

  showDebugging(debugging: boolean): void {
    this.#debugger.ariaPressed = String(debugging);
  }

  showRunning(running: boolean): void {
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
