import type { Experiment } from "./experiments";

/** One form of a command, a function or a statement. */
export interface Usage {
  name: string;
  usage: string;
  help: string;
  /** Where the manual describes it. */
  place?: string;
}

/** Filled in by tools/site/editor-data.js. */
declare const BUILT_EDITOR_DATA: {
  commands: Usage[];
  statements: Record<"both" | "numbered" | "structured", Usage[]>;
  structuredKeywords: string[];
  /** Those that the numbered form finds even inside a name. */
  numberedKeywords: string[];
  experiments: Experiment[];
  bots: { name: string; text: string }[];
};

export const { commands, statements, structuredKeywords, numberedKeywords, experiments, bots } =
  BUILT_EDITOR_DATA;
