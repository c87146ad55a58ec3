import type { Diagnosis } from "./diagnosis";
import { hunksFor, lineOf, patch, type Experiment } from "./experiments";
import type { RunStatus } from "./live-code";
import type { Message } from "./messages";
import type { Run } from "./run";
import type { Workspace } from "./workspace";

const REPLAY_FRAMES = 5 * 60;

/** What the editor's buttons do to a draft and its run. Each says how it turned out. */
export class Commands {
  #isReplaying = false;

  constructor(
    private readonly run: Run,
    private readonly workspace: Workspace,
    private readonly diagnosis: Diagnosis,
    /** The game is to go on. */
    private readonly handOver: () => void,
  ) {}

  apply(): void {
    if (this.#swap("Applied. The game goes on under your code.")) this.handOver();
  }

  async replay(): Promise<void> {
    const text = "The same moment again, with your own moves. Steer to take over.";
    if (!this.#swap(text, text)) return;
    this.handOver();
    await this.run.retake(REPLAY_FRAMES);
    this.#isReplaying = true;
  }

  /** Call with each poll. A replay's end is a pause that needs a word. */
  follow({ retaking, trouble }: RunStatus): void {
    if (!this.#isReplaying || retaking) return;
    this.#isReplaying = false;
    const playOn = () => {
      this.#say();
      this.handOver();
    };
    const text = "Your recorded moves end here.";
    if (trouble || !this.run.isPaused) this.#say();
    else this.#say({ tone: "note", text, actions: { "Play on": playOn } });
  }

  async restart(): Promise<void> {
    if (!this.#verify() || !(await this.run.restart())) return;
    const score = this.run.hasOwnScore ? " Your version keeps its own high score." : "";
    this.#say({ tone: "good", text: `Started from the beginning.${score}` });
    this.handOver();
  }

  revert(): void {
    if (!this.run.isLive) return;
    this.workspace.revert(this.run.draft.changedPaths);
    const { underWay } = this.run.poll();
    const isRunning = this.run.isApplied || (underWay && this.run.swap().refusal === undefined);
    const text = isRunning ? "The original is back." : "The original is back in the editor.";
    this.#say({ tone: "good", text, actions: isRunning ? {} : this.#restartAction });
    if (isRunning) this.handOver();
  }

  /** Call when the draft has changed. */
  offerToUndoRevert(): void {
    const { draft } = this.run;
    const undo = () => {
      draft.undoRevert();
      this.workspace.refresh();
      this.apply();
    };
    const offer: Message = {
      tone: "note",
      text: "What you reverted is kept until you change the code again.",
      actions: { "Undo revert": undo },
    };
    this.workspace.messages.say("revert", ...(draft.canUndoRevert ? [offer] : []));
  }

  /** Makes or undoes an experiment's change, shows it, and applies it. */
  experiment(experiment: Experiment, undoes: boolean): void {
    const { files } = this.run.draft;
    const changed = patch(experiment, files, undoes);
    if (!changed) return;
    this.workspace.change(changed);
    const [hunk] = hunksFor(experiment, files);
    if (hunk && !undoes) {
      this.workspace.showChanges(true);
      this.workspace.show({ path: hunk.path, line: lineOf(hunk, files.get(hunk.path) ?? "") });
    }
    const text = undoes ? "Undone." : experiment.description;
    if (this.#swap(text, text)) this.handOver();
  }

  get #restartAction(): Message["actions"] {
    return { Restart: () => void this.restart() };
  }

  #say(...messages: Message[]): void {
    this.workspace.messages.say("outcome", ...messages);
  }

  #verify(): boolean {
    const fault = this.diagnosis.check();
    if (fault) {
      this.workspace.visit({ path: fault.file, line: fault.line });
      this.#say({
        tone: "note",
        text: "Not applied. The game is as it was.",
      });
    }
    return this.run.isLive && !fault;
  }

  /** Returns whether the run now goes on under the draft. One that has ended is started again. */
  #swap(success: string, unchanged = "There is nothing new to apply."): boolean {
    if (!this.#verify()) return false;
    const { underWay, trouble } = this.run.poll();
    if (!underWay) {
      void this.restart();
      return false;
    }
    if (this.run.isApplied && !trouble) {
      this.#say({ tone: "good", text: unchanged });
      return true;
    }
    const { hasOwnScore } = this.run;
    const { refusal, notes } = this.run.swap();
    const actions = this.#restartAction;
    if (refusal === undefined) {
      const remarks = notes.map((note) => this.workspace.messages.about(note, "note", actions));
      const score =
        this.run.hasOwnScore && !hasOwnScore ? " Restart to play for a high score." : "";
      this.#say({ tone: "good", text: success + score }, ...remarks);
    } else {
      this.#say({ tone: "note", text: `This change needs a restart. ${refusal}`, actions });
    }
    return refusal === undefined;
  }
}
