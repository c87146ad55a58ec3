import type { FrameInput } from "../../machine/reports";
import { prefer, preference } from "../preferences";
import { Button, PLAYERS, type ButtonPair, type Player } from "./buttons";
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

const HOST_BUTTONS = MENU_BUTTON | REWIND_BUTTON;
/** In place of a gamepad's index. */
const NO_GAMEPAD = -1;

/** Gathers keys, touches and gamepads into the input of each frame, for one player or for two. */
export class InputDevices {
  /** It is not while a line is being typed, nor in a program that reads the pointer. */
  tapIsStart = true;

  readonly keyboard: Keyboard;
  readonly scripts = [new ScriptButtons(), new ScriptButtons()] as const;
  readonly gamepads = new Gamepads();
  readonly #touchPad: TouchPad;
  readonly #pointer: PicturePointer;
  #keys: number[] = [];
  #swipes: [number[], number[]] = [[], []];
  #padHeld: ButtonPair = [0, 0];
  #padPressed: ButtonPair = [0, 0];
  #isShared = false;
  /** The gamepad that a lone player used last. Undefined until something has been used. */
  #lastGamepad: number | undefined;
  /** What only the second player held as their game ended. It is no press by the first. */
  #leftOver = 0;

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
    const playerAt = (x: number): Player => {
      const { left, width } = picture.getBoundingClientRect();
      return this.#isShared && x > left + width / 2 ? 1 : 0;
    };
    watchTouches(screen, {
      swipe: (direction, startX) => {
        // Over a console that is not being played, it is the start of a scroll.
        if (screen.matches(":focus-within")) this.#swipes[playerAt(startX)].push(direction);
      },
      tap: (startX) => {
        if (this.tapIsStart) this.#padPressed[playerAt(startX)] |= Button.start;
      },
    });
    for (const target of [screen, touchPad.root]) {
      for (const kind of ["keydown", "pointerdown"]) {
        target.addEventListener(kind, this.#noteUse.bind(this, NO_GAMEPAD));
      }
    }
  }

  type(codes: number[]): void {
    this.#keys = this.#keys.concat(codes);
  }

  /** Shares the devices out between two players, or gives them all to one. */
  setShared(isShared: boolean): void {
    if (isShared === this.#isShared) return;
    this.keyboard.isShared = this.#isShared = isShared;
    this.#touchPad.setShared(isShared);
    this.#swipes[1] = [];
    this.#padHeld[1] = this.#padPressed[1] = 0;
    if (!isShared) return;
    // Whoever began the game is its first player. That is stored, so that it holds after Continue.
    const leader = this.#lastGamepad ?? preference("leadingGamepad");
    if (leader !== preference("leadingGamepad")) prefer("leadingGamepad", leader);
    this.gamepads.deal(leader);
  }

  /**
   * Call at every refresh, also one that runs no frame. Returns the buttons newly pressed
   * on a gamepad or the on-screen pad, by either player.
   * Gamepads belong to the whole page, so only a focused console listens to them.
   */
  pollPads(focused: boolean): number {
    const gamepads = focused ? this.gamepads.poll() : [];
    const touched = PLAYERS.map((player) => {
      const pad = this.#touchPad.players[player];
      return { index: NO_GAMEPAD, player, held: pad.held, pressed: pad.takePresses() };
    });
    let allPressed = 0;
    this.#padHeld = [0, 0];
    for (const { index, player, held, pressed } of [...gamepads, ...touched]) {
      const controller = this.#isShared ? player : 0;
      this.#padHeld[controller] |= held;
      this.#padPressed[controller] |= pressed;
      allPressed |= pressed;
      if (pressed) this.#noteUse(index);
    }
    return allPressed;
  }

  get padRewinds(): boolean {
    return this.#padHeld.some((held) => held & REWIND_BUTTON);
  }

  takeFrame(): FrameInput {
    const { keyboard, scripts } = this;
    const [keyed, secondKeyed] = keyboard.takeButtons();
    const [padded, secondPadded] = [this.#takePad(0), this.#takePad(1)];
    const second = secondKeyed | secondPadded;
    const first = keyed | padded;
    this.#leftOver = this.#isShared ? second & ~first : this.#leftOver & first;
    const input = {
      keyButtons: keyboard.isPad ? 0 : keyed & ~this.#leftOver,
      padButtons: ((keyboard.isPad ? first : padded) & ~this.#leftOver) | scripts[0].take(),
      swipeButtons: this.#swipes[0].shift() ?? 0,
      second: { buttons: second | scripts[1].take(), swipe: this.#swipes[1].shift() ?? 0 },
      pointer: this.#pointer.take(),
      keys: Uint8Array.from(this.#keys),
      preferences:
        (preference("reducedFlashing") ? STEADY : 0) | (preference("ghostMarks") ? MARKS : 0),
    };
    this.#keys = [];
    return input;
  }

  /** Drops what a person pressed while the game was not listening. */
  discard(): void {
    this.#keys = [];
    this.#swipes = [[], []];
    this.#padHeld = [0, 0];
    this.#padPressed = [0, 0];
    this.#leftOver = 0;
    this.#touchPad.release();
    this.#pointer.discard();
    this.gamepads.spendHeldButtons();
    this.keyboard.takeButtons();
  }

  #takePad(player: Player): number {
    const buttons = this.#padHeld[player] | this.#padPressed[player];
    this.#padPressed[player] = 0;
    return buttons & ~HOST_BUTTONS;
  }

  #noteUse(gamepad: number): void {
    if (!this.#isShared) this.#lastGamepad = gamepad;
  }
}
