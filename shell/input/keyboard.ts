import { Button } from "./buttons";
import { codesOfKey } from "./key-codes";

/** By `KeyboardEvent.code`, which is the key's position, so WASD is ZQSD on an AZERTY keyboard. */
const BUTTONS_BY_POSITION = new Map([
  ["ArrowUp", Button.up],
  ["ArrowLeft", Button.left],
  ["ArrowDown", Button.down],
  ["ArrowRight", Button.right],
  ["KeyW", Button.up],
  ["KeyA", Button.left],
  ["KeyS", Button.down],
  ["KeyD", Button.right],
  ["Space", Button.a],
  ["KeyX", Button.b],
  ["Enter", Button.start],
  ["NumpadEnter", Button.start],
]);

/** The pad button at a key's position, or 0. */
export function buttonAt(position: string): number {
  return BUTTONS_BY_POSITION.get(position) ?? 0;
}

/** Shortcuts stay the browser's. Windows reports AltGr as Ctrl and Alt, and that is typing. */
export function isShortcut(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
}

/** The keys pressed on one element, as held buttons and as typed codes. */
export class Keyboard {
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
      this.#held.delete(event.code);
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
    this.#held.add(event.code);
    this.#pressed |= buttonAt(event.code);
    const codes = codesOfKey(event.key);
    if (codes === undefined) return;
    event.preventDefault();
    this.#type(codes);
  }
}
