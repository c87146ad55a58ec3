// The editor's bundle, which the play page fetches when Edit is first pressed.
import type { EditorDoor } from "../element/editor-door";
import type { Launch } from "../machine/machine";
import type { NovaConsoleElement } from "../public";
import { readStored, storageKey, writeStored } from "../storage";
import { fetchAncestor } from "./ancestor";
import { Commands } from "./commands";
import { Diagnosis } from "./diagnosis";
import { experimentCards, experimentsFor } from "./experiment-list";
import { launchToEdit } from "./launches";
import { findCode } from "./names";
import { Panel } from "./panel";
import { Run } from "./run";
import { Workspace } from "./workspace";

const POLL_INTERVAL = 200; // milliseconds
const KEEP_PLAYING_KEY = storageKey("editor", "keepPlaying");

/** What the editor needs of the page. */
export interface EditorOwner {
  console: NovaConsoleElement;
  door: EditorDoor;
  close(): void;
  /** Other code may be running. */
  changed(): void;
}

/** The parts that serve one program. */
interface Job {
  run: Run;
  diagnosis: Diagnosis;
  commands: Commands;
}

/** Joins the panel to whichever program the console runs. */
export class Editor {
  readonly #owner: EditorOwner;
  readonly #panel: Panel;
  readonly #workspace: Workspace;
  /** Every program of this visit, since a draft that could not be stored lives nowhere else. */
  readonly #runs: Run[] = [];
  #job: Job | undefined;
  #pollTimer: number | undefined;
  #hasOpenedDebugger = false;

  constructor(owner: EditorOwner) {
    this.#owner = owner;
    this.#panel = new Panel({
      apply: () => this.#job?.commands.apply(),
      replay: () => void this.#job?.commands.replay(),
      restart: () => void this.#job?.commands.restart(),
      revert: () => this.#job?.commands.revert(),
      close: owner.close.bind(owner),
      find: () => {
        this.#panel.showExperiments();
        this.#workspace.view.openSearch();
      },
      openFile: (path) => {
        this.#workspace.show({ path });
      },
      toggleChanges: () => {
        this.#panel.showExperiments();
        this.#workspace.showChanges(!this.#workspace.view.showsChanges);
      },
      toggleExperiments: () => {
        this.#showExperiments(!this.#panel.showsExperiments);
      },
    });
    this.#workspace = new Workspace(this.#panel, {
      changed: () => {
        if (this.#panel.showsExperiments) this.#showExperiments(true);
        this.#job?.diagnosis.checkSoon();
        this.#job?.commands.offerToUndoRevert();
        this.#showState();
      },
      left: owner.console.focus.bind(owner.console),
    });
    this.#offerToKeepPlaying();
    addEventListener("storage", (event) => {
      const followers = this.#runs.filter(({ draft }) => draft.follow(event));
      if (this.#job && followers.includes(this.#job.run)) this.#workspace.refresh();
    });
    addEventListener("beforeunload", (event) => {
      if (this.#runs.some(({ draft }) => !draft.isSaved)) event.preventDefault();
    });
  }

  get root(): HTMLElement {
    return this.#panel.root;
  }

  get hasUnappliedChanges(): boolean {
    this.#poll();
    const run = this.#job?.run;
    return run?.isLive === true && !run.isApplied;
  }

  /** Call when a program has started. */
  followProgram(): void {
    const launch = launchToEdit(this.#owner.door);
    if (launch && !this.#job?.run.isOf(launch)) this.#begin(launch);
    this.#poll();
  }

  /** Starts the edited version in the original's place. False if there is none. */
  resumeDraft(): boolean {
    const run = this.#job?.run;
    if (!run || run.draft.changedPaths.length === 0) return false;
    void run.resume();
    return true;
  }

  setOpen(isOpen: boolean): void {
    this.root.hidden = !isOpen;
    this.#owner.door.hooks.showsErrors = isOpen;
    clearInterval(this.#pollTimer);
    if (!isOpen) return;
    this.#pollTimer = setInterval(this.#poll.bind(this), POLL_INTERVAL);
    this.#workspace.view.open(this.#workspace.view.path);
    this.#poll();
  }

  /** Takes the focus. If the program shows its actors' rules on the maze, they come into view. */
  greet(): void {
    const { console } = this.#owner;
    this.#hasOpenedDebugger = !console.debug && this.#firstActorsCode() !== undefined;
    console.debug ||= this.#hasOpenedDebugger;
    this.#workspace.focus();
  }

  /** Puts away the debugger if greet() brought it, and leaves a paused game paused. */
  takeLeave(): void {
    const { console, door } = this.#owner;
    const { paused, lesson } = console;
    if (this.#hasOpenedDebugger && !lesson) console.debug = false;
    this.#hasOpenedDebugger = false;
    if (paused && !door.atPrompt()) door.interrupt();
  }

  /** Goes to the line that an actor's `code` probe names. */
  showCode(code: string): void {
    const place = this.#job && findCode(this.#job.run.draft.files, code);
    if (place) this.#workspace.visit(place);
    else
      this.#workspace.messages.say("outcome", {
        tone: "note",
        text: `No line starts with ${code}.`,
      });
  }

  #begin(launch: Launch): void {
    const { console, door } = this.#owner;
    const run = this.#runs.find((known) => known.isOf(launch)) ?? new Run(console, door, launch);
    if (!this.#runs.includes(run)) this.#runs.push(run);
    run.takeUp();
    const diagnosis = new Diagnosis(run, this.#workspace);
    const commands = new Commands(run, this.#workspace, diagnosis, this.#handOver.bind(this));
    this.#job?.diagnosis.cancelCheck();
    this.#job = { run, diagnosis, commands };
    this.#panel.offerExperiments(experimentsFor(run.draft).length > 0);
    this.#workspace.begin(run.draft, this.#firstActorsCode());
    void fetchAncestor(launch).then((ancestor) => {
      if (ancestor && this.#job?.run === run) this.#workspace.compareWith(ancestor);
    });
  }

  #firstActorsCode(): string | undefined {
    const actors = Object.values(this.#owner.console.probes()?.actors ?? {});
    const code = actors.find((actor) => actor.code)?.code as string | number | string[] | undefined;
    return code?.toString();
  }

  #offerToKeepPlaying(): void {
    const { keepPlaying, root } = this.#panel;
    const { console, door } = this.#owner;
    keepPlaying.checked = readStored(KEEP_PLAYING_KEY) === true;
    keepPlaying.addEventListener("change", () => {
      writeStored(KEEP_PLAYING_KEY, keepPlaying.checked);
      if (keepPlaying.checked) void console.play();
      else door.interrupt();
    });
    door.hooks.keepsPlaying = (target) =>
      keepPlaying.checked && target instanceof Node && root.contains(target);
  }

  #showExperiments(shows: boolean): void {
    const job = shows ? this.#job : undefined;
    this.#panel.showExperiments(
      job && experimentCards(job.run.draft, job.commands.experiment.bind(job.commands)),
    );
  }

  #poll(): void {
    if (this.#job?.run.isLive) {
      const { run, diagnosis, commands } = this.#job;
      const status = run.poll();
      if (run.takeTypedLines()) this.#workspace.refresh();
      this.#workspace.noteRivalLines(run.rivalLines);
      diagnosis.follow(status);
      commands.follow(status);
    }
    this.#showState();
  }

  #showState(): void {
    this.#panel.showState(this.#job?.run.isLive ? this.#job.run.state : "off");
  }

  /** The game goes on, so it needs the keys, unless the user has chosen to type through it. */
  #handOver(): void {
    if (!this.#panel.keepPlaying.checked) this.#owner.console.focus();
    void this.#owner.console.play();
    this.#poll();
    this.#owner.changed();
  }
}
