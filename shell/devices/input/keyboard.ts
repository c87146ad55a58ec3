import { keysOf, preference } from "../preferences";
import { Button, BUTTON_NAMES, DIRECTIONS, type ButtonPair } from "./buttons";
import { DEFAULT_KEYS, ownerOf, positionOf } from "./key-bindings";
import { learnCapFrom } from "./key-caps";
import { codesOfKey } from "./key-codes";

/** Unless it has a use of its own, each does what that arrow does. */
const NUMPAD_ARROWS: Partial<Record<string, string>> = {
  Numpad8: "ArrowUp",
  Numpad4: "ArrowLeft",
  Numpad2: "ArrowDown",
  Numpad6: "ArrowRight",
};

/** The pad button at a key's position, or 0. */
function buttonAt(position: string, keys = preference("keys")): number {
  const name = ownerOf(keys, position) ?? ownerOf(keys, NUMPAD_ARROWS[position] ?? "");
  return name ? Button[name] : 0;
}

/** The same for two players. The second has first call on a key that is the first one's spare. */
function sharedButtonsAt(position: string): ButtonPair {
  const second = keysOf(1);
  const secondsAt = (key?: string) => BUTTON_NAMES.find((name) => second[name] === key);
  const isOwned = secondsAt(position) ?? ownerOf(preference("keys"), position);
  const name = secondsAt(isOwned ? position : NUMPAD_ARROWS[position]);
  return name ? [0, Button[name]] : [buttonAt(position), 0];
}

/** The direction that a key has in a menu, or 0. The arrows, Enter and Space always work there. */
export function menuButtonOf(event: KeyboardEvent): number {
  if (isShortcut(event)) return 0;
  const position = positionOf(event);
  const isFixed = /^(Arrow|Numpad[2468]|Enter|Space)/.test(position);
  return buttonAt(position, isFixed ? DEFAULT_KEYS : undefined) & DIRECTIONS;
}

/** Shortcuts stay the browser's. Windows reports AltGr as Ctrl and Alt, and that is typing. */
export function isShortcut(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
}

/** The keys pressed on one element, as held buttons and as typed codes. */
export class Keyboard {
  /**
   * For a game that is known to take no text. The keys then type nothing and count as a gamepad's
   * buttons, so that neither a letter nor the layout can steer against the bindings.
   */
  isPad = false;
  /** Whether two players have some of the keys each. */
  isShared = false;
  readonly #held = new Set<string>();
  readonly #type: (codes: number[]) => void;
  /** Pressed since the last frame, so that a tap shorter than a frame still counts. */
  readonly #pressed = new Set<string>();

  constructor(target: HTMLElement, type: (codes: number[]) => void) {
    this.#type = type;
    target.addEventListener("keydown", (event) => {
      this.#press(event);
    });
    target.addEventListener("keyup", (event) => {
      // macOS reports no key as released while Command is down.
      if (event.key === "Meta") this.#held.clear();
      this.#held.delete(positionOf(event));
    });
    target.addEventListener("focusout", () => {
      this.#held.clear();
    });
  }

  /** The buttons for the next frame. */
  takeButtons(): ButtonPair {
    const buttons: ButtonPair = [0, 0];
    for (const position of [...this.#pressed, ...this.#held]) {
      const [first, second] = this.#buttonsAt(position);
      buttons[0] |= first;
      buttons[1] |= second;
    }
    this.#pressed.clear();
    return buttons;
  }

  #buttonsAt(position: string): ButtonPair {
    return this.isShared ? sharedButtonsAt(position) : [buttonAt(position), 0];
  }

  #press(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.isComposing || isShortcut(event)) return;
    const isButton = this.#buttonsAt(positionOf(event)).some(Boolean);
    this.#held.add(positionOf(event));
    this.#pressed.add(positionOf(event));
    learnCapFrom(event);
    const codes = codesOfKey(event.key);
    // A dead key must go on to make its accent, but Page Down as a button must not scroll.
    if (codes || (isButton && event.key !== "Dead")) event.preventDefault();
    if (codes && !this.isPad) this.#type(codes);
  }
}
