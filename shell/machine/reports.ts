// What passes between the shell and the core.
import type { Fault } from "../public";

type Flag = 0 | 1;

export interface BootSettings {
  seed: number;
  speed: "full" | "original";
  /** What `RECALL("lesson")` gives, or 0 for an ordinary run. */
  lesson: number;
}

/** In fractions of the picture, from 0 at its left or top to 1 at its right or bottom. */
export interface PointerState {
  across: number;
  down: number;
  isPressed: boolean;
}

export interface FrameInput {
  keyButtons: number;
  padButtons: number;
  swipeButtons: number;
  /** What `PAD(2)` and `PAD(3)` tell. */
  second?: { buttons: number; swipe: number };
  pointer?: PointerState | undefined;
  keys: Uint8Array;
  /** What `PREFERS` tells, in the bits of core/console/input.h. */
  preferences: number;
}

/** In frames. At the end, `verdict` is a sentence on whether it ended as recorded. */
export interface ReplayProgress {
  played: number;
  length: number;
  verdict: string;
}

export interface Status {
  /** "typing" is at the prompt or at an INPUT. A program that has a prompt never ends. */
  status: "running" | "typing" | "ended";
  /** A structured program has none, even if it was asked to run at the prompt. */
  hasPrompt: Flag;
  readsPointer: Flag;
  /** How many the program asks for. */
  controllers: 1 | 2;
  hasFault: Flag;
  keepsHighScore: Flag;
  /** Whether this game has been rewound, slowed, loaded or edited, and so sets no record. */
  helped: Flag;
  slow: Flag;
  /** By the debugger. While it is `working`, it is on its way to a frame or a statement. */
  paused: Flag;
  working: Flag;
  replay?: ReplayProgress;
  /** Changes whenever the code does. */
  codeStamp: string;
  /** 0 once the program has ended, and there is nothing to keep or go back to. */
  underWay: Flag;
  /** Whether recorded moves are being played again. */
  retaking: Flag;
  /** The run's own error, or what looks like an endless loop. */
  trouble?: Fault;
  beforeTrouble: Flag;
  /** The death that "Why did I die?" would be about. It is fresh until the game moves on. */
  death?: { frame: number; isFresh: Flag };
  inquest?: "searching" | "answered" | "watching";
  /** After "Try it from here", for as long as that can be taken back. */
  escapeTry?: "waiting" | "running" | "over";
}

/** A `STORE`, or with `max` a `STOREMAX`. An empty `text` removes the string. */
export type StoreRequest = { name: string } & ({ value: number; max: Flag } | { text: string });

/** A stored number or string. One of each may have the same name. */
export type NamedValue = [name: string, value: number | string];

/** The status after a step, and what happened in it. */
export interface FrameReport extends Status {
  stores: StoreRequest[];
  newFault?: Fault;
  warnings?: Fault[];
  hasEnded: Flag;
  /** At a breakpoint, or at a replay's end. Only `stepFrame` tells. */
  hasStopped?: Flag;
}

/** All the sprite shapes, or all the tiles. */
export interface ArtSheet {
  /** A hex digit for each pixel of each, row by row. */
  pixels: string;
  /** The width and the height of each. */
  size: number;
  /** The colour that is transparent. */
  clear: number;
  /** Each as six hex digits. */
  colours: string[];
}

/** What the console has to paint with. */
export interface Art {
  /** The screen's, among the sprites' colours. */
  background: number;
  sprites: ArtSheet;
  tiles: ArtSheet;
}

export interface SwapReport {
  /** Why the new code needs a restart. Nothing has changed then. */
  refusal?: string;
  /** The parts of the change that do not take effect at once. */
  notes: Fault[];
}
