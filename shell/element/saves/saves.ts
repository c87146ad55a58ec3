import { EXTENSIONS, fileNameOf, fileStampOf, offerDownload, readFile } from "../../base/files";
import type { Bytes } from "../../base/bytes";
import { Problem } from "../../base/problem";
import { idOf, stemOf } from "../../cartridge/cartridge";
import { NOTICES } from "../../runtime/autosave";
import type { Run } from "../../runtime/run";
import { captureWithPicture, type SavedGame } from "../../runtime/saved-game";
import { SLOTS, type Slot } from "../../runtime/slots";
import type { View } from "../view";
import { SavesDialog } from "./dialog";
import type { SlotRow } from "./slot-item";

const SLOT_TITLES = { quick: "Quick save", 1: "Slot 1", 2: "Slot 2", 3: "Slot 3" };
const REPLACED_TITLES = ["The game before", "Another recent game"];

/** The core's limit. */
const MOST_FILE_BYTES = 64 << 20;
const UNREADABLE =
  "Your saves cannot be read: this browser's storage is blocked or does not answer.";

/** The Saves dialog and the quick keys, over a run's slots. */
export class Saves {
  readonly #dialog: SavesDialog;
  /** The latest request to list the slots. */
  #listing: object | undefined;

  constructor(
    private readonly view: View,
    private readonly run: Run,
  ) {
    const dialog = (this.#dialog = new SavesDialog({
      importFile: (file) => void this.importFile(file),
      exportSave: () => {
        this.#export("save", run.machine?.save());
      },
      exportReplay: () => {
        this.#export("replay", run.machine?.replay());
      },
    }));
    view.addDialog(dialog);
    for (const event of ["request", "arrive"] as const) {
      run.events.on(event, () => {
        if (!dialog.isOpen) return;
        dialog.close();
        // Its own "close" event comes too late for those who ask whether a player is here.
        view.focus();
      });
    }
  }

  /** It opens at once, and the slots are filled in when storage answers. */
  showDialog(): void {
    if (!this.run.isLive) return;
    this.run.interrupt();
    this.#dialog.showSlots(SLOTS.map((slot) => this.#rowOf(slot, "unknown")));
    this.#dialog.say(this.run.status?.keepsHighScore ? "A loaded game sets no high score." : "");
    this.#dialog.open();
    void this.#listSlots();
  }

  async save(slot: Slot): Promise<void> {
    const { machine, cartridge, slots, isLive } = this.run;
    if (!machine || !cartridge || !isLive) return;
    const game = captureWithPicture(machine, cartridge);
    await this.#change(slot, slots.put(game.program, slot, game), "now holds this game");
  }

  quickLoad(): void {
    const { run, view } = this;
    if (!run.isLive) return;
    const read = async () => {
      const game = await run.slots.read(this.#program, "quick").catch(() => {
        throw new Problem("Could not open the saved game", UNREADABLE);
      });
      if (game) return { ...game, tampered: true };
      if (this.#dialog.isOpen) this.#dialog.say("There is no quick save yet.");
      else view.signs.toast("There is no quick save yet");
      return undefined;
    };
    void run.load({ kind: "save", read, isQuick: true });
  }

  /** Takes a save or a replay. Resolves to whether it was accepted. */
  importFile(file: Blob): Promise<boolean> {
    const read = async () => ({ bytes: await readFile(file, MOST_FILE_BYTES) });
    return this.run.load({ kind: "save", read });
  }

  get #program(): string {
    const { cartridge } = this.run;
    return cartridge ? idOf(cartridge) : "";
  }

  async #change(slot: Slot, change: Promise<boolean>, news: string): Promise<void> {
    if (!(await change)) {
      this.view.complain(NOTICES.unwritable);
    } else if (this.#dialog.isOpen) {
      await this.#listSlots();
      this.#dialog.say(`${SLOT_TITLES[slot]} ${news}.`);
    } else {
      this.view.signs.toast("Saved");
    }
  }

  #rowOf(slot: Slot, game: SlotRow["game"]): SlotRow {
    const { run } = this;
    const program = this.#program;
    const undo = () => void this.#change(slot, run.slots.undo(program, slot), "is back");
    return {
      title: SLOT_TITLES[slot],
      keys: slot === "quick" ? "F8 saves, F9 loads" : "",
      game,
      save: () => void this.save(slot),
      load: (saved) => {
        void run.load({ kind: "save", read: () => Promise.resolve({ ...saved, tampered: true }) });
      },
      export: this.#exportGame.bind(this),
      delete: () => void this.#change(slot, run.slots.put(program, slot), "is now empty"),
      undo: run.slots.canUndo(program, slot) ? undo : undefined,
    };
  }

  async #listSlots(): Promise<void> {
    const { run } = this;
    const listing = (this.#listing = {});
    const read = (slot: Slot) =>
      run.slots.read(this.#program, slot).catch(() => "unknown" as const);
    const [games, replaced] = await Promise.all([
      Promise.all(SLOTS.map(read)),
      run.keeper.replacedGames(),
    ]);
    if (listing !== this.#listing) return;
    const replacedRows = replaced
      .filter((game) => game !== undefined)
      .map((game, index) => ({
        title: REPLACED_TITLES[index] ?? "",
        game,
        load: run.takeBack.bind(run),
        export: this.#exportGame.bind(this),
      }));
    this.#dialog.showSlots([
      ...SLOTS.map((slot, index) => this.#rowOf(slot, games[index])),
      ...replacedRows,
    ]);
    if (games.includes("unknown")) this.#dialog.say(UNREADABLE, "problem");
  }

  #exportGame({ bytes, time }: SavedGame): void {
    this.#export("save", bytes, time);
  }

  #export(kind: "save" | "replay", bytes?: Bytes, time = Date.now()): void {
    if (!bytes) return;
    const stem = fileNameOf(stemOf(this.run.cartridge?.main ?? ""));
    const name = `${stem}-${fileStampOf(time)}${EXTENSIONS[kind]}`;
    offerDownload(name, bytes);
    this.#dialog.say(`Exported as ${name}`);
  }
}
