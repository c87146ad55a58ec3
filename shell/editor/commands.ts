import { isEdited } from "../cartridge/cartridge";
import type { Status } from "../machine/reports";
import type { Workshop } from "../runtime/workshop";
import type { Diagnosis } from "./diagnosis";
import { hunksFor, lineOf, patch, type Experiment } from "./experiments";
import type { Message } from "./messages";
import { editWithSpares } from "./spare-bots";
import type { Workspace } from "./workspace";

const REPLAY_FRAMES = 5 * 60;

export interface CommandsOwner {
  /** The game is to go on. */
  handOver(): void;
  /** Only the debugger can show a game that stands still in its past. */
  openDebugger(): void;
}

/** What the editor's buttons do to the draft and the run. Each says how it turned out. */
export class Commands {
  #isReplaying = false;

  constructor(
    private readonly workshop: Workshop,
    private readonly workspace: Workspace,
    private readonly diagnosis: Diagnosis,
    private readonly owner: CommandsOwner,
  ) {}

  apply(): void {
    if (this.#swap("Applied. The game continues with your code.")) this.owner.handOver();
  }

  /** Applies a sound draft to a game that is under way, and leaves the keys where they are. */
  applyInPassing(): void {
    if (this.workshop.run.status?.underWay && !this.workshop.isApplied) this.#swap("Applied.");
  }

  replay(): void {
    const text = "Replaying the last five seconds with your moves. Steer to take over.";
    if (!this.#swap(text, text)) return;
    this.owner.openDebugger();
    this.owner.handOver();
    this.workshop.run.control((machine) => {
      machine.retake(REPLAY_FRAMES);
    });
    this.#isReplaying = true;
  }

  /** A replay's end is a pause that needs a word. */
  follow({ retaking, trouble }: Status): void {
    if (!this.#isReplaying || retaking) return;
    this.#isReplaying = false;
    const playOn = () => {
      this.#say();
      this.owner.handOver();
    };
    const text = "Your recorded moves end here.";
    if (trouble || !this.workshop.run.paused) this.#say();
    else this.#say({ tone: "note", text, actions: { "Play on": playOn } });
  }

  async restart(news = "Started from the beginning."): Promise<void> {
    if (!this.#verify() || !(await this.workshop.restart())) return;
    const score = this.#hasOwnScore ? " Your version keeps its own high score." : "";
    this.#say({ tone: "good", text: news + score });
    this.owner.handOver();
  }

  revert(): void {
    const { workshop } = this;
    workshop.revert();
    const isRunning =
      workshop.isApplied || (workshop.run.status?.underWay && !workshop.apply()?.refusal);
    const text = isRunning
      ? "The original is back."
      : "The editor has the original again. Restart to run it.";
    this.#say({ tone: "good", text, actions: isRunning ? {} : this.#restartAction });
    if (isRunning) this.owner.handOver();
  }

  /** Call when the shelf has changed. */
  makeOffers(): void {
    const { workshop } = this;
    const { messages } = this.workspace;
    const undo = () => {
      workshop.undoRevert();
      this.apply();
    };
    const toUndo: Message = {
      tone: "note",
      text: "The changes that you reverted are saved in My programs.",
      actions: { "Undo revert": undo },
    };
    messages.say("revert", ...(workshop.canUndoRevert ? [toUndo] : []));

    const toUpgrade = (name: string): Message => ({
      tone: "note",
      text: `There is a newer ${name}. Some of your changes cannot be merged into it, so you are still on the older version.`,
      actions: { "Use the newer game": this.#upgrade.bind(this) },
    });
    messages.say("newer", ...(workshop.newer ? [toUpgrade(workshop.newer.name)] : []));
  }

  /** Makes or undoes an experiment's change, shows it, and applies it. */
  experiment(experiment: Experiment, undoes: boolean): void {
    const files = this.workshop.draft?.files;
    const changed = files && patch(experiment, files, undoes);
    if (!changed) return;
    editWithSpares(this.workshop, changed);
    const [hunk] = hunksFor(experiment, files);
    if (hunk && !undoes) {
      this.workspace.showChanges(true);
      this.workspace.show({ path: hunk.path, line: lineOf(hunk, changed.get(hunk.path) ?? "") });
    }
    const text = undoes ? "Undone." : experiment.description;
    if (this.#swap(text, text)) this.owner.handOver();
  }

  /** Whether an edited built-in game is running, which keeps a high score apart from the original's. */
  get #hasOwnScore(): boolean {
    const { cartridge } = this.workshop.run;
    return cartridge?.game !== undefined && isEdited(cartridge);
  }

  get #restartAction(): Message["actions"] {
    return { Restart: () => void this.restart() };
  }

  #upgrade(): void {
    const clashes = this.workshop.upgrade();
    const lack = clashes.length > 0 ? `, without your changes to ${clashes.join(", ")}` : "";
    const text = `This is the newer game${lack}. Your older version is kept in My programs.`;
    if (this.diagnosis.check()) this.#say({ tone: "note", text });
    else void this.restart(text);
  }

  #say(...messages: Message[]): void {
    this.workspace.messages.say("outcome", ...messages);
  }

  #verify(): boolean {
    const fault = this.diagnosis.check();
    if (fault) {
      this.workspace.visit({ path: fault.file, line: fault.line });
      this.#say({ tone: "note", text: "Not applied, because the code has an error." });
    }
    return this.workshop.draft !== undefined && !fault;
  }

  /** Returns whether the run now goes on under the draft. One that has ended is started again. */
  #swap(success: string, unchanged = "There is nothing new to apply."): boolean {
    if (!this.#verify()) return false;
    const { underWay, trouble } = this.workshop.run.status ?? {};
    if (!underWay) {
      void this.restart();
      return false;
    }
    if (this.workshop.isApplied && !trouble) {
      this.#say({ tone: "good", text: unchanged });
      return true;
    }
    const hadOwnScore = this.#hasOwnScore;
    const { refusal, notes = [] } = this.workshop.apply() ?? {};
    const actions = this.#restartAction;
    if (refusal === undefined) {
      const remarks = notes.map((note) => this.workspace.messages.about(note, "note", actions));
      const score =
        this.#hasOwnScore && !hadOwnScore ? " High scores are off until you start a new game." : "";
      this.#say({ tone: "good", text: success + score }, ...remarks);
    } else {
      this.#say({ tone: "note", text: `This change needs a restart. ${refusal}`, actions });
    }
    return refusal === undefined;
  }
}
