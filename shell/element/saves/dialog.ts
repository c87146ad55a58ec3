import { make, makeButton } from "../../base/dom";
import { whenChosen } from "../../base/files";
import { Dialog } from "../dialog";
import { SlotItem, type SlotRow } from "./slot-item";

export interface DialogActions {
  importFile: (file: File) => void;
  exportSave: () => void;
  exportReplay: () => void;
}

/** The slots, and the files. */
export class SavesDialog extends Dialog {
  readonly #slots = make("ul");
  readonly #items: SlotItem[] = [];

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

  /** A title must always have the same place among the rows. */
  showSlots(rows: SlotRow[]): void {
    for (const item of this.#items.splice(rows.length)) item.root.remove();
    rows.forEach((row, index) => {
      const item = (this.#items[index] ??= new SlotItem(row));
      if (!item.root.parentNode) this.#slots.append(item.root);
      item.show(row);
    });
  }
}
