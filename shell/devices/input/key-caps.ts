// Keys are bound by position, and named by what the user's layout prints there.
import { keysOf, prefer, preference } from "../preferences";

/** The Keyboard Map API, which only Chromium has, and not in every frame. */
interface KeyboardMap {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

const ARROWS: Record<string, string> = {
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowRight: "→",
};

export function capOf(key: string): string {
  const plainName = key.replace(/^(Key|Digit)/, "").replace(/(?<=[a-z])(?=[A-Z\d])/g, " ");
  return preference("keyCaps")[key] ?? ARROWS[key] ?? plainName;
}

/** The same for a program to print, which has no arrows. */
export function wordOf(key: string): string {
  return (key in ARROWS ? key.replace("Arrow", "") : capOf(key)).toUpperCase();
}

function boundKeys(): string[] {
  return [...Object.values(preference("keys")).flat(), ...Object.values(keysOf(1))].filter(Boolean);
}

function learn(key: string, character: string): void {
  const cap = character.toUpperCase().length === 1 ? character.toUpperCase() : character;
  const isPrinted = /^\S$/.test(character) && !key.startsWith("Numpad");
  if (isPrinted && cap !== capOf(key)) prefer("keyCaps", { ...preference("keyCaps"), [key]: cap });
}

/** In a browser that does not tell the layout, a press is the only evidence of it. */
export function learnCapFrom(event: KeyboardEvent): void {
  const isPlain = !event.shiftKey && !event.altKey && !event.getModifierState("AltGraph");
  if (isPlain && boundKeys().includes(event.code)) learn(event.code, event.key);
}

export async function learnCapsFromLayout(): Promise<void> {
  const layout = await (navigator as KeyboardMap).keyboard?.getLayoutMap().catch(() => undefined);
  for (const key of boundKeys()) learn(key, layout?.get(key) ?? "");
}
