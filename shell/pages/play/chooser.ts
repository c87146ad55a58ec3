import { Button } from "../../devices/input/buttons";
import { Gamepads } from "../../devices/input/gamepads";
import { menuButtonOf } from "../../devices/input/keyboard";
import { RefreshLoop } from "../../devices/picture/refresh-loop";
import { find } from "../find";
import type { MyPrograms } from "./my-programs";

/** The view that lists every program. It works by arrows and gamepad too, since Quit leads here. */
export class Chooser {
  readonly #root = find("#chooser", HTMLElement);
  readonly #complaint = find("#not-found", HTMLElement);
  readonly #gamepads = new Gamepads();
  readonly #loop = new RefreshLoop(() => {
    const pressed = this.#gamepads.poll().reduce((all, pad) => all | pad.pressed, 0);
    if (pressed & (Button.a | Button.start))
      this.#root.querySelector<HTMLElement>(":focus")?.click();
    else this.#move(pressed);
  });

  constructor(private readonly myPrograms: MyPrograms) {
    this.#root.addEventListener("keydown", (event) => {
      const plainArrow = event.key.startsWith("Arrow") && !event.altKey && !event.metaKey;
      if (!plainArrow || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      this.#move(menuButtonOf(event));
    });
  }

  show(complaint = ""): void {
    this.#root.hidden = false;
    this.myPrograms.setShown(true);
    this.#complaint.hidden = complaint === "";
    this.#complaint.textContent = complaint;
    this.#root.querySelector("a")?.focus({ preventScroll: true });
    this.#gamepads.poll(); // The press that chose Quit is not a choice here.
    this.#loop.setRunning(true);
  }

  hide(): void {
    this.#root.hidden = true;
    this.myPrograms.setShown(false);
    this.#loop.setRunning(false);
  }

  #move(buttons: number): void {
    const forward = (buttons & (Button.right | Button.down)) !== 0;
    if (!forward && !(buttons & (Button.left | Button.up))) return;
    const links = [...this.#root.querySelectorAll("a")];
    const current = links.findIndex((link) => link === document.activeElement);
    links.at((current + (forward ? 1 : -1)) % links.length)?.focus();
  }
}
