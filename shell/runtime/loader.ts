import { unlessAborted } from "../base/patience";
import { Problem } from "../base/problem";
import { EMPTY, idOf, type Cartridge, type Snapshot } from "../cartridge/cartridge";
import { fetchGame, resolve, sourceOf, type Source } from "../cartridge/resolve";
import { cartridgeOfSave } from "../cartridge/saved-code";
import type { Machine } from "../machine/machine";
import type { Autosave } from "./autosave";
import { isWorthKeeping, placeOf, type Keeper, type Landing } from "./keeper";
import type { SavedGame } from "./saved-game";

export type Phase = "off" | "loading" | "live" | "failed";

/** A save or a replay to load. If it cannot be opened, the present run goes on undisturbed. */
export interface SaveSource {
  kind: "save";
  /** An imported file has only its bytes. It counts as help unless `tampered` is false. */
  read: () => Promise<(Omit<Partial<SavedGame>, "bytes"> & Pick<Snapshot, "bytes">) | undefined>;
  /** Goes on at once, unless the run before it was paused. */
  isQuick?: boolean;
}

/** What the loader needs of its run. */
export interface LoaderOwner {
  /** Gives a machine that lasts until `closed`. */
  openMachine(closed: AbortSignal): Promise<Machine>;
  /** What the machine holds now. */
  held(): { cartridge: Cartridge; hasPrompt: boolean } | undefined;
  /** Throws a Problem if the program is refused. */
  boot(machine: Machine, cartridge: Cartridge): void;
  beforeSave(): void;
  landed(landing: Landing, isQuick?: boolean): void;
  refused(problem: Problem, cartridge?: Cartridge): void;
  /** The phase has changed, other than by a new run starting. */
  entered(): void;
  notice(text: string): void;
}

/** Puts what was last asked for into the machine. A request that is overtaken changes nothing. */
export class Loader {
  /** The latest request for a program, which is what a restart loads. */
  source = sourceOf(EMPTY);
  /** Why the phase is "failed". `cartridge` is there if the fault is in that program's code. */
  failure: { problem: Problem; cartridge?: Cartridge | undefined } | undefined;
  #phase: Phase = "off";
  #programRequest = new AbortController();
  #saveRequest = new AbortController();
  #programLoad = Promise.resolve(false);
  #lastLoad = this.#programLoad;
  #life = new AbortController();
  #opening: Promise<Machine> | undefined;
  #machine: Machine | undefined;

  constructor(
    private readonly owner: LoaderOwner,
    private readonly keeper: Keeper,
  ) {}

  get phase(): Phase {
    return this.#phase;
  }

  /** It is there even if no program has started in it. */
  get machine(): Machine | undefined {
    return this.#machine;
  }

  loadProgram(source: Source, afresh: boolean): Promise<boolean> {
    this.#overtakeAll();
    const { signal } = (this.#programRequest = new AbortController());
    const loading = this.#start(source, afresh, signal);
    // A listener may already have asked for another.
    if (!signal.aborted) this.#lastLoad = this.#programLoad = loading;
    return loading;
  }

  /** It waits for a program that is on its way, since that decides whose save it is. */
  loadSave(source: SaveSource): Promise<boolean> {
    this.#saveRequest.abort();
    this.#saveRequest = new AbortController();
    return (this.#lastLoad = this.#restore(source, this.#saveRequest.signal));
  }

  /** Whether the loads that are under way leave a program live. False if a later one overtakes them. */
  async settled(): Promise<boolean> {
    const outcomes = await Promise.all([this.#programLoad, this.#lastLoad]);
    return outcomes.includes(true) && this.#phase === "live";
  }

  /** Frees the machine, also one that is still on its way. */
  close(problem?: Problem): void {
    this.#overtakeAll();
    this.#life.abort();
    this.#life = new AbortController();
    this.#opening = this.#machine = undefined;
    this.#enter(problem ? "failed" : "off", problem && { problem });
  }

  #overtakeAll(): void {
    this.#programRequest.abort();
    this.#saveRequest.abort();
  }

  async #start(source: Source, afresh: boolean, signal: AbortSignal): Promise<boolean> {
    const previous = this.source;
    this.source = source;
    this.#enter("loading");
    let cartridge: Cartridge | undefined;
    try {
      signal.throwIfAborted();
      const opening = this.#openMachine();
      cartridge = await unlessAborted(resolve(source, opening), signal);
      // Someone who opens a file wants that file, and not what was left at the prompt.
      const offers = !afresh && (placeOf(cartridge) === idOf(cartridge) || !!cartridge.shelfKey);
      const autosave = this.keeper.autosaveFor(cartridge, offers);
      const both = Promise.all([
        opening,
        offers && autosave ? this.keeper.gameLeft(cartridge, autosave) : undefined,
      ]);
      const [machine, left] = await unlessAborted(both, signal);
      signal.throwIfAborted();
      this.#switchOn(machine, cartridge, autosave, left);
      return true;
    } catch (error) {
      if (!signal.aborted) this.#refuse(Problem.from(error), cartridge, previous);
      return false;
    }
  }

  #switchOn(machine: Machine, cartridge: Cartridge, autosave?: Autosave, left?: SavedGame): void {
    const { start } = cartridge;
    const landing = { machine, cartridge, autosave, departure: this.keeper.depart() };
    this.owner.boot(machine, cartridge);
    this.source = sourceOf(cartridge);
    if (start) machine.openState(start.bytes, true);

    let owner: Cartridge | undefined;
    let complaint = "";
    try {
      if (left) {
        owner = cartridgeOfSave(machine.readState(left.bytes), left, cartridge);
        machine.openState(left.bytes, left.tampered);
      }
    } catch (error) {
      complaint = `Your last game cannot be continued. ${Problem.from(error).message}`;
    }
    if (owner && !complaint) {
      autosave?.claim(left);
      if (isWorthKeeping(machine, owner)) {
        this.#land({ ...landing, cartridge: owner, arrival: "continued", from: left });
        return;
      }
      this.owner.boot(machine, cartridge);
    }
    this.#land({ ...landing, arrival: "fresh", from: start });
    if (complaint) this.owner.notice(complaint);
  }

  /** A refused file leaves the prompt running. One that is no program at all leaves any run going. */
  #refuse(problem: Problem, cartridge: Cartridge | undefined, previous: Source): void {
    const { source } = this;
    const machine = problem.isInProgram || source.kind === "search" ? this.#machine : undefined;
    const faulty = problem.isInProgram ? cartridge : undefined;
    const atPrompt = cartridge ? cartridge.atPrompt : "atPrompt" in source && source.atPrompt;
    const held = this.owner.held();
    // One of the user's own programs stays in view instead, to be mended in the editor.
    if (!machine || !atPrompt || cartridge?.shelfKey) {
      this.#enter("failed", { problem, cartridge: faulty });
    } else if (held && (held.hasPrompt || !cartridge)) {
      this.source = previous.kind === "cartridge" ? previous : sourceOf(held.cartridge);
      this.#enter("live");
    } else {
      this.#switchOn(machine, EMPTY, this.keeper.autosaveFor(EMPTY));
    }
    this.owner.refused(problem, faulty);
  }

  async #restore({ read, isQuick }: SaveSource, signal: AbortSignal): Promise<boolean> {
    try {
      const [from] = await unlessAborted(Promise.all([read(), this.#programLoad]), signal);
      if (!from) return false;
      const machine = await unlessAborted(this.#openMachine(), signal);
      this.owner.beforeSave();
      const contents = machine.readState(from.bytes);
      const current = this.owner.held()?.cartridge;
      let cartridge = cartridgeOfSave(contents, from, current);
      const { game } = cartridge;
      if (cartridge !== current && game && idOf(cartridge) === `game:${game}`) {
        // The save may be of an older release, but it is today's game that it belongs to.
        const fetching = fetchGame(game).catch(() => undefined);
        cartridge = (await unlessAborted(fetching, signal)) ?? cartridge;
      }
      signal.throwIfAborted();

      const departure = this.keeper.depart(contents.isReplay);
      machine.openState(from.bytes, from.tampered ?? true);
      const arrival = contents.isReplay ? "replay" : "loaded";
      const autosave = this.keeper.autosaveFor(cartridge);
      this.#land({ machine, cartridge, arrival, autosave, departure, from }, isQuick);
      return true;
    } catch (error) {
      if (!signal.aborted) this.owner.refused(Problem.from(error));
      return false;
    }
  }

  #openMachine(): Promise<Machine> {
    if (this.#opening) return this.#opening;
    const opening = this.owner.openMachine(this.#life.signal);
    opening.then(
      (machine) => this.#opening === opening && (this.#machine = machine),
      () => this.#opening === opening && (this.#opening = undefined),
    );
    return (this.#opening = opening);
  }

  #land(landing: Landing, isQuick?: boolean): void {
    [this.#phase, this.failure] = ["live", undefined];
    this.owner.landed(landing, isQuick);
  }

  #enter(phase: Phase, failure?: Loader["failure"]): void {
    [this.#phase, this.failure] = [phase, failure];
    this.owner.entered();
  }
}
