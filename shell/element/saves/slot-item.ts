import { make, makeButton, makeTime } from "../../base/dom";
import { iconButton } from "../../base/icons";
import { canvasOf } from "../../base/thumbnail";
import type { SavedGame } from "../../runtime/saved-game";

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

type Verb = "Undo" | "Save" | "Load" | "Export" | "Delete";

function progressOf({ score, level }: SavedGame): string {
  const parts = [
    score !== undefined && `Score ${score.toLocaleString()}`,
    level !== undefined && `Level ${level}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

function detailsOf({ game, keys }: SlotRow): HTMLElement[] {
  const details = keys ? [make("small", {}, keys)] : [];
  if (typeof game !== "object") return [make("span", {}, game ? "…" : "Empty"), ...details];
  const progress = progressOf(game);
  return [...(progress ? [make("span", {}, progress)] : []), makeTime(game.time), ...details];
}

/**
 * One row of the Saves dialog. Full or empty, it has the same buttons in the same places, so a
 * double-click does no harm, and a press is not lost when storage answers in the middle of it.
 */
export class SlotItem {
  readonly root: HTMLElement;
  readonly #heading: HTMLElement;
  readonly #buttons = new Map<Verb, HTMLButtonElement>();
  readonly #undo: HTMLButtonElement;
  #actions: Partial<Record<Verb, (() => void) | undefined>> = {};

  /** It has the title and the buttons of this row, and shows the rest after `show`. */
  constructor({ title, save, delete: canDelete }: SlotRow) {
    const button = (verb: Verb) => {
      const act = () => this.#actions[verb]?.();
      const label = `${verb}: ${title}`;
      const element = verb === "Delete" ? iconButton("bin", label, act) : makeButton(verb, act);
      this.#buttons.set(verb, Object.assign(element, { ariaLabel: label }));
      return element;
    };
    const actions = make("div", { class: "actions" }, button("Load"), button("Export"));
    if (save) actions.prepend(button("Save"));
    if (canDelete) actions.append(button("Delete"));
    this.#undo = Object.assign(button("Undo"), { className: "undo" });
    this.#heading = make("strong", {}, title, this.#undo);
    this.root = make("li", {}, make("div"), make("p", {}, this.#heading), actions);
  }

  /** If the button with the focus has no more work, the focus goes to the first that has. */
  show(row: SlotRow): void {
    const game = row.game === "unknown" ? undefined : row.game;
    const focused = this.root.querySelector(":focus");
    this.#actions = {
      Undo: row.undo,
      Save: row.save,
      Load: game && row.load.bind(row, game),
      Export: game && row.export.bind(row, game),
      Delete: game && row.delete,
    };
    for (const [verb, button] of this.#buttons) button.disabled = !this.#actions[verb];
    this.#undo.hidden = !row.undo;
    if (focused?.matches(":disabled")) this.root.querySelector<HTMLElement>(":enabled")?.focus();

    while (this.#heading.nextSibling) this.#heading.nextSibling.remove();
    this.#heading.after(...detailsOf(row));
    this.root.firstChild?.replaceWith(
      game?.thumbnail ? canvasOf(game.thumbnail) : make("div", { class: "thumbnail" }),
    );
  }
}
