import { make } from "../../base/dom";
import { isShortcut } from "../../devices/input/keyboard";
import type { CursorKey, OverlayPort, TranscriptEntry } from "../../machine/overlay";

const CURSOR_KEYS = new Map<string, CursorKey>([
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
  ["PageUp", "pageUp"],
  ["PageDown", "pageDown"],
  ["Enter", "press"],
  [" ", "press"],
]);

/** A press shows its effect only in the frame after the one that takes it. */
const FRAMES_TO_SETTLE = 3;

/** The control under the cursor, and the sentences between it and the next. */
function describeCursor(entries: TranscriptEntry[]): string {
  const cursor = entries.findIndex(({ kind }) => kind === "cursor");
  const control = entries[cursor - 1];
  if (!control) return "";
  const words = [control.on ? `${control.label}, on` : control.label];
  for (const { kind, label } of entries.slice(cursor)) {
    if (kind === "control") break;
    if (kind === "text" && label !== control.label) words.push(label);
  }
  return words.join("\n");
}

/** The panels are one stop for Tab. There the keys move a cursor, and what it is on is read out. */
export class PanelKeys {
  readonly #voice = make("span", { class: "unseen", "aria-live": "polite" });
  readonly root = make(
    "div",
    {
      class: "debugger-keys",
      tabindex: "0",
      role: "group",
      "aria-label": "Debugger panels. The arrows and page keys move, and Enter presses",
      hidden: "",
    },
    this.#voice,
  );
  readonly #overlay: () => OverlayPort | undefined;
  #framesToWait = 0;

  constructor(overlay: () => OverlayPort | undefined) {
    this.#overlay = overlay;
    this.root.addEventListener("focus", this.#send.bind(this, "enter"));
    this.root.addEventListener("blur", this.#send.bind(this, "leave"));
    this.root.addEventListener("keydown", (event) => {
      const key = CURSOR_KEYS.get(event.key);
      if (!key || isShortcut(event)) return;
      event.preventDefault();
      this.#send(key);
    });
  }

  get focused(): boolean {
    return this.root.matches(":focus");
  }

  /** Call after each frame of the overlay. */
  follow(overlay: OverlayPort): void {
    if (this.#framesToWait === 0 || --this.#framesToWait > 0) return;
    this.#voice.textContent = describeCursor(overlay.transcript().entries);
  }

  #send(key: CursorKey): void {
    this.#overlay()?.moveCursor(key);
    this.#framesToWait = FRAMES_TO_SETTLE;
  }
}
