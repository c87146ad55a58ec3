import type { Fault } from "./public";

/** Something that keeps a program from starting, worded for the person in front of the page. */
export class Problem extends Error {
  constructor(
    readonly title: string,
    explanation: string,
  ) {
    super(explanation);
    this.name = "Problem";
  }

  /** As the `error` event tells it. */
  get fault(): Fault {
    return {
      message: this.title,
      hint: this.message,
      file: "",
      line: 0,
      column: 0,
      sourceLine: "",
    };
  }

  static from(error: unknown): Problem {
    if (error instanceof Problem) return error;
    return new Problem("The console stopped unexpectedly", String(error));
  }
}
