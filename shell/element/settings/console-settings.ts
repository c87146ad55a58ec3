import type { Run } from "../../runtime/run";
import type { SoundRules } from "../sound-rules";
import type { View } from "../view";
import { BUTTON_NAMES, type Player } from "../../devices/input/buttons";
import { capOf, learnCapsFromLayout, wordOf } from "../../devices/input/key-caps";
import { SettingsDialog } from "./dialog";
import { keysOf, prefer, preference, watchPreferences } from "../../devices/preferences";

/** Keeps one console true to the preferences, and lets its user change them. */
export class ConsoleSettings {
  readonly #view: View;
  readonly #run: Run;
  readonly #sound: SoundRules;
  #dialog: SettingsDialog | undefined;
  /** On a page of several consoles, only those that get played grow a pad. */
  #hasBeenUsed = false;

  constructor(view: View, run: Run, sound: SoundRules) {
    this.#view = view;
    this.#run = run;
    this.#sound = sound;
    run.events.on("arrive", this.#nameKeys.bind(this));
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
    const muted = !this.#sound.isMuted;
    this.#view.host.removeAttribute("muted");
    if (muted !== preference("muted")) prefer("muted", muted);
  }

  showDialog(): void {
    this.#run.interrupt();
    this.#dialog ??= this.#makeDialog();
    this.#dialog.open();
  }

  /** Call when a preference or the `muted` attribute has changed. */
  apply(): void {
    const { bar, pad } = this.#view;
    bar.showMuted(this.#sound.isMuted);
    pad.show(preference("pad") && this.#hasBeenUsed, preference("padOnRight"));
    this.#sound.update();
    this.#dialog?.show();
    this.#labelHints();
    this.#nameKeys();
  }

  #makeDialog(): SettingsDialog {
    const dialog = new SettingsDialog({
      isMuted: () => this.#sound.isMuted,
      toggleMute: this.toggleMute.bind(this),
      sample: () => {
        this.#sound.speaker.playSample();
      },
    });
    this.#view.addDialog(dialog);
    return dialog;
  }

  #nameKeys(): void {
    const namesOf = (player: Player) => BUTTON_NAMES.map((name) => wordOf(keysOf(player)[name]));
    this.#run.machine?.setKeyNames(namesOf(0), namesOf(1));
  }

  /**
   * The page's hints name a key as `<kbd data-key="up">`, or "up2" for the button's second. The
   * second player's is `<kbd data-player2-key="up">`.
   */
  #labelHints(): void {
    const label = (attribute: string, key: string) => {
      for (const hint of this.#view.host.querySelectorAll(`kbd[${attribute}]`))
        hint.textContent = capOf(key);
    };
    for (const name of BUTTON_NAMES) {
      const [key, otherKey] = preference("keys")[name];
      label(`data-key="${name}"`, key);
      label(`data-key="${name}2"`, otherKey);
      label(`data-player2-key="${name}"`, keysOf(1)[name]);
    }
  }
}
