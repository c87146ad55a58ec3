import { createNanoEvents } from "nanoevents";
import { Problem } from "../base/problem";
import type { Table } from "../base/table";
import { EMPTY, idOf, isTyped, mainTextOf } from "../cartridge/cartridge";
import type { Cartridge, Sources } from "../cartridge/cartridge";
import { sourceOf, type Reader, type Source } from "../cartridge/resolve";
import type { Findings } from "../machine/inquest";
import type { Machine } from "../machine/machine";
import type { OverlayPort } from "../machine/overlay";
import type { BootSettings, FrameInput, FrameReport, Status, SwapReport } from "../machine/reports";
import { Keeper, type Arrival, type Landing } from "./keeper";
import { Loader, type Phase, type SaveSource } from "./loader";
import { Pauses, type PauseReason } from "./pauses";
import type { SavedGame } from "./saved-game";
import { Slots } from "./slots";
import { StoredValues, type StorageChange } from "./stored-values";

/** What a run needs of its surroundings. */
export interface RunHost {
  /** Gives a machine that lasts until `closed`. */
  openMachine(closed: AbortSignal): Promise<Machine>;
  /** `autosave` is the name under which a run is kept for Continue, or null to keep none. */
  settings(): BootSettings & { autosave: string | null };
  saves: Table;
}

export interface RunEvents {
  /** Another program has been asked for, or none. The old one is still live. */
  request: () => void;
  /** A save or a pasted program is about to be tried in place of the program in memory. */
  beforeReplace: () => void;
  arrive: (arrival: Arrival) => void;
  /** The same run has another cartridge. */
  revise: () => void;
  /** A load has failed. `cartridge` is there if the fault is in that program's code. */
  refuse: (problem: Problem, cartridge?: Cartridge) => void;
  frame: (report: FrameReport, input: FrameInput) => void;
  /** The listing has been changed at the prompt. */
  typed: (before: string, now: string) => void;
  /** Anything that can be read from the run may be different. */
  change: () => void;
  notice: (text: string) => void;
  /** Storage has failed. The same text comes again with each attempt, so show it only once. */
  storageTrouble: (text: string) => void;
}

/** What is in the machine. */
interface Holding {
  readonly machine: Machine;
  /** The save or the replay that the run began with. */
  readonly from: Landing["from"];
  /** What was asked for. A continued game may be of another program. */
  readonly asked: Source;
  cartridge: Cartridge;
  status: Status;
  code: Sources;
  hasPicture: boolean;
  findings?: Findings | undefined;
  rewind?: { wasPaused: boolean } | undefined;
}

const CANNOT_STORE =
  "This browser's storage is blocked or full, so high scores last only until you leave.";

/** One cartridge in one machine: what is running, why it is paused, and its saves and records. */
export class Run {
  readonly events = createNanoEvents<RunEvents>();
  readonly slots: Slots;
  readonly keeper: Keeper;
  readonly #loader: Loader;
  readonly #pauses = new Pauses();
  /** The old program stays here while another loads. */
  #held: Holding | undefined;
  #values: StoredValues | undefined;
  #wantsDebugger = false;
  #overlay: OverlayPort | undefined;
  /** Identifies the `step` that is under way. To pause, play or load clears it, which ends that. */
  #stepping: object | undefined;

  constructor(host: RunHost) {
    const { events } = this;
    this.slots = new Slots(host.saves);
    this.keeper = new Keeper(host.saves, host.settings.bind(host), (text) => {
      events.emit("storageTrouble", text);
    });
    this.#loader = new Loader(
      {
        openMachine: host.openMachine.bind(host),
        held: () => this.#held && { ...this.#held, hasPrompt: this.#held.status.hasPrompt === 1 },
        boot: (machine, cartridge) => {
          const fault = machine.boot(cartridge, host.settings(), this.#valuesOf(cartridge).all());
          if (fault) throw Problem.inProgram({ ...fault, hint: cartridge.lack ?? fault.hint });
        },
        beforeSave: () => {
          events.emit("beforeReplace");
        },
        landed: this.#land.bind(this),
        refused: (problem, cartridge) => {
          events.emit("refuse", problem, cartridge);
        },
        entered: this.#enterPhase.bind(this),
        notice: (text) => {
          events.emit("notice", text);
        },
      },
      this.keeper,
    );
  }

  get phase(): Phase {
    return this.#loader.phase;
  }

  get isLive(): boolean {
    return this.phase === "live";
  }

  /** The program that is live, or that could not start for a fault of its own. */
  get cartridge(): Cartridge | undefined {
    return this.#live?.cartridge ?? this.#loader.failure?.cartridge;
  }

  /** What to call the program, even while it is loading or off. */
  get name(): string | undefined {
    return (this.cartridge ?? this.#loader.source).name;
  }

  get problem(): Problem | undefined {
    return this.#loader.failure?.problem;
  }

  /** Undefined until a program has started. Read it and draw it, and change it by `control`. */
  get machine(): Machine | undefined {
    return this.#held?.machine;
  }

  get reader(): (Reader & Pick<Machine, "module" | "audition">) | undefined {
    return this.#loader.machine;
  }

  get status(): Status | undefined {
    return this.#live?.status;
  }

  get hasPrompt(): boolean {
    return this.#held?.status.hasPrompt === 1;
  }

  /** False from when a program is switched on until its first frame has run. */
  get hasPicture(): boolean {
    return this.#held?.hasPicture === true;
  }

  /** What the next frame will run. After a load, it need not be the cartridge's text. */
  get code(): Sources | undefined {
    return this.#live?.code;
  }

  get paused(): boolean {
    return !this.isLive || this.#pauses.size > 0;
  }

  /** The reason for a pause in which `tick` must not be called. The debugger's pause is not one. */
  get standstill(): PauseReason | undefined {
    return this.#pauses.standstill(this.#overlay !== undefined);
  }

  /** While Continue is on offer: when that game was left, and which program was asked for. */
  get welcome(): { time: number; asked: Source } | undefined {
    const time = this.#live?.from?.time;
    const isOnOffer = this.#live && time !== undefined && this.standstill === "welcome";
    return isOnOffer ? { time, asked: this.#live.asked } : undefined;
  }

  get isRewinding(): boolean {
    return this.#live?.rewind !== undefined;
  }

  /** The latest answer to "Why did I die?". */
  get findings(): Findings | undefined {
    return this.#live?.findings;
  }

  /** Undefined while the debugger is closed. */
  get overlay(): OverlayPort | undefined {
    return this.#overlay;
  }

  /**
   * The one way to another run. The latest request wins, and one that is overtaken gives false.
   * Unless `afresh`, a game that was left with that program is offered first.
   */
  load(source: Source | SaveSource, afresh = false): Promise<boolean> {
    if (source.kind === "save") return this.#loader.loadSave(source);
    this.#prepareToReplace();
    const hasStart = source.kind === "cartridge" ? source.cartridge.start : source.kind === "state";
    if (hasStart) this.#pauses.add("page");
    return this.#loader.loadProgram(source, afresh);
  }

  settled(): Promise<boolean> {
    return this.#loader.settled();
  }

  /** Loads the program that was last asked for, with the settings as they now are. */
  reload(): Promise<boolean> {
    return this.load(this.#loader.source);
  }

  /** Starts the program afresh. A listing that was typed at the prompt is left behind. */
  restart(): Promise<boolean> {
    const source = this.welcome?.asked ?? this.#loader.source;
    const isListing = source.kind === "cartridge" && isTyped(source.cartridge) && this.hasPrompt;
    return this.load(isListing ? sourceOf(EMPTY) : source, true);
  }

  /** Switches on again with the program as it now is, typed lines included. */
  rerun(): void {
    if (this.cartridge) void this.load(sourceOf(this.cartridge), true);
  }

  watchReplayAgain(): void {
    const held = this.#live;
    if (!held?.from) return;
    const { bytes } = held.from;
    const replay = { bytes, program: idOf(held.cartridge), shelf: held.cartridge.shelfKey };
    void this.load({ kind: "save", read: () => Promise.resolve(replay) });
  }

  /** Goes back to a game that the keeper has set aside. It keeps its right to a record. */
  takeBack(game: SavedGame): void {
    void this.load({ kind: "save", read: () => Promise.resolve(game) });
  }

  /** Frees the machine and all that it holds. `source` is what `reload` will start. */
  switchOff(source = this.#loader.source): void {
    this.#prepareToReplace();
    this.#loader.source = source;
    this.#overlay = undefined;
    this.#loader.close();
  }

  /** After a trap, such as running out of memory, the machine cannot be trusted. */
  crash(error: unknown): void {
    const problem = Problem.from(error);
    this.#overlay = undefined;
    this.#loader.close(problem);
    this.events.emit("refuse", problem);
  }

  /** Puts a cartridge's code under the run, which goes on under that name unless it is refused. */
  swap(cartridge: Cartridge): SwapReport {
    this.keeper.flush();
    const report = this.#live?.machine.swap(cartridge);
    if (!report) return { refusal: "Nothing is running.", notes: [] };
    if (report.refusal !== undefined) return report;
    this.revise(cartridge);
    this.keeper.keepNow();
    return report;
  }

  /** Makes this the run's cartridge, and what a restart loads. The running code does not change. */
  revise(cartridge: Cartridge): void {
    const [held, { failure }] = [this.#live, this.#loader];
    this.#loader.source = sourceOf(cartridge);
    if (failure) failure.cartridge = cartridge;
    if (held) {
      this.keeper.revise(cartridge);
      Object.assign(held, this.#adopt(held.machine, cartridge));
    }
    this.update();
    this.events.emit("revise");
  }

  /** Only the page can pause a program that is still loading, which then starts so. */
  pause(reason: "page" | "player"): void {
    this.#stepping = undefined;
    if (reason === "player" && (!this.isLive || this.standstill)) return;
    if (reason === "page" && this.isLive) this.#overlay?.setPaused(true);
    this.#pauses.leaveMenus();
    this.#pauses.add(reason);
    this.update();
  }

  /** Stops the game for someone who has looked away. A menu would hide an open debugger. */
  interrupt(): void {
    if (this.#overlay) this.setDebuggerPaused(true);
    else this.pause("player");
  }

  /** Ends a standstill. */
  resume(): void {
    this.#pauses.leaveMenus();
    if (!this.#overlay) this.#pauses.delete("page");
    this.update();
  }

  /** Ends any pause, the debugger's too. */
  play(): void {
    this.#pauses.clear();
    this.setDebuggerPaused(false);
  }

  setDebuggerPaused(isPaused: boolean): void {
    this.#stepping = undefined;
    this.#overlay?.setPaused(isPaused);
    this.update();
  }

  /** An opening debugger takes over a pause from the menu. */
  setDebugging(wantsDebugger: boolean): void {
    this.#wantsDebugger = wantsDebugger;
    if (this.#openOrCloseDebugger() && this.#pauses.size > 0) {
      this.#overlay?.setPaused(true);
      this.#pauses.leaveMenus();
    }
    this.update();
  }

  /** A sixtieth of a second goes by. Gives its sound, if there is a `sampleRate`. */
  tick(input: FrameInput, sampleRate?: number): Float32Array | undefined {
    const held = this.#live;
    if (!held) return undefined;
    const report = held.machine.step(input, sampleRate);
    const samples = held.machine.sound();
    this.#followFrame(held, report, input, false);
    return samples;
  }

  /** Pauses, and runs frames at once. A breakpoint ends that early, and so can a listener. */
  step(frames: number, takeInput: () => FrameInput): void {
    const held = this.#live;
    if (!held) return;
    this.pause("page");
    const stepping = (this.#stepping = {});
    for (let frame = 0; frame < frames && this.#stepping === stepping; frame++) {
      const input = takeInput();
      const report = held.machine.stepFrame(input);
      if (report.hasStopped) this.#stepping = undefined;
      this.#followFrame(held, report, input, true);
    }
  }

  /** A rewind that begins in a pause ends in one, so that the player can get ready. */
  setRewinding(isRewinding: boolean): void {
    const held = this.#live;
    if (!held || isRewinding === this.isRewinding) return;
    const endsInPause = held.rewind?.wasPaused;
    held.rewind = isRewinding ? { wasPaused: this.standstill !== undefined } : undefined;
    held.machine.setRewinding(isRewinding);
    if (endsInPause) this.pause("player");
    else if (isRewinding) this.resume();
    else this.update();
  }

  /** Asks "Why did I die?". The game stands still until `resume`, and `inquire` does the work. */
  openInquest(): void {
    const held = this.#live;
    if (!held?.status.death) return;
    this.#overlay?.setPaused(true);
    held.machine.inquest.open();
    held.findings = undefined;
    this.#pauses.leaveMenus();
    this.#pauses.add("inquest");
    this.update();
    this.keeper.keepNow();
  }

  /** Searches on for as long as `hasTime`. */
  inquire(hasTime: () => boolean): void {
    const held = this.#live;
    if (!held) return;
    const { inquest } = held.machine;
    while (inquest.advance() && hasTime());
    held.findings ??= inquest.findings() ?? undefined;
    this.update();
  }

  /** A structured program runs as an opened file does. Other text goes to the prompt, if any. */
  paste(text: string): void {
    const machine = this.#live?.machine;
    if (machine && (this.hasPrompt ? machine.isProgram(text) : text.trim() !== "")) {
      this.events.emit("beforeReplace");
      void this.load({ kind: "file", file: text, atPrompt: true });
    } else if (machine) {
      machine.paste(text);
      this.#noteStatus(machine.status(), true);
      this.keeper.keepNow();
    }
  }

  /** Does something to the live machine that leaves it the same run. */
  control(act: (machine: Machine) => void): void {
    if (this.#live) act(this.#live.machine);
    this.update();
  }

  /** Call with every `storage` event. */
  noteStorage(change: StorageChange): void {
    if (this.#values?.follow(change)) this.#held?.machine.setStoredValues(this.#values.all());
  }

  /** Call when the debugger has had its turn, and may have paused or moved the machine. */
  update(): void {
    if (this.status?.inquest && !this.#pauses.has("inquest")) this.machine?.inquest.close();
    this.#noteStatus(this.#live?.machine.status(), false);
  }

  get #live(): Holding | undefined {
    return this.isLive ? this.#held : undefined;
  }

  #noteStatus(status: Status | undefined, mayHaveTyped: boolean): void {
    const held = this.#live;
    if (held && status) {
      const before = mainTextOf(held.code);
      if (status.codeStamp !== held.status.codeStamp) held.code = codeOf(held);
      held.status = status;
      this.#pauses.followDebugger(
        this.#overlay ? (status.paused ? "paused" : "playing") : "closed",
      );
      const now = mainTextOf(held.code);
      if (mayHaveTyped && status.hasPrompt && now !== before)
        this.events.emit("typed", before, now);
    }
    if (this.#pauses.hasJustBegun()) this.keeper.flush();
    this.events.emit("change");
  }

  #followFrame(held: Holding, report: FrameReport, input: FrameInput, isScripted: boolean): void {
    for (const request of report.stores) {
      if (!this.#values?.store(request)) this.events.emit("storageTrouble", CANNOT_STORE);
    }
    if (this.#values?.isOutOfDate) held.machine.setStoredValues(this.#values.all());
    const { replay, helped, paused } = report;
    const second = input.second ? input.second.buttons | input.second.swipe : 0;
    const buttons = input.keyButtons | input.padButtons | input.swipeButtons | second;
    const isTouched =
      buttons + input.keys.length > 0 ||
      input.pointer?.isPressed === true ||
      (helped > held.status.helped && !isScripted);
    held.hasPicture = true;
    if (replay?.verdict && !this.#overlay && !isScripted) this.#pauses.add("replayEnd");
    if (!replay) this.keeper.noteFrame(isTouched);
    this.#noteStatus(report, !replay && !held.rewind && (!paused || isScripted));
    if (held === this.#live) this.events.emit("frame", report, input);
  }

  #prepareToReplace(): void {
    this.setRewinding(false);
    this.keeper.flush();
    this.events.emit("request");
    this.#pauses.clear();
  }

  #enterPhase(): void {
    this.#stepping = undefined;
    if (this.phase === "off" || this.phase === "failed") {
      this.keeper.end();
      this.#held = undefined;
      this.#openOrCloseDebugger();
    }
    // A game that outlives a refused program must not go on without its player.
    if (this.isLive && !this.hasPrompt) this.interrupt();
    this.update();
  }

  #land(landing: Landing, isQuick = false): void {
    const { machine, cartridge, arrival, from } = landing;
    const pauses = this.#pauses;
    if (arrival === "loaded" || arrival === "replay") {
      const waits = arrival === "loaded" && (!isQuick || this.standstill !== undefined);
      pauses.clear();
      if (waits) pauses.add("loaded");
    } else if (arrival === "continued" && pauses.size === 0) {
      pauses.add("welcome");
    }
    // A loaded game has had help already, so it loses nothing by staying slow.
    const wasSlow = arrival === "loaded" && this.#held?.status.slow;
    if (wasSlow && machine.status().helped && !machine.status().slow) machine.toggleSlowMotion();
    this.#stepping = undefined;
    const beginning = { machine, from, asked: this.#loader.source, hasPicture: from !== undefined };
    this.#held = { ...beginning, ...this.#adopt(machine, cartridge) };
    this.keeper.land(landing);
    this.#openOrCloseDebugger();
    if (this.#overlay && (pauses.delete("loaded") || pauses.has("page"))) {
      this.#overlay.setPaused(true);
    }
    this.update();
    this.events.emit("arrive", arrival);
  }

  #adopt(machine: Machine, cartridge: Cartridge): Pick<Holding, "cartridge" | "status" | "code"> {
    machine.setStoredValues((this.#values = this.#valuesOf(cartridge)).all());
    return { cartridge, status: machine.status(), code: codeOf({ machine, cartridge }) };
  }

  /** The same object for the same program, since it holds what storage has refused. */
  #valuesOf(cartridge: Cartridge): StoredValues {
    const id = idOf(cartridge);
    return this.#values?.programId === id ? this.#values : new StoredValues(id);
  }

  /** Returns whether it has just opened. */
  #openOrCloseDebugger(): boolean {
    const overlay = this.#wantsDebugger ? this.#held?.machine.overlay : undefined;
    if (overlay === this.#overlay) return false;
    this.#overlay?.close();
    (this.#overlay = overlay)?.open();
    return overlay !== undefined;
  }
}

/** The core forgets a listing's file name once a line has been typed. */
function codeOf({ machine, cartridge: { main } }: Pick<Holding, "machine" | "cartridge">): Sources {
  const code = machine.code();
  return code.files.size > 1 ? code : { main, files: new Map([[main, mainTextOf(code)]]) };
}
