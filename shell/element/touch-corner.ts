import { make, takeNoFocus } from "../base/dom";
import { iconButton } from "../base/icons";
import type { Screen } from "./screen";

/** Buttons over the picture's corner, for a finger: Pause where there is no bar, and the keyboard. */
export class TouchCorner {
  readonly root: HTMLElement;
  readonly #keyboard: HTMLButtonElement;

  constructor(screen: Screen, pause: () => void) {
    this.#keyboard = iconButton("keyboard", "Keyboard", screen.toggleKeyboard.bind(screen));
    this.#keyboard.hidden = true;
    const buttons = [this.#keyboard, iconButton("pause", "Pause", pause)];
    for (const button of buttons) button.tabIndex = -1;
    this.root = make("div", { class: "corner" }, ...buttons);
    takeNoFocus(this.root);
  }

  /** For a program that may be reading keys with GET, when a tap is Start. */
  offerKeyboard(offered: boolean): void {
    if (this.#keyboard.hidden === offered) this.#keyboard.hidden = !offered;
  }
}
