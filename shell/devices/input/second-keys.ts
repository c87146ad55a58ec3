// The keyboard, shared between two players. The first keeps each button's first key, and the second
// has one key for each button.
import { BUTTON_NAMES, type ButtonName } from "./buttons";
import { isReserved, rebind, type KeyBindings } from "./key-bindings";

export type SecondKeys = Record<ButtonName, string>;

/** core/console/key_names.cpp has their names, for a host that gives none. */
export const DEFAULT_SECOND_KEYS: SecondKeys = {
  up: "KeyW",
  left: "KeyA",
  down: "KeyS",
  right: "KeyD",
  a: "KeyF",
  b: "KeyG",
  start: "KeyE",
};

/** Other places to steer from, in the order of the buttons. */
const CROSSES = [
  ["KeyW", "KeyA", "KeyS", "KeyD"],
  ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"],
  ["KeyI", "KeyJ", "KeyK", "KeyL"],
];
/** As many as both players have buttons, so one is always free. */
const SPARE_KEYS = "Q R T Y U O P H Z C V B N M".split(" ").map((letter) => `Key${letter}`);

export function areSoundSecondKeys(keys: unknown): keys is SecondKeys {
  const used = BUTTON_NAMES.map((name) => (keys as Record<string, unknown> | null)?.[name]);
  return (
    used.every((key) => typeof key === "string" && !isReserved(key)) &&
    new Set(used).size === used.length
  );
}

/** The keys `chosen`, with others in place of any that the first player has taken. */
export function secondKeysBeside(first: KeyBindings, chosen: SecondKeys): SecondKeys {
  const taken = new Set(BUTTON_NAMES.map((name) => first[name][0]));
  const isFree = (key: string) => !taken.has(key);
  // The four directions move together, so that they stay under one hand.
  const crosses = [[chosen.up, chosen.left, chosen.down, chosen.right], ...CROSSES];
  const cross = crosses.find((keys) => keys.every(isFree)) ?? [];
  const entries = BUTTON_NAMES.map((name, index) => {
    const key = [cross[index] ?? chosen[name], ...SPARE_KEYS].find(isFree) ?? "";
    taken.add(key);
    return [name, key];
  });
  return Object.fromEntries(entries) as SecondKeys;
}

/** Gives `key` to the second player. A button that cannot spare it gets the old key in exchange. */
export function rebindSecond(
  first: KeyBindings,
  second: SecondKeys,
  button: ButtonName,
  key: string,
): [KeyBindings, SecondKeys] {
  const displaced = second[button];
  const ownLoser = BUTTON_NAMES.find((name) => second[name] === key) ?? button;
  const otherLoser = BUTTON_NAMES.find((name) => first[name][0] === key);
  return [
    (otherLoser && rebind(first, otherLoser, 0, displaced)) ?? first,
    { ...second, [ownLoser]: displaced, [button]: key },
  ];
}
