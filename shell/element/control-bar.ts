import { make, makeButton } from "../dom";
import { showIcon } from "./icons";

export interface BarActions {
  togglePause: () => void;
  toggleMute: () => void;
  toggleFullscreen: () => void;
}

/** The strip under the picture: the page's key hints, then pause, mute and fullscreen. */
export class ControlBar {
  readonly root: HTMLElement;
  readonly #pause: HTMLButtonElement;
  readonly #mute: HTMLButtonElement;
  readonly #fullscreen: HTMLButtonElement;

  constructor(actions: BarActions) {
    this.#pause = makeButton("", actions.togglePause);
    this.#mute = makeButton("", actions.toggleMute);
    this.#fullscreen = makeButton("", actions.toggleFullscreen);
    this.#fullscreen.hidden = !document.fullscreenEnabled;
    const hints = make("slot", { name: "hints" });
    this.root = make("div", { class: "bar" }, hints, this.#pause, this.#mute, this.#fullscreen);
    // A click here leaves the focus on the game, which would otherwise pause.
    this.root.addEventListener("mousedown", (event) => {
      event.preventDefault();
    });
    this.showRunning(false);
    this.showMuted(false);
    this.showFullscreen(false);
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
