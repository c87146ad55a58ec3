// All that a user of "nova-console/headless" can rely on. docs/make/serve.md is the guide to it.
import type { ButtonName, Fault, Probes } from "./public";

export type { ButtonName, Fault, ProbeFields, Probes, ProbeValue } from "./public";

/** A built-in game, one file's text, or several files by their paths. */
export type Program =
  { game: string } | { source: string } | { main: string; files: Readonly<Record<string, string>> };

/** The chosen probes, and how the program is doing. */
export interface Observation extends Probes {
  /** `typing` is a wait at `INPUT`. */
  status: "running" | "typing" | "ended" | "failed";
  /** The error, once the program has failed. */
  fault?: Fault;
  /** What a step has printed, if anything. */
  printed?: string;
}

export interface ProbeChoice {
  /** Paths such as `values.score` or `actors.*.tile`. Fewer probes make a quicker answer. */
  probes?: readonly string[];
}

export interface ResetOptions extends ProbeChoice {
  /** The first seed of `RND`. The default is 1. */
  seed?: number;
  /** What `RECALL` and `RECALL$` give. */
  stored?: Readonly<Record<string, number | string>>;
}

export interface StepOptions extends ProbeChoice {
  /** Held on a gamepad for these frames. All others are let go. */
  buttons?: readonly ButtonName[];
  /** The same for the second controller. */
  buttons2?: readonly ButtonName[];
  /** Typed before the first frame. A line end is Enter. */
  keys?: string;
  /** The default is 1. */
  frames?: number;
}

/** A console without a picture or sound. A wrong call throws an Error, and changes nothing. */
export interface HeadlessMachine {
  /** Switches on afresh. Its `probes` are those of every later answer that chooses none. */
  reset(options?: ResetOptions): Observation;
  step(options?: StepOptions): Observation;
  read(options?: ProbeChoice): Observation;
  /** Keeps the console as it is now, and gives that copy's number. */
  copy(): number;
  /** Goes back to a copy, which stays for another time. */
  restore(copy: number, options?: ProbeChoice): Observation;
  forget(copy: number): void;
}

/** Rejects if the program cannot start. The Error then has a `fault` that says where. */
export type OpenMachine = (program: Program) => Promise<HeadlessMachine>;
