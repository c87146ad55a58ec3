// Which keys hold which buttons. A key is a `KeyboardEvent.code`, which is its position, so WASD is
// ZQSD on an AZERTY keyboard.
import { BUTTON_NAMES, type ButtonName } from "./buttons";

/** Each button has a first key, and a second that may be "" for none. */
export type KeyBindings = Record<ButtonName, readonly [string, string]>;
export type KeySlot = 0 | 1;

export const DEFAULT_KEYS: KeyBindings = {
  up: ["ArrowUp", "KeyW"],
  left: ["ArrowLeft", "KeyA"],
  down: ["ArrowDown", "KeyS"],
  right: ["ArrowRight", "KeyD"],
  a: ["Space", ""],
  b: ["KeyX", ""],
  start: ["Enter", ""],
};

/** The console's own keys, the browser's, and those that report no release. */
const RESERVED = /^(Escape|Tab|Backspace|F\d+|(Control|Alt|Meta|OS).*|CapsLock|Unidentified|)$/;

export function isReserved(key: string): boolean {
  return RESERVED.test(key);
}

/** The two Enter keys count as one. */
export function positionOf({ code }: KeyboardEvent): string {
  return code === "NumpadEnter" ? "Enter" : code;
}

export function ownerOf(keys: KeyBindings, key: string): ButtonName | undefined {
  return key === "" ? undefined : BUTTON_NAMES.find((name) => keys[name].includes(key));
}

/** Whether every button has a key, and no key has two uses. */
export function areSound(keys: unknown): keys is KeyBindings {
  const pairs = BUTTON_NAMES.map((name) => (keys as Record<string, unknown> | null)?.[name]);
  const isPair = (pair: unknown) => Array.isArray(pair) && pair.length === 2 && pair[0] !== "";
  const used = pairs.flat().filter((key) => key !== "");
  return (
    pairs.every(isPair) &&
    used.every((key) => typeof key === "string" && !isReserved(key)) &&
    new Set(used).size === used.length
  );
}

/**
 * Puts `key`, or "" for none, in a slot. A button that had it gets the slot's old key in exchange.
 * Undefined if that would leave a button with no key.
 */
export function rebind(
  keys: KeyBindings,
  button: ButtonName,
  slot: KeySlot,
  key: string,
): KeyBindings | undefined {
  const displaced = keys[button][slot];
  const entries = BUTTON_NAMES.map((name) => {
    const [first, second] = keys[name].map((old, index) => {
      if (name === button && index === slot) return key;
      return key !== "" && old === key ? displaced : old;
    });
    return [name, first === "" ? [second, ""] : [first, second]];
  });
  const changed: unknown = Object.fromEntries(entries);
  return areSound(changed) ? changed : undefined;
}
