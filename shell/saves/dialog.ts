import { make, makeButton } from "../dom";
import { Dialog } from "../element/dialog";
import { iconButton } from "../element/icons";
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
  delete?: (game: SavedGame) => void;
  /** Brings back the game that has been deleted from here. */
  undelete?: (() => void) | undefined;
}

export interface DialogActions {
  importFile: (file: File) => void;
  exportSave: () => void;
  exportReplay: () => void;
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
    if (row.delete) buttons.push(iconButton("bin", `Delete: ${title}`, row.delete.bind(row, game)));
  } else if (row.undelete) {
    buttons.push(button("Undo", row.undelete));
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

/** The slots, and the files. */
export class SavesDialog extends Dialog {
  readonly #slots = make("ul");

  constructor(actions: DialogActions) {
    super("Saves");
    const picker = make("input", { type: "file", "aria-label": "Save or replay file", hidden: "" });
    picker.addEventListener("change", () => {
      const file = picker.files?.[0];
      if (file) actions.importFile(file);
      picker.value = ""; // so that the same file can be opened again
    });
    const files = make(
      "div",
      { class: "actions" },
      makeButton("Import…", picker.click.bind(picker)),
      makeButton("Export save", actions.exportSave),
      makeButton("Export replay", actions.exportReplay),
    );
    this.body.append(this.#slots);
    this.footer.append(files, picker);
  }

  override open(): void {
    this.say("A loaded game sets no high score.");
    super.open();
  }

  /** The focus stays on the button of the same name, or else goes to the second of its row. */
  showSlots(rows: SlotRow[]): void {
    const name = this.#slots.querySelector(":focus")?.ariaLabel;
    const row = [...this.#slots.children].findIndex((item) => item.matches(":focus-within"));
    this.#slots.replaceChildren(...rows.map(itemOf));
    const buttons = [...(this.#slots.children[row]?.querySelectorAll("button") ?? [])];
    (buttons.find((button) => button.ariaLabel === name) ?? buttons[1] ?? buttons[0])?.focus();
  }
}
