import type { FrameInput } from "../machine/machine";
import { Button } from "./buttons";
import { typeComposedText } from "./composed-text";
import { Gamepads, MENU_BUTTON, REWIND_BUTTON } from "./gamepads";
import { Keyboard } from "./keyboard";
import { watchTouches } from "./touch";

/** Gathers keys, touches and gamepads into the input of each frame. */
export class Controls {
  /** While a line is being typed, a tap is for the phone's keyboard and not Start. */
  typingLine = false;

  readonly #keyboard: Keyboard;
  readonly #gamepads = new Gamepads();
  #keys: number[] = [];
  #swipes: number[] = [];
  #padHeld = 0;
  #padPressed = 0;

  constructor(screen: HTMLElement, textField: HTMLTextAreaElement) {
    const type = (codes: number[]) => {
      this.type(codes);
    };
    this.#keyboard = new Keyboard(screen, type);
    typeComposedText(textField, type);
    watchTouches(screen, {
      swipe: (direction) => this.#swipes.push(direction),
      tap: () => {
        if (!this.typingLine) this.#padPressed |= Button.start;
      },
    });
  }

  type(codes: number[]): void {
    this.#keys = this.#keys.concat(codes);
  }

  /**
   * Call at every refresh, also one that runs no frame. Returns the buttons newly pressed.
   * Gamepads belong to the whole page, so only a focused console listens to them.
   */
  pollGamepads(focused: boolean): number {
    const { held, pressed } = focused ? this.#gamepads.poll() : { held: 0, pressed: 0 };
    this.#padHeld = held;
    this.#padPressed |= pressed;
    return pressed;
  }

  get padRewinds(): boolean {
    return (this.#padHeld & REWIND_BUTTON) !== 0;
  }

  takeFrame(): FrameInput {
    const input = {
      keyButtons: this.#keyboard.takeButtons(),
      padButtons: (this.#padHeld | this.#padPressed) & ~(MENU_BUTTON | REWIND_BUTTON),
      swipeButtons: this.#swipes.shift() ?? 0,
      keys: Uint8Array.from(this.#keys),
    };
    this.#keys = [];
    this.#padPressed = 0;
    return input;
  }

  /** Drops what was pressed while the game was not listening. */
  discard(): void {
    this.#swipes = [];
    this.#padHeld = 0;
    this.#gamepads.spendHeldButtons();
    this.takeFrame();
  }
}
