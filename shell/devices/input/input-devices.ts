import type { FrameInput } from "../../machine/reports";
import { preference } from "../preferences";
import { Button } from "./buttons";
import { typeComposedText } from "./composed-text";
import { Gamepads } from "./gamepads";
import { Keyboard } from "./keyboard";
import { MENU_BUTTON, REWIND_BUTTON } from "./pad-layout";
import { PicturePointer } from "./pointer";
import { ScriptButtons } from "./script-buttons";
import { watchTouches } from "./touch";
import type { TouchPad } from "./touch-pad";

const STEADY = 1;
const MARKS = 2;

/** Gathers keys, touches and gamepads into the input of each frame. */
export class InputDevices {
  /** It is not while a line is being typed, nor in a program that reads the pointer. */
  tapIsStart = true;

  readonly keyboard: Keyboard;
  readonly script = new ScriptButtons();
  readonly #touchPad: TouchPad;
  readonly #pointer: PicturePointer;
  readonly #gamepads = new Gamepads();
  #keys: number[] = [];
  #swipes: number[] = [];
  #padHeld = 0;
  #padPressed = 0;

  constructor(
    screen: HTMLElement,
    textField: HTMLTextAreaElement,
    picture: Element,
    touchPad: TouchPad,
  ) {
    const type = (codes: number[]) => {
      this.type(codes);
    };
    this.keyboard = new Keyboard(screen, type);
    this.#touchPad = touchPad;
    this.#pointer = new PicturePointer(screen, picture);
    typeComposedText(textField, type);
    watchTouches(screen, {
      swipe: (direction) => {
        // Over a console that is not being played, it is the start of a scroll.
        if (screen.matches(":focus-within")) this.#swipes.push(direction);
      },
      tap: () => {
        if (this.tapIsStart) this.#padPressed |= Button.start;
      },
    });
  }

  type(codes: number[]): void {
    this.#keys = this.#keys.concat(codes);
  }

  /**
   * Call at every refresh, also one that runs no frame. Returns the buttons newly pressed
   * on a gamepad or the on-screen pad.
   * Gamepads belong to the whole page, so only a focused console listens to them.
   */
  pollPads(focused: boolean): number {
    const { held, pressed } = focused ? this.#gamepads.poll() : { held: 0, pressed: 0 };
    const touched = this.#touchPad.takePresses();
    this.#padHeld = held | this.#touchPad.held;
    this.#padPressed |= pressed | touched;
    return pressed | touched;
  }

  get padRewinds(): boolean {
    return (this.#padHeld & REWIND_BUTTON) !== 0;
  }

  takeFrame(): FrameInput {
    const { keyboard, script } = this;
    const [keyed, padded] = [keyboard.takeButtons(), this.#padHeld | this.#padPressed];
    const input = {
      keyButtons: keyboard.isPad ? 0 : keyed,
      padButtons:
        (padded & ~(MENU_BUTTON | REWIND_BUTTON)) | (keyboard.isPad ? keyed : 0) | script.take(),
      swipeButtons: this.#swipes.shift() ?? 0,
      pointer: this.#pointer.take(),
      keys: Uint8Array.from(this.#keys),
      preferences:
        (preference("reducedFlashing") ? STEADY : 0) | (preference("ghostMarks") ? MARKS : 0),
    };
    this.#keys = [];
    this.#padPressed = 0;
    return input;
  }

  /** Drops what a person pressed while the game was not listening. */
  discard(): void {
    this.#keys = [];
    this.#swipes = [];
    this.#padHeld = this.#padPressed = 0;
    this.#touchPad.release();
    this.#pointer.discard();
    this.#gamepads.spendHeldButtons();
    this.keyboard.takeButtons();
  }
}
