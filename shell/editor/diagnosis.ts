import type { Findings } from "../cartridge/resolve";
import type { Status } from "../machine/reports";
import type { Fault } from "../public";
import type { Workshop } from "../runtime/workshop";
import type { Underline } from "./code-view";
import type { Workspace } from "./workspace";

const CHECK_DELAY = 350; // milliseconds after the last key
/** The core's name for a line that is run straight from the prompt. */
const DIRECT_LINE = "prompt";

/** Shows what is wrong: the faults in the draft, and the trouble that the run has got into. */
export class Diagnosis {
  #trouble: Fault | undefined;
  #knownStatus = "";
  #timer: number | undefined;

  constructor(
    private readonly workshop: Workshop,
    private readonly workspace: Workspace,
    private readonly goBeforeTrouble: () => void,
  ) {}

  /** Call when the draft is another program's. */
  begin(): void {
    [this.#trouble, this.#knownStatus] = [undefined, ""];
  }

  checkSoon(delay = CHECK_DELAY): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      void this.workshop.checkAside().then(this.#show.bind(this));
    }, delay);
  }

  /** Underlines what is wrong, and gives the first fault. */
  check(): Fault | undefined {
    clearTimeout(this.#timer);
    return this.#show(this.workshop.check());
  }

  #show(findings: Findings | undefined): Fault | undefined {
    if (!findings) return undefined;
    const { view, messages } = this.workspace;
    const { errors, warnings, missingFiles } = findings;
    const troubles = this.#trouble && this.workshop.isApplied ? [this.#trouble] : [];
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

  follow({ trouble: found, beforeTrouble }: Status): void {
    const status = JSON.stringify([found, beforeTrouble]);
    if (status === this.#knownStatus) return;
    this.#knownStatus = status;
    const { run, draft } = this.workshop;
    // A listing that has been typed over has a name of the core's own.
    const isInListing = found && draft && run.hasPrompt && found.file !== DIRECT_LINE;
    const isNew = this.#trouble === undefined;
    const trouble = (this.#trouble = isInListing ? { ...found, file: draft.main } : found);
    this.checkSoon(0);
    const { messages } = this.workspace;
    if (!trouble) {
      messages.say("trouble");
      return;
    }

    const advice = beforeTrouble
      ? "The game is back at the frame before the error. Fix the code, and press Apply."
      : "Fix it and press Apply to continue from just before the error.";
    const actions = beforeTrouble ? undefined : { "Go back": this.goBeforeTrouble };
    const fault = { ...trouble, hint: `${trouble.hint} ${advice}`.trim() };
    messages.say("trouble", messages.about(fault, "bad", actions));
    if (!isNew) return;
    messages.say("outcome");
    // Someone who is typing is left where they are.
    if (this.workshop.isApplied) this.workspace.show({ path: trouble.file, line: trouble.line });
  }

  #create(path: string): void {
    this.workshop.edit(new Map([[path, ""]]));
    this.workspace.visit({ path, line: 1 });
  }
}
