import { isShortcut } from "./keyboard";

/** It types nothing, so it works in every program. */
const REWIND_KEY = "F7";
/** A finger that only brushes the button must not cost the run its high score. */
const BUTTON_DELAY_FRAMES = 10;

/** The keys and the on-screen button that rewind for as long as they are held. */
export class RewindControl {
  /** Backspace is nearer to hand, in a program that is known to have no use for it. */
  takesBackspace = false;
  #heldKey: string | undefined;
  /** For how many frames the button has been down. */
  #buttonFrames: number | undefined;

  constructor(
    host: HTMLElement,
    button: HTMLButtonElement,
    isTyping: () => boolean,
    onTap: () => void,
  ) {
    const isOurs = ({ key }: KeyboardEvent) =>
      key === REWIND_KEY || (key === "Backspace" && this.takesBackspace);
    const worksButton = (event: KeyboardEvent) =>
      event.composedPath().includes(button) && (event.key === " " || event.key === "Enter");
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== this.#heldKey && !isOurs(event) && !worksButton(event)) return;
      const down = event.type === "keydown";
      if (down && (isTyping() || isShortcut(event))) return;
      event.preventDefault();
      this.#heldKey = down ? event.key : undefined;
    };
    host.addEventListener("keydown", onKey, { capture: true });
    host.addEventListener("keyup", onKey, { capture: true });
    // A key that is let go elsewhere is never reported here.
    host.addEventListener("focusout", () => {
      queueMicrotask(() => {
        if (!document.hasFocus() || !host.matches(":focus-within")) this.#heldKey = undefined;
      });
    });

    button.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      button.setPointerCapture(event.pointerId);
      this.#buttonFrames = 0;
    });
    const release = () => {
      if ((this.#buttonFrames ?? Infinity) <= BUTTON_DELAY_FRAMES) onTap();
      this.#buttonFrames = undefined;
    };
    for (const type of ["pointerup", "pointercancel", "lostpointercapture"]) {
      button.addEventListener(type, release);
    }
    // On a phone, a long press would call up a menu.
    button.addEventListener("contextmenu", (event) => {
      event.preventDefault();
    });
  }

  /** Call at every refresh, with the number of frames that are due. */
  isHeld(frames: number): boolean {
    if (this.#buttonFrames !== undefined) this.#buttonFrames += frames;
    return this.#heldKey !== undefined || (this.#buttonFrames ?? 0) > BUTTON_DELAY_FRAMES;
  }
}
