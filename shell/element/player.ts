import { Debugger } from "../debugger/debugger";
import { Controls } from "../input/controls";
import type { Fault, FrameReport, Launch, Machine, Settings } from "../machine/machine";
import type { Session } from "../machine/session";
import { Problem } from "../problem";
import { isGameId, programIdOf, programOfSource } from "../program/program";
import type { NovaConsoleEvents } from "../public";
import { findLeftGame } from "../saves/autosave";
import type { SavedGame } from "../saves/saved-game";
import { Saves, type Arrival } from "../saves/saves";
import { ConsoleSettings } from "../settings/console-settings";
import type { CoverContent } from "./cover";
import { FrameDriver } from "./frame-driver";
import { FrameNews } from "./frame-news";
import { continueMenu, NO_HIGH_SCORE, pauseMenu, replayEndMenu, type MenuActions } from "./menus";
import { SessionSlot } from "./session-slot";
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
  emit: Emit;
}

/** Takes a program from loading through playing and pausing, and keeps the view in step. */
export class Player {
  readonly controls: Controls;
  readonly debugger: Debugger;
  readonly saves: Saves;
  readonly settings: ConsoleSettings;
  /** Settles when the latest start has. */
  started = Promise.resolve(false);
  readonly #actions: MenuActions = {
    resume: this.resume.bind(this),
    saves: () => void this.saves.showDialog(),
    settings: () => {
      this.settings.showDialog();
    },
    toggleSlowMotion: () => {
      this.toggleSlowMotion();
      this.resume();
    },
    restart: () => void this.restart(),
    quit: () => {
      this.switchOff();
      this.#owner.emit("quit");
    },
    takeOver: this.takeOver.bind(this),
    watchAgain: () => {
      this.saves.watchReplayAgain();
    },
  };
  readonly #view: View;
  readonly #owner: PlayerOwner;
  readonly #slot: SessionSlot;
  readonly #driver: FrameDriver;
  readonly #news: FrameNews;
  #state: PlayerState = "off";
  #session: Session | undefined;
  #launch: Launch | undefined;
  #loading = new AbortController();

  constructor(view: View, owner: PlayerOwner) {
    this.#view = view;
    this.#owner = owner;
    this.controls = new Controls(view.screen.root, view.screen.textField, view.pad);
    this.settings = new ConsoleSettings(view, this);
    this.debugger = new Debugger(view.screen, (lesson) => {
      owner.teach(lesson);
    });
    this.saves = new Saves(view, {
      machine: () =>
        this.#state === "running" || this.#state === "paused" ? this.machine : undefined,
      interrupt: this.interrupt.bind(this),
      replacing: () => {
        owner.emit("beforereplace");
      },
      replaced: this.#arrive.bind(this),
      noticeOnce: view.report.showNoticeOnce.bind(view.report),
    });
    this.#slot = new SessionSlot(view);
    this.#driver = new FrameDriver(view, this);
    this.#news = new FrameNews(view, owner.emit, this.#actions.restart);
  }

  get state(): PlayerState {
    return this.#state;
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
    return (this.started = this.#start(fetchLaunch, mayContinue));
  }

  async #start(fetchLaunch: () => Promise<Launch>, mayContinue: boolean): Promise<boolean> {
    this.#loading.abort();
    const { signal } = (this.#loading = new AbortController());
    this.saves.dialog.close();
    this.#view.report.hide();
    this.#enter("loading", { kind: "loading", title: "Loading…" });
    try {
      const fetchRun = async () => {
        const launch = await fetchLaunch();
        const continues = mayContinue && this.#owner.settings().lesson === 0;
        return { launch, left: continues ? await findLeftGame(launch) : undefined };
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
    if (this.#state === "running") this.#wait(this.#pauseMenu());
  }

  toggleSlowMotion(): void {
    const slow = this.machine?.toggleSlowMotion();
    if (slow === undefined) return;
    this.#view.bar.showSlow(slow);
    this.#view.signs.toast(slow ? "Slow motion" : "Full speed");
    if (this.#state === "paused") this.#wait(this.#pauseMenu());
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
    this.debugger.show(overlay);
    if (!opens || this.#state !== "paused") return;
    this.debugger.pause();
    this.resume();
  }

  resume(): void {
    if (this.#state !== "paused") return;
    this.#enter("running");
    this.#owner.emit("play");
  }

  /** Frees the machine and all that it holds, and offers to start again. */
  switchOff(): void {
    this.saves.autosave?.flush();
    this.#loading.abort();
    this.#closeSession();
    this.#view.report.hide();
    const choices = { Play: () => void this.start() };
    this.#enter("off", { kind: "off", title: "Nova Console", choices });
  }

  /** Call when anything changes that decides whether there is sound. */
  updateSound(): void {
    const wanted = this.#state === "running" && !document.hidden && !this.settings.isMuted;
    this.#session?.speaker.setWanted(wanted);
  }

  unlockSound(): void {
    this.#session?.speaker.unlock();
  }

  /** Call after each frame. */
  follow(frame: FrameReport): void {
    if (frame.replay?.verdict && !this.debugger.isOpen) {
      this.#wait(replayEndMenu(this.#actions, frame.replay.verdict));
    }
    this.#view.bar.showSlow(frame.slow === 1);
    this.#news.follow(frame);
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
    this.#driver.update();
    this.updateSound();
    this.#view.bar.showRunning(state === "running");
    this.#view.setCover(cover);
  }

  #wait(menu: CoverContent): void {
    const wasPaused = this.#state === "paused";
    this.#enter("paused", menu);
    if (!wasPaused) this.#owner.emit("pause");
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
    this.#launch = launch;
    this.#session = session;
    this.saves.begin(launch, session.machine, this.#owner.settings().lesson !== 0);
    const continued = left && this.saves.continueWith(session.machine, left) ? left : undefined;
    this.#adoptRun(continued?.program ?? programIdOf(launch));
    this.#enter("running");
    this.updateDebugger();
    if (continued) {
      this.#driver.present();
      this.#wait(continueMenu(this.#actions, continued, launch.atPrompt));
    }
    void session.speaker.open(() => {
      this.#view.report.showNoticeOnce(
        "There is no sound: it needs an https page, and the file nova-audio-worklet.js.",
      );
    });
    if ("userActivation" in navigator && navigator.userActivation.hasBeenActive) this.unlockSound();
    this.#owner.emit("ready");
  }

  /** Call when the machine holds another run, new or loaded. */
  #adoptRun(programId: string): void {
    this.#session?.storeAs(programId);
    this.#driver.rewind.takesBackspace = this.controls.keyboard.buttonsOnly = isGameId(programId);
    this.#view.screen.setEditable(this.atPrompt);
    this.#clearSigns();
  }

  #clearSigns(): void {
    this.#driver.forgetRewind();
    this.#news.clear();
    this.#view.announcer.reset();
    this.#view.bar.showSlow(false);
  }

  /** Shows the save or replay that has just been loaded. */
  #arrive(programId: string, arrival: Arrival): void {
    this.#adoptRun(programId);
    this.#view.report.hide();
    const waits = arrival === "waiting" || (arrival === "quick" && this.#state === "paused");
    if (waits && !this.debugger.isOpen) {
      this.#wait(this.#pauseMenu("Game loaded"));
    } else {
      if (waits) this.debugger.pause();
      if (arrival !== "replay") {
        this.#view.signs.toast(`Loaded. ${this.machine?.states.tampered ? NO_HIGH_SCORE : ""}`);
      }
      this.resume();
    }
    this.#driver.present();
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

  #fail({ title, message }: Problem, retry: () => void): void {
    this.#enter("failed", {
      kind: "failed",
      title,
      text: message,
      choices: { "Try again": retry },
    });
    this.#owner.emit("error", {
      message: title,
      hint: message,
      file: "",
      line: 0,
      column: 0,
      sourceLine: "",
    });
  }
}
