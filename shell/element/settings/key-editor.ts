import { make, makeButton } from "../../base/dom";
import type { Dialog } from "../dialog";
import { BUTTON_NAMES, titleOf, type ButtonName } from "../../devices/input/buttons";
import {
  isReserved,
  ownerOf,
  positionOf,
  rebind,
  type KeySlot,
} from "../../devices/input/key-bindings";
import { capOf, learnCapFrom } from "../../devices/input/key-caps";
import { rebindSecond } from "../../devices/input/second-keys";
import { keysOf, prefer, preference } from "../../devices/preferences";

/** One of a button's two keys, or the second player's key for it. */
type Column = KeySlot | "player2";

const COLUMN_NAMES = { 0: "first key", 1: "second key", player2: "player 2's key" };

interface Cell {
  button: ButtonName;
  slot: Column;
  element: HTMLButtonElement;
}

function newsOf(button: ButtonName): string {
  const caps = preference("keys")[button].filter(Boolean).map(capOf);
  return `${titleOf(button)} is now ${caps.join(" or ")}.`;
}

/** The table of keys in Settings. Press a cell, and the next key goes there. */
export class KeyEditor {
  readonly rows: HTMLElement[];
  readonly #say: Dialog["say"];
  readonly #cells: Cell[] = [];
  #waiting: Cell | undefined;

  constructor(say: Dialog["say"]) {
    this.#say = say;
    const titles = ["Key", "or", "Player 2"].map((title) => make("small", {}, title));
    const rows = BUTTON_NAMES.map((button) =>
      make(
        "div",
        { class: "actions" },
        make("span", {}, titleOf(button)),
        this.#makeCell(button, 0),
        this.#makeCell(button, 1),
        this.#makeCell(button, "player2"),
      ),
    );
    this.rows = [make("div", { class: "titles", "aria-hidden": "true" }, ...titles), ...rows];
  }

  get isWaiting(): boolean {
    return this.#waiting !== undefined;
  }

  show(): void {
    for (const cell of this.#cells) {
      const { button, slot, element } = cell;
      const key = slot === "player2" ? keysOf(1)[button] : preference("keys")[button][slot];
      const cap = capOf(key) || "None";
      const text = cell === this.#waiting ? "Press a key" : cap;
      element.textContent = text;
      element.ariaLabel = `${titleOf(button)}, ${COLUMN_NAMES[slot]}: ${text}`;
      element.classList.toggle("waiting", cell === this.#waiting);
      element.classList.toggle("empty", text === "None");
    }
  }

  cancel(): void {
    if (this.#waiting) this.#waitAt(undefined, "Nothing was changed.");
  }

  #waitAt(cell: Cell | undefined, message: string): void {
    this.#waiting = cell;
    this.#say(message);
    this.show();
  }

  #makeCell(button: ButtonName, slot: Column): HTMLButtonElement {
    const element = makeButton("", () => {
      element.focus(); // Safari does not focus a button that is clicked.
      const title = titleOf(button);
      this.#waitAt(
        cell,
        slot === "player2"
          ? `Press a key for player 2's ${title}. Escape cancels.`
          : `Press a key for ${title}. Backspace clears it, and Escape cancels.`,
      );
    });
    const cell = { button, slot, element };
    this.#cells.push(cell);
    element.addEventListener("blur", this.cancel.bind(this));

    let takenKey: string | undefined;
    element.addEventListener("keydown", (event) => {
      if (event.key === "Tab" || (cell !== this.#waiting && event.code !== takenKey)) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      takenKey = event.code;
      if (event.key === "Escape") this.cancel();
      else this.#bind(cell, event);
    });
    // The release of Space would press the cell again.
    element.addEventListener("keyup", (event) => {
      if (event.code === takenKey) event.preventDefault();
      takenKey = undefined;
    });
    element.addEventListener("blur", () => (takenKey = undefined));
    return element;
  }

  #bind({ button, slot }: Cell, event: KeyboardEvent): void {
    const clears = event.key === "Backspace" && slot !== "player2";
    const key = clears ? "" : positionOf(event);
    if (!clears && isReserved(key)) {
      this.#say(`${event.key} has another use. Press a different key.`, "problem");
      return;
    }
    if (slot === "player2") {
      this.#bindSecond(button, event);
      return;
    }
    const before = preference("keys");
    const loser = ownerOf(before, key) ?? button;
    const keys = rebind(before, button, slot, key);
    if (!keys) {
      this.#say(`That would leave ${titleOf(loser)} with no key.`, "problem");
      return;
    }
    prefer("keys", keys);
    learnCapFrom(event);
    this.#waitAt(undefined, [...new Set([button, loser])].map(newsOf).join(" "));
  }

  #bindSecond(button: ButtonName, event: KeyboardEvent): void {
    const [first, second] = [keysOf(0), keysOf(1)];
    const [keys, secondKeys] = rebindSecond(preference("keys"), second, button, positionOf(event));
    prefer("keys", keys);
    prefer("secondKeys", secondKeys);
    learnCapFrom(event);
    const news = [
      ...BUTTON_NAMES.filter((name) => name === button || secondKeys[name] !== second[name]).map(
        (name) => `Player 2's ${titleOf(name)} is now ${capOf(secondKeys[name])}.`,
      ),
      ...BUTTON_NAMES.filter((name) => keys[name][0] !== first[name]).map(
        (name) => `Player 1's ${titleOf(name)} is now ${capOf(keys[name][0])}.`,
      ),
    ];
    this.#waitAt(undefined, news.join(" "));
  }
}
