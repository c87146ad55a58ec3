import type { Player } from "./player";
import type { View } from "./view";

const NO_SOUND = "There is no sound: it needs an https page, and the file nova-audio-worklet.js.";

/** Decides when a console is heard. One that cannot be has no AudioContext, as each takes a thread. */
export class Sound {
  #unlocked = false;

  constructor(
    private readonly view: View,
    private readonly player: Player,
  ) {}

  /** Call from a key or a click: browsers allow sound only after one. */
  unlock(): void {
    this.#unlocked = true;
    this.update();
  }

  /** Call when anything changes that decides whether there is sound. */
  update(): void {
    const { session, paused, settings, driver } = this.player;
    if (!session) return;
    const wanted = !paused && driver.onScreen && !document.hidden && !settings.isMuted;
    this.#unlocked ||= "userActivation" in navigator && navigator.userActivation.hasBeenActive;
    // With the focus, a key is about to come, and its first note should not be lost.
    if (wanted && (this.#unlocked || this.view.focused)) {
      void session.speaker.open(this.view.report.showNoticeOnce.bind(this.view.report, NO_SOUND));
    }
    session.speaker.setWanted(wanted);
    if (this.#unlocked) session.speaker.unlock();
  }
}
