import { Debugger } from "../debugger/debugger";
import { makeButton } from "../dom";
import { Controls } from "../input/controls";
import { MENU_BUTTON } from "../input/gamepads";
import type { Fault, FrameReport, Launch, Machine, Settings } from "../machine/machine";
import { RefreshLoop } from "../machine/refresh-loop";
import { Session } from "../machine/session";
import { Problem } from "../problem";
import type { CoverContent } from "./cover";
import type { View } from "./view";

export type PlayerState = "off" | "loading" | "running" | "paused" | "failed";

/** What the player needs of its element. */
export interface PlayerOwner {
  settings(): Settings;
  muted(): boolean;
  debugging(): boolean;
  /** Starts again with a lesson, or with 0 for none. */
  teach(lesson: number): void;
  /** Fetches what the attributes name. */
  launch(): Promise<Launch>;
  emit(type: "ready" | "play" | "pause" | "quit" | "end" | "error", detail?: Fault): void;
}

/** Takes a program from loading through playing and pausing, and keeps the view in step. */
export class Player {
  readonly controls: Controls;
  readonly debugger: Debugger;
  readonly #view: View;
  readonly #owner: PlayerOwner;
  readonly #loop = new RefreshLoop((frames) => {
    this.#refresh(frames);
  });
  readonly #noticesGiven = new Set<string>();
  #state: PlayerState = "off";
  #opening: Promise<Session> | undefined;
  #session: Session | undefined;
  #launch: Launch | undefined;
  #loading = new AbortController();
  #lastFrame: FrameReport | undefined;

  constructor(view: View, owner: PlayerOwner) {
    this.#view = view;
    this.#owner = owner;
    this.controls = new Controls(view.screen.root, view.screen.textField);
    this.debugger = new Debugger(view.screen, (lesson) => {
      owner.teach(lesson);
    });
  }

  get state(): PlayerState {
    return this.#state;
  }

  get atPrompt(): boolean {
    return this.machine?.hasPrompt ?? false;
  }

  /** Undefined until a program has started. */
  get machine(): Machine | undefined {
    return this.#launch && this.#session?.machine;
  }

  /** Loads and runs a program. Resolves to whether it started; if not, the view says why. */
  async start(fetchLaunch = () => this.#owner.launch()): Promise<boolean> {
    this.#loading.abort();
    const { signal } = (this.#loading = new AbortController());
    this.#view.report.hide();
    this.#enter("loading", { kind: "loading", title: "Loading…" });
    try {
      const [launch, session] = await Promise.all([fetchLaunch(), this.#openSession()]);
      const fault = await session.boot(launch, this.#owner.settings(), signal);
      signal.throwIfAborted();
      if (fault) await this.#refuse(launch, fault, session, signal);
      else this.#run(launch, session);
      return !fault;
    } catch (error) {
      if (!signal.aborted) this.#fail(Problem.from(error), () => void this.start(fetchLaunch));
      return false;
    }
  }

  restart(): Promise<boolean> {
    const launch = this.#launch;
    return launch ? this.start(() => Promise.resolve(launch)) : this.start();
  }

  pause(): void {
    if (this.#state !== "running") return;
    const choices: CoverContent["choices"] = { Resume: this.resume.bind(this) };
    // At the prompt these two would throw away what has been typed.
    if (!this.atPrompt) {
      choices.Restart = () => void this.restart();
      choices.Quit = () => {
        this.switchOff();
        this.#owner.emit("quit");
      };
    }
    this.#enter("paused", { kind: "paused", title: "Paused", choices });
    this.#owner.emit("pause");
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
    this.#loading.abort();
    this.#closeSession();
    this.#view.report.hide();
    const choices = { Play: () => void this.start() };
    this.#enter("off", { kind: "off", title: "Nova Console", choices });
  }

  /** Call when anything changes that decides whether there is sound. */
  updateSound(): void {
    const wanted = this.#state === "running" && !document.hidden && !this.#owner.muted();
    this.#session?.speaker.setWanted(wanted);
  }

  unlockSound(): void {
    this.#session?.speaker.unlock();
  }

  #enter(state: PlayerState, cover?: CoverContent): void {
    this.#state = state;
    this.controls.discard();
    // A gamepad can only be polled, so the loop also runs under the pause menu.
    this.#loop.setRunning(state === "running" || state === "paused");
    this.updateSound();
    this.#view.bar.showRunning(state === "running");
    this.#view.setCover(cover);
  }

  #openSession(): Promise<Session> {
    if (this.#opening) return this.#opening;
    const opening = Session.open(this.#view.screen.newCanvas(), () => {
      this.#noticeOnce(
        "This browser's storage is blocked or full, so high scores last only until you leave.",
      );
    });
    opening.catch(() => {
      if (this.#opening === opening) this.#opening = undefined;
    });
    return (this.#opening = opening);
  }

  #closeSession(): void {
    const close = (session: Session) => {
      session.close();
    };
    this.debugger.abandon();
    this.#opening?.then(close, () => undefined);
    this.#opening = this.#session = this.#launch = undefined;
  }

  #run(launch: Launch, session: Session): void {
    this.#launch = launch;
    this.#session = session;
    this.#lastFrame = undefined;
    this.#view.screen.setEditable(this.atPrompt);
    this.#enter("running");
    this.updateDebugger();
    void session.speaker.open(() => {
      this.#noticeOnce(
        "There is no sound: it needs an https page, and the file nova-audio-worklet.js.",
      );
    });
    if ("userActivation" in navigator && navigator.userActivation.hasBeenActive) this.unlockSound();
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
    this.#reportFault(fault);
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

  #refresh(frames: number): void {
    const pressed = this.controls.pollGamepads(this.#view.focused);
    if (pressed) this.unlockSound();
    if (this.#state === "paused") {
      if (pressed & MENU_BUTTON) this.resume();
      else this.#view.cover.press(pressed);
    } else if (pressed & MENU_BUTTON) {
      this.pause();
    } else if (this.#session && frames > 0) {
      this.#runFrames(this.#session, frames);
    }
  }

  #runFrames(session: Session, frames: number): void {
    try {
      for (let frame = 0; frame < frames && this.#state === "running"; frame++) {
        this.#follow(session.runFrame(this.controls.takeFrame()));
      }
      this.debugger.around(() => {
        this.#view.setPictureShape(session.machine.present());
      });
    } catch (error) {
      // After a trap, such as running out of memory, the instance cannot be trusted.
      this.#closeSession();
      this.#fail(Problem.from(error), () => void this.start());
    }
  }

  /** Shows what the frame changed: an error, the end, or a line waiting to be typed. */
  #follow(frame: FrameReport): void {
    const before = this.#lastFrame;
    const { status, hasFault, newFault } = (this.#lastFrame = frame);
    const changed = status !== before?.status;
    this.controls.typingLine = this.atPrompt && status === "typing";
    this.#view.screen.offerKeyboard(this.controls.typingLine);

    if (newFault) {
      this.#reportFault(newFault, ...(status === "ended" ? [this.#runAgainButton()] : []));
    } else if (changed && status === "ended") {
      this.#view.report.showNotice("The program has ended.", this.#runAgainButton());
      this.#owner.emit("end");
    } else if ((changed && status === "running") || (before?.hasFault && !hasFault)) {
      this.#view.report.hideFault();
    }
  }

  #reportFault(fault: Fault, ...actions: HTMLButtonElement[]): void {
    this.#view.report.showFault(fault, ...actions);
    this.#owner.emit("error", fault);
  }

  #runAgainButton(): HTMLButtonElement {
    return makeButton("Run again", () => {
      this.#view.focus();
      void this.restart();
    });
  }

  #noticeOnce(text: string): void {
    if (this.#noticesGiven.has(text)) return;
    this.#noticesGiven.add(text);
    this.#view.report.showNotice(text);
  }
}
