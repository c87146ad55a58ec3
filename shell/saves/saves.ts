import { games } from "../catalogue";
import type { View } from "../element/view";
import { EXTENSIONS, offerDownload } from "../files";
import type { Launch, Machine } from "../machine/machine";
import { Problem } from "../problem";
import { baseName, gameId, importedIdOf, isOpenedFileId, programIdOf } from "../program/program";
import { Autosave, continueKey, placeOf } from "./autosave";
import { SavesDialog, type SlotRow } from "./dialog";
import { capture, type SavedGame } from "./saved-game";
import { readGame, writeGame, type SlotName } from "./store";

const SLOT_TITLES = { quick: "Quick save", 1: "Slot 1", 2: "Slot 2", 3: "Slot 3" };
type Slot = Exclude<SlotName, "continue">;
const SLOTS: Slot[] = ["quick", "1", "2", "3"];

/** One byte more than the core takes, so that the rest of a dropped film need not be read. */
const MAX_FILE_BYTES = (64 << 20) + 1;
const CANNOT_SAVE =
  "The game cannot be saved: this browser's storage is blocked or full. You can still export a save as a file.";

/** How a loaded game goes on: it waits behind a menu, goes on as the last one was, or is watched. */
export type Arrival = "waiting" | "quick" | "replay";

/** What the saves need of the player. */
export interface SavesOwner {
  /** Undefined unless a program is running or paused. */
  machine(): Machine | undefined;
  interrupt(): void;
  /** Comes before a file is tried, while the old program is still in memory. */
  replacing(): void;
  replaced(program: string, arrival: Arrival): void;
  /** Comes after `replaced`, if the file is not of the program that was launched. */
  importedOther(file: Blob, game: string | undefined): void;
  refused(reason: string): void;
  noticeOnce(text: string): void;
}

/** Slots, files and Continue, for the program that is running. */
export class Saves {
  readonly dialog: SavesDialog;
  /** Undefined unless the run is kept for Continue. */
  autosave: Autosave | undefined;
  readonly #view: View;
  readonly #owner: SavesOwner;
  #launch: Launch = { atPrompt: true };
  #autosaveName: string | null = null;
  #program = "";
  #mainFile = "";
  /** The run that the last load or restart replaced, in case that was a slip. */
  #replaced: SavedGame | undefined;
  /** What has been deleted since the dialog was opened, for the same reason. */
  readonly #deleted = new Map<Slot, SavedGame>();
  #replay: Uint8Array | undefined;

  constructor(view: View, owner: SavesOwner) {
    this.#view = view;
    this.#owner = owner;
    this.dialog = new SavesDialog({
      importFile: (file) => void this.importFile(file),
      exportSave: () => {
        this.#export("save", owner.machine()?.states.save());
      },
      exportReplay: () => {
        this.#export("replay", owner.machine()?.states.replay());
      },
    });
    view.addDialog(this.dialog);
  }

  /**
   * Call when the machine has been switched on. Opens the launch's `state`, if it has one, and gives
   * the id of the program that is then running.
   */
  begin(launch: Launch, machine: Machine, autosaveName: string | null): string {
    const opening = launch.state && machine.states.open(launch.state, true);
    if (opening?.refusal !== undefined) {
      throw new Problem("Could not open the saved game", opening.refusal);
    }
    if (launch !== this.#launch) this.#replaced = undefined;
    this.#launch = launch;
    this.#autosaveName = autosaveName;
    this.#replay = opening?.kind === "replay" ? launch.state : undefined;
    this.#mainFile = opening ? baseName(opening.mainFile) : (launch.program?.main ?? "");
    this.#follow(machine, opening ? this.#programOfImport() : programIdOf(launch));
    return this.#program;
  }

  /** Call when the machine is gone. */
  end(): void {
    this.autosave = this.#replaced = this.#replay = undefined;
    this.dialog.close();
  }

  /** Puts back the game that was left. False if it cannot be, and then the player is told why. */
  continueWith(machine: Machine, game: SavedGame): boolean {
    const { refusal } = machine.states.open(game.bytes, game.tampered);
    if (refusal === undefined) {
      this.#follow(machine, game.program);
      this.autosave?.touch();
    } else {
      this.#complain(`Your last game cannot be continued. ${refusal}`);
    }
    return refusal === undefined;
  }

  /** Call before the player starts again. */
  giveUpRun(): void {
    this.#replaced = this.#snapshot();
    this.autosave?.forget();
  }

  async showDialog(): Promise<void> {
    if (!this.#owner.machine()) return;
    this.#owner.interrupt();
    this.#deleted.clear();
    await this.#listSlots();
    if (this.#owner.machine()) this.dialog.open();
  }

  async save(slot: Slot): Promise<void> {
    const game = this.#snapshot();
    if (game) await this.#fill(slot, game, "now holds this game");
  }

  async quickLoad(): Promise<void> {
    const program = this.#program;
    const game = await readGame([program, "quick"]);
    if (program !== this.#program) return;
    if (game) this.#load(game.bytes, "quick", program);
    else if (this.dialog.isOpen) this.dialog.say("There is no quick save yet.");
    else this.#view.signs.toast("There is no quick save yet");
  }

  /** Takes a save or a replay. Resolves to whether it was accepted. */
  async importFile(file: Blob): Promise<boolean> {
    const contents = await file
      .slice(0, MAX_FILE_BYTES)
      .arrayBuffer()
      .catch(() => undefined);
    if (!contents) this.#complain("The file could not be read.");
    if (!contents || !this.#load(new Uint8Array(contents), "waiting")) return false;
    if (this.#program !== programIdOf(this.#launch)) {
      const game = games.find(({ name }) => gameId(name) === this.#program);
      this.#owner.importedOther(file, game?.name);
    }
    return true;
  }

  watchReplayAgain(): void {
    if (this.#replay) this.#load(this.#replay, "replay", this.#program, true, this.#replaced);
  }

  async #fill(slot: Slot, game: SavedGame, news: string): Promise<void> {
    if (!(await writeGame([game.program, slot], game))) {
      this.#complain(CANNOT_SAVE);
    } else if (this.dialog.isOpen) {
      await this.#listSlots();
      this.dialog.say(`${SLOT_TITLES[slot]} ${news}.`);
    } else {
      this.#view.signs.toast("Saved");
    }
  }

  async #delete(slot: Slot, game: SavedGame): Promise<void> {
    if (await writeGame([this.#program, slot])) {
      this.#deleted.set(slot, game);
      await this.#listSlots();
      this.dialog.say(`${SLOT_TITLES[slot]} is now empty. Undo works until you close this.`);
    } else {
      this.#complain("The save cannot be deleted: this browser's storage is blocked.");
    }
  }

  #load(
    bytes: Uint8Array,
    arrival: Arrival,
    program?: string,
    tampered = true,
    replaced = this.#snapshot(),
  ): boolean {
    const machine = this.#owner.machine();
    if (!machine) return false;
    this.autosave?.flush();
    this.#owner.replacing();
    const opening = machine.states.open(bytes, tampered);
    if (opening.refusal !== undefined) {
      this.#complain(opening.refusal);
      this.#owner.refused(opening.refusal);
      return false;
    }
    const isReplay = opening.kind === "replay";
    this.#replaced = replaced;
    this.#replay = isReplay ? bytes : undefined;
    this.#mainFile = baseName(opening.mainFile);
    this.#follow(machine, program ?? this.#programOfImport());
    this.autosave?.touch();
    this.dialog.close();
    this.#owner.replaced(this.#program, isReplay ? "replay" : arrival);
    return true;
  }

  /** A file from another game must not fill this game's slots, or take its Continue. */
  #programOfImport(): string {
    const { program, atPrompt } = this.#launch;
    if (this.#mainFile === baseName(program?.main ?? "")) return programIdOf(this.#launch);
    const builtIn = games.find((game) => game.file === this.#mainFile);
    if (builtIn) return gameId(builtIn.name);
    return atPrompt && !program ? programIdOf(this.#launch) : importedIdOf(this.#mainFile);
  }

  #follow(machine: Machine, program: string): void {
    this.#program = program;
    const belongsHere = program === programIdOf(this.#launch) || isOpenedFileId(program);
    const place = belongsHere ? placeOf(this.#launch) : program;
    const onRefused = () => {
      this.#owner.noticeOnce(CANNOT_SAVE);
    };
    const name = this.#autosaveName;
    this.autosave =
      name === null
        ? undefined
        : new Autosave(machine, continueKey(place, name), program, onRefused);
  }

  #snapshot(): SavedGame | undefined {
    const machine = this.#owner.machine();
    return machine && { ...capture(machine, this.#program), thumbnail: machine.states.thumbnail() };
  }

  async #listSlots(): Promise<void> {
    const exportGame = ({ bytes, time }: SavedGame) => {
      this.#export("save", bytes, time);
    };
    const undeleting = (slot: Slot, game = this.#deleted.get(slot)) =>
      game && (() => void this.#fill(slot, game, "is back"));
    const rowOf = async (slot: Slot): Promise<SlotRow> => ({
      title: SLOT_TITLES[slot],
      keys: slot === "quick" ? "F8 saves, F9 loads" : "",
      game: await readGame([this.#program, slot]),
      save: () => void this.save(slot),
      load: ({ bytes, program }) => this.#load(bytes, "waiting", program),
      export: exportGame,
      delete: (game) => void this.#delete(slot, game),
      undelete: undeleting(slot),
    });
    const rows = await Promise.all(SLOTS.map(rowOf));
    if (this.#replaced) {
      rows.push({
        title: "The game before",
        game: this.#replaced,
        load: ({ bytes, program, tampered }) => this.#load(bytes, "waiting", program, tampered),
        export: exportGame,
      });
    }
    this.dialog.showSlots(rows);
  }

  #export(kind: "save" | "replay", bytes?: Uint8Array<ArrayBuffer>, time = Date.now()): void {
    if (!bytes) return;
    const stem = this.#mainFile.replace(/\.[^.]*$/, "").replace(/[^\w-]+/g, "-") || "program";
    const localTime = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
    const stamp = localTime.toISOString().slice(0, 16).replace("T", "-").replace(":", "");
    const name = `${stem}-${stamp}${EXTENSIONS[kind]}`;
    offerDownload(name, bytes);
    this.dialog.say(`Exported as ${name}`);
  }

  #complain(text: string): void {
    if (this.dialog.isOpen) this.dialog.say(text, "problem");
    else this.#view.report.showNotice(text);
  }
}
