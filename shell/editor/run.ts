import type { EditorDoor } from "../element/editor-door";
import type { Launch } from "../machine/machine";
import { editedIdOf, isEditedId, originalIdOf, programIdOf } from "../program/program";
import { runningProgram, TYPED_FILE, type Sources } from "../program/running-program";
import type { NovaConsoleElement } from "../public";
import { isSharedId } from "../share/launch";
import { Draft } from "./draft";
import { launchWith } from "./launches";
import { LiveCode, type Findings, type RunStatus, type SwapReport } from "./live-code";

/** The core's name for a line that is run straight from the prompt. */
const DIRECT_LINE = "prompt";

export type RunState = "original" | "shared" | "edited" | "unapplied" | "trouble" | "idle" | "off";

/** The running program and its draft: how they differ, and the ways to make the one into the other. */
export class Run {
  readonly draft: Draft;
  readonly #console: NovaConsoleElement;
  readonly #door: EditorDoor;
  readonly #original: Launch;
  #status: RunStatus | undefined;
  #running: Sources = { main: "", files: new Map() };
  #typedLines: string | undefined;
  /** The prompt's listing, if it has changed while the draft had changes of its own. */
  #rivalLines: string | undefined;
  /** What the console had started when this was last taken up. After a load it is another program. */
  #host: Launch | undefined;

  /** `original` has been started, so that its included files are there. */
  constructor(console: NovaConsoleElement, door: EditorDoor, original: Launch) {
    this.#console = console;
    this.#door = door;
    this.#original = original;
    const { program } = original;
    const main = program?.main ?? TYPED_FILE;
    const files = new Map([[main, ""]]);
    for (const [path, bytes] of program?.files ?? []) files.set(path, this.#code.decode(bytes));
    this.draft = new Draft(programIdOf(original), { main, files });
  }

  isOf(launch: Launch): boolean {
    return originalIdOf(programIdOf(launch)) === this.draft.programId;
  }

  /** Call when the console has begun to run this program. */
  takeUp(): void {
    this.#host = this.#door.launch();
  }

  /** Whether the console has this program now. All that follows needs it to. */
  get isLive(): boolean {
    const launch = this.#door.launch();
    return launch !== undefined && (this.isOf(launch) || launch === this.#host);
  }

  /** Whether it is an edited built-in game, which keeps a high score apart from the original's. */
  get hasOwnScore(): boolean {
    const program = this.#door.launch()?.program;
    return program?.game !== undefined && isEditedId(program.id);
  }

  /** Whether the game runs what the draft says, as of the last poll(). */
  get isApplied(): boolean {
    return this.#isRunning(this.draft);
  }

  /** As of the last poll(). */
  get state(): RunState {
    if (!this.isApplied) return "unapplied";
    if (this.#status?.trouble) return "trouble";
    if (!this.#status?.underWay) return "idle";
    if (!this.#isRunning(this.draft.original)) return "edited";
    return isSharedId(this.draft.programId) ? "shared" : "original";
  }

  poll(): RunStatus {
    const status = this.#code.status();
    if (status.checksum !== this.#status?.checksum) this.#readRunningCode();
    this.#status = status;
    const { trouble } = status;
    // A listing that has been typed over has a name of the core's own.
    const isInListing = trouble && this.#door.atPrompt() && trouble.file !== DIRECT_LINE;
    return isInListing ? { ...status, trouble: { ...trouble, file: this.draft.main } } : status;
  }

  /** Puts what poll() found typed at the prompt into the draft. Returns whether there was any. */
  takeTypedLines(): boolean {
    const lines = this.#typedLines;
    this.#typedLines = undefined;
    if (lines !== undefined) this.draft.set(this.draft.main, lines);
    return lines !== undefined;
  }

  /** As of the last poll(). Apply would replace them. */
  get rivalLines(): string | undefined {
    return this.isApplied ? undefined : this.#rivalLines;
  }

  check(): Findings {
    return this.#code.check(this.draft);
  }

  /** The draft must be free of faults. */
  swap(): SwapReport {
    let report: SwapReport = { notes: [] };
    this.#door.revise(this.#launchOf(this.draft), () => {
      report = this.#code.swap(this.draft);
      return report.refusal === undefined;
    });
    return report;
  }

  restart(): Promise<boolean> {
    // Lines may have been typed that the draft does not have. The page keeps them.
    if (this.#door.atPrompt()) this.#console.dispatchEvent(new CustomEvent("beforereplace"));
    return this.#door.start(this.#launchOf(this.draft), false);
  }

  /** Goes back to the edited game after a reload. If the draft has faults, only its save can. */
  resume(): Promise<boolean> {
    const isSound = this.check().errors.length === 0;
    return this.#door.start(this.#launchOf(isSound ? this.draft : this.draft.original), true);
  }

  get isPaused(): boolean {
    return this.#console.paused;
  }

  /** Plays the last `frames` again. */
  async retake(frames: number): Promise<void> {
    if (await this.#openDebugger()) this.#code.retake(frames);
  }

  async goBeforeTrouble(): Promise<void> {
    if (await this.#openDebugger()) this.#code.goBeforeTrouble();
  }

  /** A console that was switched off has another core by now, so this is never kept. */
  get #code(): LiveCode {
    const bridge = this.#door.bridge();
    if (!bridge) throw new Error("The console is off.");
    return new LiveCode(bridge);
  }

  /** Only the debugger can show a game that stands still in its past. */
  async #openDebugger(): Promise<boolean> {
    this.#console.debug = true;
    return (await this.#console.play()) && this.isLive;
  }

  /** Typed lines never replace changes that have not been applied, and NEW wipes no draft. */
  #readRunningCode(): void {
    const isFirst = this.#status === undefined;
    const hasNews = isFirst ? this.draft.changedPaths.length > 0 : !this.isApplied;
    const listingOf = ({ main, files }: Sources) => files.get(main) ?? "";
    const before = listingOf(this.#running);
    this.#running = runningProgram(this.#door) ?? this.#running;
    const listing = listingOf(this.#running);
    const isTyped = this.#door.atPrompt() && !this.isApplied && listing.trim() !== "";
    this.#typedLines = isTyped && !hasNews ? listing : undefined;
    if (!isFirst && listing !== before) this.#rivalLines = isTyped && hasNews ? listing : undefined;
  }

  #isRunning({ main, files }: Sources): boolean {
    return [...this.#running.files].every(([path, text]) => {
      const ours = files.get(path === this.#running.main ? main : path) ?? "";
      return ours === text || this.#code.decode(ours) === text;
    });
  }

  /** An edited program has a name of its own, and so its own high score and saves. */
  #launchOf(sources: Sources): Launch {
    if (this.draft.changedPaths.length === 0) return this.#original;
    return launchWith(this.#original, editedIdOf(this.draft.programId), sources);
  }
}
