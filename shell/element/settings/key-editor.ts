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
import { prefer, preference } from "../../devices/preferences";

interface Cell {
  button: ButtonName;
  slot: KeySlot;
  element: HTMLButtonElement;
}

/** The table of keys in Settings. Press a cell, and the next key goes there. */
export class KeyEditor {
  readonly rows: HTMLElement[];
  readonly #say: Dialog["say"];
  readonly #cells: Cell[] = [];
  #waiting: Cell | undefined;

  constructor(say: Dialog["say"]) {
    this.#say = say;
    this.rows = BUTTON_NAMES.map((button) =>
      make(
        "div",
        { class: "actions" },
        make("span", {}, titleOf(button)),
        this.#makeCell(button, 0),
        this.#makeCell(button, 1),
      ),
    );
  }

  get isWaiting(): boolean {
    return this.#waiting !== undefined;
  }

  show(): void {
    for (const cell of this.#cells) {
      const { button, slot, element } = cell;
      const cap = capOf(preference("keys")[button][slot]) || "None";
      const text = cell === this.#waiting ? "Press a key" : cap;
      element.textContent = text;
      element.ariaLabel = `${titleOf(button)}, ${slot ? "second" : "first"} key: ${text}`;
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

  #makeCell(button: ButtonName, slot: KeySlot): HTMLButtonElement {
    const element = makeButton("", () => {
      element.focus(); // Safari does not focus a button that is clicked.
      const title = titleOf(button);
      this.#waitAt(cell, `Press a key for ${title}. Backspace clears it, and Escape cancels.`);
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
    const clears = event.key === "Backspace";
    const key = clears ? "" : positionOf(event);
    if (!clears && isReserved(key)) {
      this.#say(`${event.key} has another use. Press a different key.`, "problem");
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
    const news = [...new Set([button, loser])].map(
      (name) => `${titleOf(name)} is now ${keys[name].filter(Boolean).map(capOf).join(" or ")}.`,
    );
    this.#waitAt(undefined, news.join(" "));
  }
}
