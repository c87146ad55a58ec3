// All that a page can rely on. It imports nothing, so that it can be shipped as the types.
// docs/embedding.md is the guide to it.

/** What a probe reads as. */
export type ProbeValue = number | string | null | ProbeValue[] | ProbeFields;

export interface ProbeFields {
  [field: string]: ProbeValue;
}

/** What a program's probes read: the same object as a line of `nova run --trace`. */
export interface Probes {
  /** The number of frames since power-on. */
  frame: number;
  values: ProbeFields;
  actors: Record<string, ProbeFields>;
  timers: Record<string, ProbeFields>;
  counters: Record<string, ProbeFields>;
  board?: ProbeFields;
}

/** An error. Lines and columns count from 1, and are 0 where they do not apply. */
export interface Fault {
  message: string;
  /** The cause and the remedy, where they are known. */
  hint: string;
  file: string;
  line: number;
  column: number;
  sourceLine: string;
}

/** The console's own events. None of them bubbles. */
export interface NovaConsoleEvents {
  /** A program, a save or a replay has been loaded. */
  ready: CustomEvent<null>;
  play: CustomEvent<null>;
  pause: CustomEvent<null>;
  /** The program has reached its end. */
  end: CustomEvent<null>;
  /** Something could not be loaded, or the program has an error. */
  error: CustomEvent<Fault>;
  /** The player chose Quit. */
  quit: CustomEvent<null>;
  /** A save or a pasted program is about to be tried in place of the program in memory. */
  beforereplace: CustomEvent<null>;
}

export type NovaConsoleEventMap = NovaConsoleEvents &
  Omit<HTMLElementEventMap, keyof NovaConsoleEvents>;

/** `<nova-console>`. No promise of its rejects: each tells whether it worked, and `error` why not. */
export interface NovaConsoleElement extends HTMLElement {
  /** True unless frames are running. */
  readonly paused: boolean;

  /** Resumes, or switches on. */
  play(): Promise<boolean>;
  pause(): void;
  /** Starts the program again from power-on. */
  reset(): Promise<boolean>;
  /** Runs a program's text or file in place of the current program. */
  load(source: string | Blob): Promise<boolean>;

  /** The running program, source and all, as a save file. Null until a program has started. */
  saveState(): Blob | null;
  /** Opens a save, paused, or plays a replay. */
  loadState(file: Blob): Promise<boolean>;

  /** Null until a program has started. */
  probes(): Probes | null;
  /** The characters on the screen, a line for each row. */
  screenText(): string;
  /** The program in memory at the prompt, as the text of a file. */
  listing(): string;
  /** As Escape does: breaks a program that runs from the prompt, and pauses any other. */
  break(): void;

  addEventListener<Type extends keyof NovaConsoleEventMap>(
    type: Type,
    listener: (this: NovaConsoleElement, event: NovaConsoleEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...parameters: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<Type extends keyof NovaConsoleEventMap>(
    type: Type,
    listener: (this: NovaConsoleElement, event: NovaConsoleEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...parameters: Parameters<HTMLElement["removeEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "nova-console": NovaConsoleElement;
  }
}
