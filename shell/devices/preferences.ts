// What the user has chosen in Settings. Every console on a site shares it, in every tab.
import { BUTTON_NAMES, type ButtonName, type Player } from "./input/buttons";
import { areSound, DEFAULT_KEYS, type KeyBindings } from "./input/key-bindings";
import {
  areSoundSecondKeys,
  DEFAULT_SECOND_KEYS,
  secondKeysBeside,
  type SecondKeys,
} from "./input/second-keys";
import { readStored, storageKey, writeStored } from "../base/local-storage";

export interface Preferences {
  /** From 0 to 100. */
  volume: number;
  muted: boolean;
  keys: KeyBindings;
  /** As they were chosen. `keysOf` gives those that are in force. */
  secondKeys: SecondKeys;
  /** The index of the gamepad that began the last game for two, or -1 if none did. */
  leadingGamepad: number;
  /** What is printed on a key, where that was seen to differ from a US keyboard. */
  keyCaps: Record<string, string>;
  pad: boolean;
  padOnRight: boolean;
  reducedFlashing: boolean;
  ghostMarks: boolean;
}
type Name = keyof Preferences;

const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

const isBoolean = (value: unknown) => typeof value === "boolean";
const isOff = { accepts: isBoolean, usual: () => false };

/** A stored value that is not accepted counts as no choice. */
const RULES: { [N in Name]: { accepts(value: unknown): boolean; usual(): Preferences[N] } } = {
  volume: {
    accepts: (value) => typeof value === "number" && value >= 0 && value <= 100,
    usual: () => 100,
  },
  muted: isOff,
  keys: { accepts: areSound, usual: () => DEFAULT_KEYS },
  secondKeys: { accepts: areSoundSecondKeys, usual: () => DEFAULT_SECOND_KEYS },
  leadingGamepad: { accepts: Number.isInteger, usual: () => -1 },
  keyCaps: {
    accepts: (caps) =>
      caps instanceof Object && Object.values(caps).every((cap) => typeof cap === "string"),
    usual: () => ({}),
  },
  pad: isOff,
  padOnRight: isOff,
  reducedFlashing: { accepts: isBoolean, usual: () => matchMedia(REDUCED_MOTION).matches },
  ghostMarks: isOff,
};

const known = new Map<Name, unknown>();
/** Choices that storage refused. They last as long as the page. */
const unstored = new Map<Name, unknown>();
const changes = new EventTarget();

// Each has a key of its own, so that neither another tab nor an older release undoes the rest.
const keyOf = (name: string) => storageKey("settings", name);

export function preference<N extends Name>(name: N): Preferences[N] {
  if (!known.has(name)) {
    const value = unstored.get(name) ?? readStored(keyOf(name));
    known.set(name, RULES[name].accepts(value) ? value : RULES[name].usual());
  }
  return known.get(name) as Preferences[N];
}

/** The key that a player is told to use for each button. */
export function keysOf(player: Player): Record<ButtonName, string> {
  const keys = preference("keys");
  if (player === 1) return secondKeysBeside(keys, preference("secondKeys"));
  return Object.fromEntries(BUTTON_NAMES.map((name) => [name, keys[name][0]])) as SecondKeys;
}

export function prefer<N extends Name>(name: N, value: Preferences[N]): void {
  if (writeStored(keyOf(name), value)) unstored.delete(name);
  else unstored.set(name, value);
  known.clear();
  changes.dispatchEvent(new Event("change"));
}

export function areAllStored(): boolean {
  return unstored.size === 0;
}

/** Calls `follow` now, and whenever a preference may have changed, until `signal`. */
export function watchPreferences(signal: AbortSignal, follow: () => void): void {
  const reread = () => {
    known.clear();
    follow();
  };
  const onStorage = ({ key }: StorageEvent) => {
    if (key === null || key.startsWith(keyOf(""))) reread();
  };
  changes.addEventListener("change", follow, { signal });
  addEventListener("storage", onStorage, { signal });
  matchMedia(REDUCED_MOTION).addEventListener("change", reread, { signal });
  reread();
}
