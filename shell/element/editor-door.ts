// What the play page needs of a console beyond its public face, to edit and share its program.
// It is no part of the element's API, and may change with any release.
import type { Bridge } from "../machine/bridge";
import type { Launch } from "../machine/machine";

export const EDITOR_DOOR = Symbol.for("nova-console.editor");

/** What the console asks of the page. */
export interface EditorHooks {
  /** What to run in place of what the attributes name: the program of a link or an exported file. */
  launch?: () => Launch;
  /** An imported save or replay is of another program: a built-in `game`, or else an unknown one. */
  importedOther?: (file: Blob, game: string | undefined) => void;
  /** An actor's link was pressed. `start` is its `code` probe. Without this there are no links. */
  showCode?: (start: string) => void;
  /** Whether the game should go on, although the focus has left it for `target`. */
  keepsPlaying?: (target: EventTarget | null) => boolean;
  /** Whether a run-time error is on show in the editor, so that the console need not repeat it. */
  showsErrors?: boolean;
}

export interface EditorDoor {
  readonly hooks: EditorHooks;
  /** What was started, or last put under the run. Undefined while no program is live. */
  launch(): Launch | undefined;
  /** The way to the core. Undefined while no program is live. */
  bridge(): Bridge | undefined;
  atPrompt(): boolean;
  /** Resolves to whether it started. With `mayContinue`, a run that was left is offered first. */
  start(launch: Launch, mayContinue: boolean): Promise<boolean>;
  /** Calls `swap`. If that gives true, the run goes on as `launch`, and is saved under its name. */
  revise(launch: Launch, swap: () => boolean): void;
  /** Stops the game, as looking away does. */
  interrupt(): void;
}

export function doorOf(console: HTMLElement): EditorDoor {
  return (console as HTMLElement & { [EDITOR_DOOR]: EditorDoor })[EDITOR_DOOR];
}
