import { Debugger } from "../debugger/debugger";
import { Controls } from "../input/controls";
import type { Fault, FrameReport, Launch, Machine, Settings } from "../machine/machine";
import type { Session } from "../machine/session";
import { Problem } from "../problem";
import { isGameId, programOfSource } from "../program/program";
import type { NovaConsoleEvents } from "../public";
import { findLeftGame } from "../saves/autosave";
import type { SavedGame } from "../saves/saved-game";
import { Saves, type Arrival } from "../saves/saves";
import { ConsoleSettings } from "../settings/console-settings";
import type { CoverContent } from "./cover";
import type { EditorDoor } from "./editor-door";
import { FrameDriver } from "./frame-driver";
import { FrameNews } from "./frame-news";
import {
  continueMenu,
  menuActionsOf,
  NO_HIGH_SCORE,
  pauseMenu,
  replayEndMenu,
  type MenuActions,
} from "./menus";
import { heldCover, loadingCover, posterCover } from "./posters";
import { SessionSlot } from "./session-slot";
import { Sound } from "./sound";
import type { View } from "./view";

export type PlayerState = "off" | "loading" | "running" | "paused" | "failed";

export type Emit = <Type extends keyof NovaConsoleEvents>(
  type: Type,
  detail?: NovaConsoleEvents[Type]["detail"],
) => void;

/** What the player needs of its element. */
export interface PlayerOwner {
  settings(): Settings;
  debugging(): boolean;
  /** Starts again with a lesson, or with 0 for none. */
  teach(lesson: number): void;
  /** Fetches what the attributes name. */
  launch(): Promise<Launch>;
  /** What to call the program on its cover. */
  title(): string;
  /** The name under which a run is kept for Continue, or null to keep none. */
  autosave(): string | null;
  /** Settles once the element is in a page. Nothing is opened before, since nothing would close it. */
  connected(): Promise<void>;
  /** Frames have run, or the state has changed. */
  changed(): void;
  emit: Emit;
}

/** Takes a program from loading through playing and pausing, and keeps the view in step. */
export class Player {
  readonly controls: Controls;
  readonly debugger: Debugger;
  readonly saves: Saves;
  readonly settings: ConsoleSettings;
  readonly sound: Sound;
  readonly driver: FrameDriver;
  readonly door: EditorDoor = {
    hooks: {},
    launch: () => (this.isLive ? this.#launch : undefined),
    bridge: () => (this.isLive ? this.machine?.bridge : undefined),
    atPrompt: () => this.atPrompt,
    start: async (launch, mayContinue) => {
      const hasStarted = await this.start(() => Promise.resolve(launch), mayContinue);
      // As if it had been typed there. Otherwise Continue would bring back the program before.
      if (hasStarted && !mayContinue && this.atPrompt) this.saves.autosave?.touch();
      return hasStarted;
    },
    revise: this.#revise.bind(this),
    interrupt: this.interrupt.bind(this),
  };
  readonly #actions: MenuActions;
  readonly #view: View;
  readonly #owner: PlayerOwner;
  readonly #slot: SessionSlot;
  readonly #news: FrameNews;
  #state: PlayerState = "off";
  #session: Session | undefined;
  #launch: Launch | undefined;
  #loading = new AbortController();
  #started = Promise.resolve(false);
  /** Whether the page has paused it, and wants the picture in view. Undefined if it has not said. */
  #held: boolean | undefined;
  /** No frame has run, so there is no picture yet. */
  #blank = true;
  #wasPaused = true;

  constructor(view: View, owner: PlayerOwner) {
    this.#view = view;
    this.#owner = owner;
    this.#actions = menuActionsOf(this, owner.emit);
    this.controls = new Controls(view.screen.root, view.screen.textField, view.pad);
    this.sound = new Sound(view, this);
    this.settings = new ConsoleSettings(view, this);
    this.debugger = new Debugger(view.screen, this.door.hooks, (lesson) => {
      owner.teach(lesson);
    });
    this.saves = new Saves(view, {
      machine: () => (this.isLive ? this.machine : undefined),
      interrupt: this.interrupt.bind(this),
      replacing: () => {
        owner.emit("beforereplace");
      },
      replaced: this.#arrive.bind(this),
      importedOther: (file, game) => this.door.hooks.importedOther?.(file, game),
      refused: (reason) => {
        owner.emit("error", new Problem("Could not open the saved game", reason).fault);
      },
      noticeOnce: view.report.showNoticeOnce.bind(view.report),
    });
    this.#slot = new SessionSlot(view, () => {
      this.driver.wake();
      this.driver.present();
    });
    this.driver = new FrameDriver(view, this);
    this.#news = new FrameNews(view, owner.emit, this.door.hooks, this.#actions.restart);
  }

  get state(): PlayerState {
    return this.#state;
  }

  get paused(): boolean {
    return this.#state !== "running" || this.debugger.paused;
  }

  /** Whether there is a program to pause or to play on. */
  get isLive(): boolean {
    return this.#state === "running" || this.#state === "paused";
  }

  get atPrompt(): boolean {
    return this.machine?.hasPrompt ?? false;
  }

  /** Undefined until a program has started. */
  get session(): Session | undefined {
    return this.#launch && this.#session;
  }

  get machine(): Machine | undefined {
    return this.session?.machine;
  }

  /**
   * Loads and runs a program, or offers to continue the run that was left. Resolves to whether it
   * started; if not, the view says why.
   */
  start(fetchLaunch = () => this.#owner.launch(), mayContinue = true): Promise<boolean> {
    return (this.#started = this.#start(fetchLaunch, mayContinue));
  }

  /** As the latest start resolves, even if that has yet to begin. */
  async settled(): Promise<boolean> {
    const started = this.#started;
    const hasWorked = await started;
    return started === this.#started ? hasWorked && this.isLive : this.settled();
  }

  async #start(fetchLaunch: () => Promise<Launch>, mayContinue: boolean): Promise<boolean> {
    this.#loading.abort();
    const { signal } = (this.#loading = new AbortController());
    this.saves.dialog.close();
    this.#view.report.hide();
    this.#held = undefined;
    this.#enter("loading", loadingCover(this.#owner.title()));
    try {
      await this.#owner.connected();
      signal.throwIfAborted();
      const fetchRun = async () => {
        const launch = await fetchLaunch();
        const name = mayContinue ? this.#autosaveOf(launch) : null;
        return { launch, left: name === null ? undefined : await findLeftGame(launch, name) };
      };
      const [{ launch, left }, session] = await Promise.all([fetchRun(), this.#slot.open()]);
      const fault = await session.boot(launch, this.#owner.settings(), signal);
      signal.throwIfAborted();
      if (fault) await this.#refuse(launch, fault, session, signal);
      else this.#run(launch, session, left);
      return !fault;
    } catch (error) {
      if (!signal.aborted) this.#fail(Problem.from(error), () => void this.start(fetchLaunch));
      return false;
    }
  }

  /** Gives up this run for a new one. */
  restart(): Promise<boolean> {
    this.saves.giveUpRun();
    return this.relaunch(false);
  }

  /** Starts the same program with the settings as they now are. */
  relaunch(mayContinue = true): Promise<boolean> {
    const launch = this.#launch;
    return this.start(launch ? () => Promise.resolve(launch) : undefined, mayContinue);
  }

  pause(): void {
    if (this.#state === "running") this.#enter("paused", this.#pauseMenu());
  }

  /** Pauses with nothing over the picture. A program that is loading will start so. */
  hold(): void {
    this.#held = true;
    if (!this.isLive) return;
    if (this.debugger.isOpen) {
      this.debugger.pause();
      this.#enter("running");
    } else if (this.#blank) {
      this.#enter("paused", posterCover(this.#owner.title(), this.#actions.resume));
    } else if (this.#view.cover.kind !== "held") {
      this.#enter("paused", heldCover(this.#actions.resume));
    }
  }

  /** Ends any pause, the debugger's too. */
  play(): void {
    this.#held = false;
    if (this.debugger.paused) this.debugger.togglePause();
    if (this.isLive) this.#enter("running");
  }

  toggleSlowMotion(): void {
    const slow = this.machine?.toggleSlowMotion();
    if (slow === undefined) return;
    this.#view.bar.showSlow(slow);
    this.#view.signs.toast(slow ? "Slow motion" : "Full speed");
    if (this.#state === "paused") this.#enter("paused", this.#pauseMenu());
  }

  /** Leaves the replay that is playing, and gives the controls to the player. */
  takeOver(): void {
    this.machine?.states.takeOver();
    this.#view.signs.toast(`You have the controls. ${NO_HIGH_SCORE}`);
    this.resume();
  }

  /** A structured program runs as an opened file does. Other text goes to the console. */
  paste(text: string): void {
    if (this.machine?.isProgram(text)) {
      this.#owner.emit("beforereplace");
      void this.start(async () => ({ program: await programOfSource(text), atPrompt: true }));
    } else {
      this.machine?.paste(text);
      this.saves.autosave?.touch();
    }
  }

  /** Stops the game for someone who has looked away. A menu would hide an open debugger. */
  interrupt(): void {
    if (this.debugger.isOpen) this.debugger.pause();
    else this.pause();
  }

  /** Call when the debugger is to open or close. It takes over a pause from the menu. */
  updateDebugger(): void {
    const overlay = this.#owner.debugging() ? this.machine?.overlay : undefined;
    const opens = overlay !== undefined && !this.debugger.isOpen;
    const closes = overlay === undefined && this.debugger.isOpen;
    this.debugger.show(overlay);
    if (opens && this.#state === "paused") {
      this.debugger.pause();
      this.resume();
    } else if (closes && this.#held) {
      this.hold();
    }
    this.driver.wake();
    this.driver.present();
  }

  /** Leaves the menu. */
  resume(): void {
    if (this.#state === "paused") this.#enter("running");
  }

  /** Frees the machine and all that it holds, and offers to start again. */
  switchOff(): void {
    this.saves.autosave?.flush();
    this.#loading.abort();
    this.#closeSession();
    this.#view.report.hide();
    this.#enter(
      "off",
      posterCover(this.#owner.title(), () => void this.start()),
    );
  }

  /** Call after each frame. */
  follow(frame: FrameReport): void {
    this.#blank = false;
    if (frame.replay?.verdict && !this.debugger.isOpen) {
      this.#enter("paused", replayEndMenu(this.#actions, frame.replay.verdict));
    }
    this.#view.bar.showSlow(frame.slow === 1);
    this.#news.follow(frame);
    this.#noteChange();
  }

  /** After a trap, such as running out of memory, the instance cannot be trusted. */
  crash(error: unknown): void {
    this.#closeSession();
    this.#fail(Problem.from(error), () => void this.start());
  }

  #enter(state: PlayerState, cover?: CoverContent): void {
    this.#state = state;
    this.saves.autosave?.flush();
    this.controls.discard();
    this.driver.wake();
    this.sound.update();
    this.#view.setCover(cover);
    this.#noteChange();
  }

  #noteChange(): void {
    const { paused } = this;
    if (!paused) this.#held = false;
    // The debugger pauses and plays within the state "running".
    if (paused !== this.#wasPaused) this.sound.update();
    this.#wasPaused = paused;
    this.#view.bar.showRunning(!paused);
    this.#owner.changed();
  }

  /** A lesson is no game to come back to, and a `state` is where its author wants it to start. */
  #autosaveOf(launch: Launch): string | null {
    return this.#owner.settings().lesson !== 0 || launch.state ? null : this.#owner.autosave();
  }

  #pauseMenu(title?: string): CoverContent {
    const tampered = this.machine?.states.tampered === true && !this.#news.inReplay;
    return pauseMenu(
      this.#actions,
      { atPrompt: this.atPrompt, tampered, slow: this.#view.bar.isSlow },
      title,
    );
  }

  #closeSession(): void {
    this.debugger.abandon();
    this.saves.end();
    this.#clearSigns();
    this.#slot.close();
    this.#session = this.#launch = undefined;
  }

  #run(launch: Launch, session: Session, left?: SavedGame): void {
    const { machine } = session;
    const held = this.#held ?? launch.state !== undefined;
    const programId = this.saves.begin(launch, machine, this.#autosaveOf(launch));
    this.#launch = launch;
    this.#session = session;
    const continued = left && this.saves.continueWith(machine, left) ? left : undefined;
    this.#adoptRun(continued?.program ?? programId);
    this.#blank = !continued && !launch.state;
    this.#held = false;
    this.#enter("running");
    this.updateDebugger();
    if (held) this.hold();
    else if (continued)
      this.#enter("paused", continueMenu(this.#actions, continued, launch.atPrompt));
    this.#owner.emit("ready");
  }

  #revise(launch: Launch, swap: () => boolean): void {
    const { machine } = this;
    this.saves.autosave?.flush();
    if (!machine || !swap()) return;
    this.#launch = launch;
    this.#adoptRun(this.saves.begin(launch, machine, this.#autosaveOf(launch)));
    this.#view.report.hide();
    this.driver.wake();
    this.driver.present();
  }

  /** Call when the machine holds another run, new or loaded. */
  #adoptRun(programId: string): void {
    this.#session?.storeAs(programId);
    const program = this.#launch?.program;
    const isGame = isGameId(programId) || (programId === program?.id && program.game !== undefined);
    this.driver.rewind.takesBackspace = this.controls.keyboard.buttonsOnly = isGame;
    this.#view.screen.setEditable(this.atPrompt);
    this.#clearSigns();
  }

  #clearSigns(): void {
    this.driver.forgetRun();
    this.#news.clear();
    this.#view.announcer.reset();
    this.#view.bar.showSlow(false);
  }

  /** Shows the save or replay that has just been loaded. */
  #arrive(programId: string, arrival: Arrival): void {
    this.#adoptRun(programId);
    this.#blank = false;
    this.#view.report.hide();
    const waits = arrival === "waiting" || (arrival === "quick" && this.#state === "paused");
    if (waits && !this.#view.focused) {
      this.hold(); // Nobody is at the controls, so this is the page's doing.
    } else if (waits && !this.debugger.isOpen) {
      this.#enter("paused", this.#pauseMenu("Game loaded"));
    } else {
      if (waits) this.debugger.pause();
      if (arrival !== "replay") {
        this.#view.signs.toast(`Loaded. ${this.machine?.states.tampered ? NO_HIGH_SCORE : ""}`);
      }
      this.resume();
    }
    this.driver.wake();
    this.driver.present();
    this.#noteChange();
    this.#owner.emit("ready");
  }

  /** The prompt outlives a file that it cannot take, and keeps the program that it had. */
  async #refuse(
    launch: Launch,
    fault: Fault,
    session: Session,
    signal: AbortSignal,
  ): Promise<void> {
    if (!launch.atPrompt) {
      this.#launch = undefined;
      this.updateDebugger();
      this.#enter("failed", { kind: "failed", title: "The program could not start" });
    } else if (this.atPrompt) {
      this.#enter("running");
    } else {
      const empty = { atPrompt: true };
      await session.boot(empty, this.#owner.settings(), signal);
      this.#run(empty, session);
    }
    this.#news.reportFault(fault);
  }

  #fail({ title, message, fault }: Problem, retry: () => void): void {
    const choices = { "Try again": retry };
    this.#enter("failed", { kind: "failed", title, text: message, choices });
    this.#owner.emit("error", fault);
  }
}
