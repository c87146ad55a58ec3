import type { Table } from "../base/table";
import {
  idOf,
  mainTextOf,
  originOf,
  EMPTY,
  uneditedId,
  type Cartridge,
} from "../cartridge/cartridge";
import type { Machine } from "../machine/machine";
import { Autosave } from "./autosave";
import { fitsShare } from "./guests";
import { capture, captureWithPicture, readGame, type SavedGame, type SaveKey } from "./saved-game";

/** How a run came to be in the machine. */
export type Arrival = "fresh" | "continued" | "loaded" | "replay";

/** In these values of the `phase` probe nobody is playing. */
const IDLE_PHASES: unknown[] = ["title", "demo", "over"];
/** A run that is given up this soon after a load differs little from the save that is still there. */
const BRIEF_FRAMES = 10 * 60;

/** The id under which Continue is stored. A program with no address of its own uses the prompt's. */
export function placeOf(cartridge: Cartridge): string {
  const origin = originOf(cartridge.originalId);
  const isHomeless = origin === "save" || (origin === "source" && cartridge.atPrompt);
  return isHomeless ? EMPTY.originalId : idOf(cartridge);
}

export const isKeptAtPrompt = (cartridge: Cartridge) => placeOf(cartridge) === EMPTY.originalId;

const waitingPlaceOf = (shelfKey: string): SaveKey => [`shelf:${shelfKey}`, "continue"];

/** Whether the machine holds a game under way, or lines that were typed into it. */
export function isWorthKeeping(machine: Machine, { main, original }: Cartridge): boolean {
  const { status, hasPrompt, replay } = machine.status();
  if (replay || status === "ended") return false;
  if (hasPrompt && (status === "typing" || mainTextOf(machine.code()) !== original.get(main))) {
    return true;
  }
  return !IDLE_PHASES.includes(machine.probes().values.phase);
}

/** A run that is about to be replaced. */
interface Departure {
  game: SavedGame;
  worth: "none" | "brief" | "full";
}

/** A run that has just been put into the machine. */
export interface Landing {
  machine: Machine;
  cartridge: Cartridge;
  arrival: Arrival;
  autosave: Autosave | undefined;
  departure: Departure | undefined;
  /** The save or the replay that it begins with. */
  from: { bytes: Uint8Array; time?: number } | undefined;
}

/** Makes sure that no game is lost. It keeps one for Continue, and those that were replaced. */
export class Keeper {
  /** The game that the replay on show took the place of. */
  interrupted: SavedGame | undefined;
  /** The last two games to be replaced. The second is stored only if it went on after a revert. */
  #before: SavedGame | undefined;
  #recent: SavedGame | undefined;
  #run: { machine: Machine; cartridge: Cartridge } | undefined;
  #autosave: Autosave | undefined;
  #isTouched = false;
  #framesSinceLoad = Infinity;

  constructor(
    private readonly table: Table,
    private readonly settings: () => { autosave: string | null; lesson: number },
    private readonly notice: (text: string) => void,
  ) {}

  /** Undefined if Continue is off, in a lesson, or if the program must begin from its `start`. */
  autosaveFor(cartridge: Cartridge, rereads = false): Autosave | undefined {
    const { autosave: name, lesson } = this.settings();
    if (name === null || lesson !== 0 || cartridge.start) return undefined;
    const [place, slot] = [placeOf(cartridge), name ? `continue:${name}` : "continue"];
    const current = this.#autosave;
    if (!rereads && current?.key[0] === place && current.key[1] === slot) return current;
    return new Autosave(this.table, [place, slot], {
      capture: () => {
        const run = this.#run;
        return run && isWorthKeeping(run.machine, run.cartridge)
          ? capture(run.machine, run.cartridge, run.machine.saveToContinue())
          : undefined;
      },
      setAside: (game, isRunning) => {
        if (isRunning) this.#store([place, "recent"], game);
        else this.#setAside(place, game);
      },
      notice: this.notice,
    });
  }

  /**
   * The game to offer for Continue. The user's own programs all share the prompt's place in storage,
   * so the game of one that was not the last to run waits under a key of its own.
   */
  async gameLeft(cartridge: Cartridge, { found }: Autosave): Promise<SavedGame | undefined> {
    const [{ shelfKey }, game] = [cartridge, await found];
    if (!shelfKey || !isKeptAtPrompt(cartridge) || game?.shelf === shelfKey) return game;
    return readGame(this.table, waitingPlaceOf(shelfKey)).catch(() => undefined);
  }

  /** Call just before the machine is given another run. Before a replay, even an idle game is kept. */
  depart(isForReplay = false): Departure | undefined {
    this.flush();
    if (!this.#run || this.#run.machine.status().replay) return undefined;
    const { machine, cartridge } = this.#run;
    const isWorthIt = this.#isTouched && isWorthKeeping(machine, cartridge);
    if (!isWorthIt && !isForReplay) return undefined;
    const worth = !isWorthIt ? "none" : this.#framesSinceLoad < BRIEF_FRAMES ? "brief" : "full";
    return { game: captureWithPicture(machine, cartridge), worth };
  }

  land({ machine, cartridge, arrival, autosave, departure, from }: Landing): void {
    const place = placeOf(cartridge);
    const isOverSame = this.#run !== undefined && placeOf(this.#run.cartridge) === place;
    const isLoad = arrival === "loaded" || arrival === "replay";
    if (!isOverSame && !isLoad) this.#before = this.#recent = undefined;
    const wasSetAside = this.#takeBack(from);
    this.#run = { machine, cartridge };
    this.#autosave = autosave;
    this.#isTouched = arrival !== "fresh";
    this.#framesSinceLoad = isLoad && !wasSetAside ? 0 : Infinity;
    this.interrupted = arrival === "replay" ? (departure?.game ?? this.interrupted) : undefined;

    if (isLoad || (isOverSame && arrival === "fresh")) {
      if (departure?.worth === "full") {
        this.#remember(departure.game);
        // Another program's game is safe in its own Continue.
        if (autosave && isOverSame) this.#store([place, "before"], departure.game);
      }
      if (departure?.worth === "brief") this.#recent = departure.game;
    }
    const leaver = departure?.worth === "full" ? departure.game : undefined;
    if (isOverSame && leaver) this.#letWait(place, leaver);
    autosave?.begin();
    if (arrival === "continued" && autosave && !autosave.claim(from)) {
      autosave.keepNow();
      if (cartridge.shelfKey) void this.table.write(waitingPlaceOf(cartridge.shelfKey));
    }
    if (arrival === "loaded") autosave?.keepNow();
    if (arrival === "fresh") autosave?.forget();
  }

  /** The run goes on as `cartridge`. */
  revise(cartridge: Cartridge): void {
    if (!this.#run) return;
    const autosave = this.autosaveFor(cartridge);
    if (autosave && autosave !== this.#autosave) {
      autosave.begin();
      // Going back to the original's code does not make this the game that was left with it.
      autosave.yields = idOf(cartridge) === uneditedId(idOf(this.#run.cartridge));
      // Nor should the next edit go on with code that has been taken back.
      if (autosave.yields) this.#autosave?.forget();
    }
    this.#run.cartridge = cartridge;
    this.#autosave = autosave;
  }

  /** Call when the machine is gone. */
  end(): void {
    this.#run = this.#autosave = this.#before = this.#recent = this.interrupted = undefined;
  }

  /** Call for each frame that is played, but not for those of a replay. */
  noteFrame(isTouched: boolean): void {
    this.#isTouched ||= isTouched;
    this.#framesSinceLoad++;
    this.#autosave?.noteFrame(this.#isTouched);
  }

  keepNow(): void {
    this.#isTouched = true;
    if (!this.#run?.machine.status().replay) this.#autosave?.keepNow();
  }

  flush(): void {
    this.#autosave?.flush();
  }

  /** The games that have been replaced and can be taken back, the more valuable one first. */
  async replacedGames(): Promise<[before?: SavedGame, recent?: SavedGame]> {
    const autosave = this.#autosave;
    if (autosave && !autosave.yields) {
      const read = (slot: string) =>
        readGame(this.table, [autosave.key[0], slot]).catch(() => undefined);
      const [before, recent] = await Promise.all([read("before"), read("recent")]);
      if (autosave === this.#autosave) {
        this.#before ??= before;
        this.#recent ??= recent;
      }
    }
    return [this.#before, this.#recent];
  }

  /** If the game is of another of the user's programs, stores it for that one and returns true. */
  #letWait(place: string, game: SavedGame): boolean {
    const { shelf } = game;
    if (place !== EMPTY.originalId || !shelf || shelf === this.#run?.cartridge.shelfKey)
      return false;
    this.#store(waitingPlaceOf(shelf), game);
    return true;
  }

  #setAside(place: string, game: SavedGame): void {
    if (this.#letWait(place, game)) return;
    this.#store([place, "before"], game);
    if (this.#autosave?.key[0] === place) this.#remember(game);
  }

  #store(key: SaveKey, game: SavedGame): void {
    if (fitsShare(game)) void this.table.write(key, game);
  }

  #remember(game: SavedGame): void {
    [this.#before, this.#recent] = [game, this.#before ?? this.#recent];
  }

  /** Forgets `from` if it was set aside. It can still set a record, so it is offered only once. */
  #takeBack(from: Landing["from"]): boolean {
    if (!from || ![this.#before, this.#recent, this.interrupted].some((game) => game === from)) {
      return false;
    }
    const slot = from === this.#before ? "before" : from === this.#recent && "recent";
    if (slot === "before") this.#before = undefined;
    if (slot === "recent") this.#recent = undefined;
    if (slot && this.#autosave) void this.table.write([this.#autosave.key[0], slot]);
    return true;
  }
}
