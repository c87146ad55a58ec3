import { preference } from "../preferences";
import { Button, DIRECTIONS } from "./buttons";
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
  readonly #held = new Set<string>();
  readonly #type: (codes: number[]) => void;
  /** Pressed since the last frame, so that a tap shorter than a frame still counts. */
  #pressed = 0;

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
  takeButtons(): number {
    let buttons = this.#pressed;
    for (const position of this.#held) buttons |= buttonAt(position);
    this.#pressed = 0;
    return buttons;
  }

  #press(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.isComposing || isShortcut(event)) return;
    const button = buttonAt(positionOf(event));
    this.#held.add(positionOf(event));
    this.#pressed |= button;
    learnCapFrom(event);
    const codes = codesOfKey(event.key);
    // A dead key must go on to make its accent, but Page Down as a button must not scroll.
    if (codes || (button && event.key !== "Dead")) event.preventDefault();
    if (codes && !this.isPad) this.#type(codes);
  }
}
