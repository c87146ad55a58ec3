/** Something that keeps a program from starting, worded for the person in front of the page. */
export class Problem extends Error {
  constructor(
    readonly title: string,
    explanation: string,
  ) {
    super(explanation);
    this.name = "Problem";
  }

  static from(error: unknown): Problem {
    if (error instanceof Problem) return error;
    return new Problem("The console stopped unexpectedly", String(error));
  }
}
