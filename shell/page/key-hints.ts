import { find } from "./find";

/** The Keyboard Map API, which only Chromium has. */
interface KeyboardMap {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

/** The steering keys go by position, so on AZERTY the hint should read ZQSD. */
export async function labelLetterKeys(): Promise<void> {
  const keys = find("#letter-keys", HTMLElement).children;
  const layout = await (navigator as KeyboardMap).keyboard?.getLayoutMap().catch(() => undefined);
  for (const key of keys) {
    const letter = layout?.get(`Key${key.textContent}`);
    if (letter) key.textContent = letter.toUpperCase();
  }
}
