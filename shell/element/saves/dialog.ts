import { make, makeButton, makeTime } from "../../base/dom";
import { whenChosen } from "../../base/files";
import { iconButton } from "../../base/icons";
import { canvasOf } from "../../base/thumbnail";
import type { SavedGame } from "../../runtime/saved-game";
import { Dialog } from "../dialog";

export interface SlotRow {
  title: string;
  /** The keys that do the same as the buttons. */
  keys?: string;
  /** "unknown" until storage has answered. */
  game: SavedGame | "unknown" | undefined;
  save?: () => void;
  load: (game: SavedGame) => void;
  export: (game: SavedGame) => void;
  delete?: () => void;
  /** Brings back the game that has been deleted or saved over. */
  undo?: (() => void) | undefined;
}

export interface DialogActions {
  importFile: (file: File) => void;
  exportSave: () => void;
  exportReplay: () => void;
}

function progressOf({ score, level }: SavedGame): string {
  const parts = [
    score !== undefined && `Score ${score.toLocaleString()}`,
    level !== undefined && `Level ${level}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** Full or empty, a slot has the same buttons in the same places, so a double-click does no harm. */
function itemOf(row: SlotRow): HTMLElement {
  const { title, keys } = row;
  const game = row.game === "unknown" ? undefined : row.game;
  const button = (verb: string, action: (() => void) | undefined) => {
    const element = makeButton(verb, () => action?.());
    return Object.assign(element, { ariaLabel: `${verb}: ${title}`, disabled: !action });
  };
  const buttons: HTMLButtonElement[] = [
    ...(row.save ? [button("Save", row.save)] : []),
    button("Load", game && row.load.bind(row, game)),
    button("Export", game && row.export.bind(row, game)),
  ];
  if (row.delete) {
    const bin = iconButton("bin", `Delete: ${title}`, row.delete);
    buttons.push(Object.assign(bin, { disabled: !game }));
  }

  const heading = make("strong", {}, title);
  const caption = make("p", {}, heading);
  if (row.undo) heading.append(Object.assign(button("Undo", row.undo), { className: "undo" }));
  if (game && progressOf(game)) caption.append(make("span", {}, progressOf(game)));
  caption.append(game ? makeTime(game.time) : make("span", {}, row.game ? "…" : "Empty"));
  if (keys) caption.append(make("small", {}, keys));
  const picture = game?.thumbnail ? canvasOf(game.thumbnail) : make("div", { class: "thumbnail" });
  return make("li", {}, picture, caption, make("div", { class: "actions" }, ...buttons));
}

/** The slots, and the files. */
export class SavesDialog extends Dialog {
  readonly #slots = make("ul");

  constructor(actions: DialogActions) {
    super("Saves");
    const picker = make("input", { type: "file", "aria-label": "Save or replay file", hidden: "" });
    whenChosen(picker, actions.importFile);
    const files = make(
      "div",
      { class: "actions" },
      makeButton("Import…", picker.click.bind(picker)),
      makeButton("Export save", actions.exportSave),
      makeButton("Export replay", actions.exportReplay),
    );
    this.body.append(this.#slots);
    const warning = make("p", { class: "warning" }, "An exported file holds whatever you typed.");
    this.footer.append(files, warning, picker);
  }

  /** The focus stays on the button of the same name, or else goes to the first of its row. */
  showSlots(rows: SlotRow[]): void {
    const name = this.#slots.querySelector(":focus")?.ariaLabel;
    const row = [...this.#slots.children].findIndex((item) => item.matches(":focus-within"));
    this.#slots.replaceChildren(...rows.map(itemOf));
    const buttons = this.#slots.children[row]?.querySelectorAll<HTMLElement>("button:enabled");
    ([...(buttons ?? [])].find((button) => button.ariaLabel === name) ?? buttons?.[0])?.focus();
  }
}
