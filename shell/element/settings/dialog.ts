import { make, makeButton } from "../../base/dom";
import { Dialog } from "../dialog";
import { Button } from "../../devices/input/buttons";
import { DEFAULT_KEYS } from "../../devices/input/key-bindings";
import { learnCapsFromLayout } from "../../devices/input/key-caps";
import { DEFAULT_SECOND_KEYS } from "../../devices/input/second-keys";
import { KeyEditor } from "./key-editor";
import { areAllStored, prefer, preference } from "../../devices/preferences";

const SWITCHES = {
  pad: ["On-screen pad", "Swipes work with or without it"],
  padOnRight: ["Steer with the right thumb", "Swaps the pad's sides"],
  reducedFlashing: ["Reduce flashing", "Steady colours in place of blinking"],
  ghostMarks: ["Mark the ghosts", "Tell them apart without colour"],
} as const;

const NOT_STORED = "This browser's storage is blocked or full, so these last only until you leave.";

/** Whether a console is heard depends on its element too. */
export interface SoundSwitch {
  isMuted(): boolean;
  toggleMute(): void;
  /** Plays a note at the present volume. */
  sample(): void;
}

function rowOf(control: HTMLElement, title: string, note = ""): HTMLElement {
  const words = make("span", {}, title, make("small", {}, note));
  return make("label", { class: "actions" }, words, control);
}

/** Shows the preferences, and changes them at once. */
export class SettingsDialog extends Dialog {
  readonly #volume = make("input", { type: "range", min: "0", max: "100", step: "10" });
  readonly #switches = new Map<HTMLInputElement, () => boolean>();
  readonly #keys = new KeyEditor(this.say.bind(this));

  constructor(sound: SoundSwitch) {
    super("Settings");
    this.#volume.addEventListener("input", () => {
      prefer("volume", this.#volume.valueAsNumber);
      sound.sample();
    });
    const switchFor = (name: keyof typeof SWITCHES) => {
      const [title, note] = SWITCHES[name];
      const isOn = () => preference(name);
      const toggle = () => {
        prefer(name, !isOn());
      };
      return rowOf(this.#makeSwitch(isOn, toggle), title, note);
    };
    const reset = makeButton("Reset the keys", () => {
      prefer("keys", DEFAULT_KEYS);
      prefer("secondKeys", DEFAULT_SECOND_KEYS);
      this.say("The keys are as they were at first.");
    });
    this.body.append(
      make(
        "div",
        {},
        make("h3", {}, "Sound"),
        rowOf(this.#volume, "Volume"),
        rowOf(this.#makeSwitch(sound.isMuted.bind(sound), sound.toggleMute.bind(sound)), "Mute"),
        make("h3", {}, "Picture"),
        switchFor("reducedFlashing"),
        switchFor("ghostMarks"),
        make("h3", {}, "Touch"),
        switchFor("pad"),
        switchFor("padOnRight"),
      ),
      make(
        "div",
        { class: "keys" },
        make("h3", {}, "Keys"),
        ...this.#keys.rows,
        make("small", {}, "Player 2's keys count only while two play at once."),
        make("div", { class: "actions" }, reset),
      ),
    );
  }

  override open(): void {
    void learnCapsFromLayout();
    this.say("These hold for every console on this site.");
    this.show();
    super.open();
  }

  override press(pressed: number): void {
    if (pressed & Button.b && this.#keys.isWaiting) this.#keys.cancel();
    else super.press(pressed);
  }

  /** Call when a preference has changed. */
  show(): void {
    this.#volume.valueAsNumber = preference("volume");
    for (const [input, isOn] of this.#switches) input.checked = isOn();
    this.#keys.show();
    if (!areAllStored()) this.say(NOT_STORED, "problem");
  }

  #makeSwitch(isOn: () => boolean, toggle: () => void): HTMLInputElement {
    const input = make("input", { type: "checkbox", role: "switch" });
    input.addEventListener("change", toggle);
    input.addEventListener("keydown", ({ key }) => {
      if (key === "Enter") input.click();
    });
    this.#switches.set(input, isOn);
    return input;
  }
}
