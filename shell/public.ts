// All that a page can rely on. It imports nothing, so that it can be shipped as the types.
// docs/embed/embedding.md and scripting.md are the guides to it.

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

/** A member of the probes' `values` has changed. */
export interface ProbeChange {
  name: string;
  value: ProbeValue;
  /** Null if there was none. */
  previous: ProbeValue;
}

export type ButtonName = "up" | "left" | "down" | "right" | "a" | "b" | "start";

/** A controller that a script works. */
export interface Controller {
  /** Holds buttons down, as on a gamepad, for at least one frame. */
  press(...buttons: ButtonName[]): void;
  /** Lets go of these, or with none named, of all that `press` holds. */
  release(...buttons: ButtonName[]): void;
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
  /** `paused` has become false. */
  play: CustomEvent<null>;
  /** `paused` has become true. */
  pause: CustomEvent<null>;
  /** `controllers` has changed. */
  controllerschange: CustomEvent<null>;
  /** Comes only if the element itself has a listener for it. */
  probechange: CustomEvent<ProbeChange>;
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

/** Each attribute is also a property. Text that is absent reads as "", and a number as null. */
export interface NovaConsoleAttributes {
  /** `arcade`, `labyrinth`, `dash`, `nova`, or `basic` for the prompt. */
  game: string;
  /** The address of a BASIC file. */
  src: string;
  /** The address of a save or a replay, which opens paused. */
  state: string;
  /** What the cover calls the program. */
  label: string;
  autoplay: boolean;
  /** Unless it is null, the run is kept under this name, and offered again at the next visit. */
  autosave: string | null;
  /** Whether the button bar is shown. */
  controls: boolean;
  muted: boolean;
  /** Whether the debugger is open. */
  debug: boolean;
  /** What `RECALL("lesson")` gives. */
  lesson: number | null;
  /** The first seed of `RND`, from the next start. Random if null. */
  seed: number | null;
  /** `original` is about 100 statements a frame. */
  speed: "full" | "original";
}

/** `<nova-console>`. None of its promises rejects: each tells whether it worked, and `error` why not. */
export interface NovaConsoleElement extends HTMLElement, NovaConsoleAttributes {
  /** Settles when the program has loaded. Asking for it loads one that is waiting, paused. */
  readonly ready: Promise<boolean>;
  /** True unless frames are running, or would be if the console were on screen. */
  readonly paused: boolean;

  /** Resumes, or switches on. */
  play(): Promise<boolean>;
  /** Stops on this frame, and leaves the picture in view. A program that is loading starts paused. */
  pause(): void;
  /** Pauses, runs that many frames in silence, and returns `probes()`. The default is one. */
  step(frames?: number): Probes | null;
  /** Starts the program again from power-on, or from `state`. */
  reset(): Promise<boolean>;
  /** Runs a program's text or file in place of the current program. */
  load(source: string | Blob): Promise<boolean>;

  /** Holds buttons down, as on a gamepad, for at least one frame. */
  press(...buttons: ButtonName[]): void;
  /** Lets go of these, or with none named, of all that `press` holds. */
  release(...buttons: ButtonName[]): void;
  /** The same for the second controller, which a program reads with `PAD(2)`. */
  readonly player2: Controller;
  /** How many controllers the program asks for now. */
  readonly controllers: 1 | 2;

  /** The running program, source and all, as a save file. Null until a program has started. */
  saveState(): Blob | null;
  /** Opens a save, paused, or plays a replay. */
  loadState(file: Blob | BufferSource): Promise<boolean>;

  /** Null until a program has started. */
  probes(): Probes | null;
  /** A PNG of this frame at the console's own size. Null until a program has started. */
  screenshot(): Promise<Blob | null>;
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
