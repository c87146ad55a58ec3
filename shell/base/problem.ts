import type { Fault } from "../public";

/** Something that keeps a program from starting, worded for the person in front of the page. */
export class Problem extends Error {
  /** As the `error` event tells it. Its `file` is empty unless the fault is in a program. */
  readonly fault: Fault;

  constructor(
    readonly title: string,
    explanation: string,
    fault?: Fault,
  ) {
    super(explanation);
    this.name = "Problem";
    const nowhere = { file: "", line: 0, column: 0, sourceLine: "" };
    this.fault = fault ?? { message: title, hint: explanation, ...nowhere };
  }

  static inProgram(fault: Fault): Problem {
    return new Problem("The program could not start", "", fault);
  }

  /** It goes by the name, since each bundle has a copy of this class. */
  static from(error: unknown): Problem {
    const { name, title = "", message = "", fault } = (error ?? {}) as Partial<Problem>;
    if (name === "Problem") return new Problem(title, message, fault);
    return new Problem("The console stopped unexpectedly", String(error));
  }

  get isInProgram(): boolean {
    return this.message === "";
  }
}
