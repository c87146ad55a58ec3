import type { Player } from "../element/player";
import type { View } from "../element/view";
import { BUTTON_NAMES } from "../input/buttons";
import { capOf, learnCapsFromLayout } from "../input/key-caps";
import { SettingsDialog } from "./dialog";
import { prefer, preference, watchPreferences } from "./preferences";

/** Keeps one console true to the preferences, and lets its user change them. */
export class ConsoleSettings {
  readonly #view: View;
  readonly #player: Player;
  #dialog: SettingsDialog | undefined;
  /** On a page of several consoles, only those that get played grow a pad. */
  #hasBeenUsed = false;

  constructor(view: View, player: Player) {
    this.#view = view;
    this.#player = player;
  }

  get isMuted(): boolean {
    return this.#view.host.hasAttribute("muted") || preference("muted");
  }

  /** Follows the preferences until `signal`. */
  connect(signal: AbortSignal): void {
    const onFocus = () => {
      this.#hasBeenUsed = true;
      this.apply();
      void learnCapsFromLayout();
    };
    this.#view.screen.root.addEventListener("focusin", onFocus, { signal, once: true });
    watchPreferences(signal, this.apply.bind(this));
  }

  /** The page's `muted` is never stored, but the user can lift it. */
  toggleMute(): void {
    const muted = !this.isMuted;
    this.#view.host.removeAttribute("muted");
    if (muted !== preference("muted")) prefer("muted", muted);
  }

  showDialog(): void {
    this.#player.interrupt();
    this.#dialog ??= this.#makeDialog();
    this.#dialog.open();
  }

  /** Call when a preference or the `muted` attribute has changed. */
  apply(): void {
    const { bar, pad } = this.#view;
    bar.showMuted(this.isMuted);
    pad.show(preference("pad") && this.#hasBeenUsed, preference("padOnRight"));
    this.#player.sound.update();
    this.#dialog?.show();
    this.#labelHints();
  }

  #makeDialog(): SettingsDialog {
    const dialog = new SettingsDialog({
      isMuted: () => this.isMuted,
      toggleMute: this.toggleMute.bind(this),
      sample: () => this.#player.session?.speaker.playSample(),
    });
    this.#view.addDialog(dialog);
    return dialog;
  }

  /** The page's hints name a key as `<kbd data-key="up">`, or "up2" for the button's second. */
  #labelHints(): void {
    for (const name of BUTTON_NAMES) {
      preference("keys")[name].forEach((key, slot) => {
        const selector = `kbd[data-key="${name}${slot ? 2 : ""}"]`;
        for (const hint of this.#view.host.querySelectorAll(selector))
          hint.textContent = capOf(key);
      });
    }
  }
}
