import type { Fault } from "../machine/machine";
import type { Underline } from "./code-view";
import type { RunStatus } from "./live-code";
import type { Run } from "./run";
import type { Workspace } from "./workspace";

const CHECK_DELAY = 350; // milliseconds after the last key

/** Shows what is wrong: the faults in a draft, and the trouble that its run has got into. */
export class Diagnosis {
  readonly #run: Run;
  readonly #workspace: Workspace;
  #trouble: Fault | undefined;
  #knownStatus = "";
  #timer: number | undefined;

  constructor(run: Run, workspace: Workspace) {
    this.#run = run;
    this.#workspace = workspace;
  }

  checkSoon(): void {
    this.cancelCheck();
    this.#timer = setTimeout(this.check.bind(this), CHECK_DELAY);
  }

  cancelCheck(): void {
    clearTimeout(this.#timer);
  }

  /** Underlines what is wrong, and gives the first fault. */
  check(): Fault | undefined {
    this.cancelCheck();
    const run = this.#run;
    if (!run.isLive) return undefined;
    const { view, messages } = this.#workspace;
    const { errors, warnings, missingFiles } = run.check();
    const troubles = this.#trouble && run.isApplied ? [this.#trouble] : [];
    view.underline([
      ...[...errors, ...troubles].map((fault): Underline => ({ fault, severity: "error" })),
      ...warnings.map((fault): Underline => ({ fault, severity: "warning" })),
    ]);

    const [first] = errors;
    const offers = missingFiles.map(
      (path) => [`Create ${path}`, this.#create.bind(this, path)] as const,
    );
    messages.say(
      "faults",
      ...(first ? [messages.about(first, "bad", Object.fromEntries(offers))] : []),
    );
    return first;
  }

  follow({ trouble, beforeTrouble }: RunStatus): void {
    const status = JSON.stringify([trouble, beforeTrouble]);
    if (status === this.#knownStatus) return;
    this.#knownStatus = status;
    const isNew = this.#trouble === undefined;
    this.#trouble = trouble;
    this.check();
    const { messages } = this.#workspace;
    if (!trouble) {
      messages.say("trouble");
      return;
    }

    const advice = beforeTrouble
      ? "The game is back at the frame before. Mend the code, and apply it."
      : "Mend it and apply, and the game goes on from just before.";
    const actions = beforeTrouble
      ? undefined
      : { "Go back": () => void this.#run.goBeforeTrouble() };
    const fault = { ...trouble, hint: `${trouble.hint} ${advice}`.trim() };
    messages.say("trouble", messages.about(fault, "bad", actions));
    if (!isNew) return;
    messages.say("outcome");
    // Someone who is typing is left where they are.
    if (this.#run.isApplied) this.#workspace.show({ path: trouble.file, line: trouble.line });
  }

  #create(path: string): void {
    this.#workspace.change(new Map([[path, ""]]));
    this.#workspace.visit({ path, line: 1 });
  }
}
