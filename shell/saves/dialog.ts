import { make, makeButton } from "../dom";
import { showIcon } from "../element/icons";
import { Button } from "../input/buttons";
import { buttonAt } from "../input/keyboard";
import type { Thumbnail } from "../machine/states";
import { timeOf, type SavedGame } from "./saved-game";

export interface SlotRow {
  title: string;
  /** The keys that do the same as the buttons. */
  keys?: string;
  game: SavedGame | undefined;
  save?: () => void;
  load: (game: SavedGame) => void;
  export: (game: SavedGame) => void;
}

export interface DialogActions {
  importFile: (file: File) => void;
  exportSave: () => void;
  exportReplay: () => void;
  closed: () => void;
}

function pictureOf(thumbnail: Thumbnail | undefined): HTMLElement {
  if (!thumbnail) return make("div", { class: "thumbnail" });
  const image = new ImageData(Uint8ClampedArray.from(thumbnail.pixels), thumbnail.width);
  const canvas = make("canvas", { class: "thumbnail", "aria-hidden": "true" });
  [canvas.width, canvas.height] = [image.width, image.height];
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

function itemOf(row: SlotRow): HTMLElement {
  const { title, keys, game } = row;
  const button = (verb: string, action: () => void) => {
    const element = makeButton(verb, action);
    element.ariaLabel = `${verb}: ${title}`;
    return element;
  };
  const buttons = row.save ? [button("Save", row.save)] : [];
  if (game) {
    buttons.push(button("Load", row.load.bind(row, game)));
    buttons.push(button("Export", row.export.bind(row, game)));
  }
  const when = game
    ? make("time", { datetime: new Date(game.time).toISOString() }, timeOf(game))
    : make("span", {}, "Empty");
  const caption = make("p", {}, make("strong", {}, title), when);
  if (keys) caption.append(make("small", {}, keys));
  return make(
    "li",
    {},
    pictureOf(game?.thumbnail),
    caption,
    make("div", { class: "actions" }, ...buttons),
  );
}

/** The slots, and the files. It is modal, because a console on a page may be too small to hold it. */
export class SavesDialog {
  readonly root = make("dialog", { class: "saves", "aria-label": "Saves" });
  readonly #slots = make("ul");
  readonly #message = make("p", { class: "message", role: "status" });

  constructor(actions: DialogActions) {
    const picker = make("input", { type: "file", "aria-label": "Save or replay file", hidden: "" });
    picker.addEventListener("change", () => {
      const file = picker.files?.[0];
      if (file) actions.importFile(file);
      picker.value = ""; // so that the same file can be opened again
    });
    const close = makeButton("", this.close.bind(this));
    showIcon(close, "close", "Close");
    const files = make(
      "div",
      { class: "actions" },
      makeButton("Import…", picker.click.bind(picker)),
      makeButton("Export save", actions.exportSave),
      makeButton("Export replay", actions.exportReplay),
    );
    this.root.append(
      make("header", {}, make("h2", {}, "Saves"), close),
      this.#slots,
      make("footer", {}, this.#message, files, picker),
    );
    this.root.addEventListener("close", actions.closed);
    this.root.addEventListener("click", ({ target }) => {
      if (target === this.root) this.close(); // Its children fill it, so this is the backdrop.
    });
    this.root.addEventListener("keydown", (event) => {
      if (!event.key.startsWith("Arrow")) return;
      event.preventDefault();
      this.press(buttonAt(event.code));
    });
  }

  get isOpen(): boolean {
    return this.root.open;
  }

  open(): void {
    this.say("A loaded game sets no high score.");
    if (!this.isOpen) this.root.showModal();
    this.#slots.querySelector("button")?.focus();
  }

  close(): void {
    this.root.close();
  }

  /** The focus stays on the button of the same name. */
  showSlots(rows: SlotRow[]): void {
    const focused = this.#slots.querySelector(":focus")?.ariaLabel;
    this.#slots.replaceChildren(...rows.map(itemOf));
    if (focused)
      this.#buttons()
        .find((button) => button.ariaLabel === focused)
        ?.focus();
  }

  say(text: string, kind: "news" | "problem" = "news"): void {
    this.#message.textContent = text;
    this.#message.dataset.kind = kind;
  }

  /** Works it with pad buttons: up and down go by rows, A and Start choose, and B closes. */
  press(pressed: number): void {
    const buttons = this.#buttons();
    const current = buttons.find((button) => button.matches(":focus"));
    if (pressed & Button.b) this.close();
    else if (pressed & (Button.a | Button.start)) current?.click();
    else if (pressed & (Button.left | Button.right)) {
      const index = (current ? buttons.indexOf(current) : 0) + (pressed & Button.left ? -1 : 1);
      buttons.at(index % buttons.length)?.focus();
    } else if (pressed & (Button.up | Button.down)) {
      const rows = [...this.root.querySelectorAll(".actions")];
      const row = rows.findIndex((entry) => entry === current?.parentElement);
      const column = [...(rows[row]?.children ?? [])].findIndex((entry) => entry === current);
      const next = rows.at((row + (pressed & Button.up ? -1 : 1)) % rows.length);
      const choices = [...(next?.querySelectorAll("button") ?? [])];
      (choices[column] ?? choices[0])?.focus();
    }
  }

  #buttons(): HTMLButtonElement[] {
    return [...this.root.querySelectorAll("button")];
  }
}
