import { chosenGain, Speaker } from "../devices/audio/speaker";
import { preference } from "../devices/preferences";
import type { Run } from "../runtime/run";
import type { View } from "./view";

const NO_SOUND = "There is no sound: it needs an https page, and the file nova-audio-worklet.js.";

/** Decides when a console is heard. One that cannot be has no AudioContext, as each takes a thread. */
export class SoundRules {
  readonly speaker = new Speaker();
  #unlocked = false;

  constructor(
    private readonly view: View,
    private readonly run: Run,
  ) {}

  get isMuted(): boolean {
    return this.view.host.hasAttribute("muted") || preference("muted");
  }

  get gain(): number {
    return this.isMuted ? 0 : chosenGain();
  }

  /** Whether frames are being played: the game's own, or those of "Watch the escape". */
  get isMoving(): boolean {
    const { view, run } = this;
    return !view.dialog && (!run.paused || run.status?.inquest === "watching");
  }

  /** Call from a key or a click: browsers allow sound only after one. */
  unlock(): void {
    this.#unlocked = true;
    this.update();
  }

  /** Call when anything changes that decides whether there is sound. */
  update(): void {
    const { view, speaker } = this;
    const wanted = this.isMoving && view.isOnScreen && !document.hidden && !this.isMuted;
    this.#unlocked ||= "userActivation" in navigator && navigator.userActivation.hasBeenActive;
    // With the focus, a key is about to come, and its first note should not be lost.
    if (wanted && (this.#unlocked || view.focused)) {
      void speaker.open(view.report.showNoticeOnce.bind(view.report, NO_SOUND));
    }
    speaker.setWanted(wanted);
    if (this.#unlocked) speaker.unlock();
  }
}
