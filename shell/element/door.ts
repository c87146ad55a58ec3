// What the project's own pages need of a console beyond its public face, to edit and share its
// program. It is no part of the element's API, and may change with any release.
import type { Run } from "../runtime/run";

export const DOOR = Symbol.for("nova-console.door");

/** What the console asks of an editor beside it. */
export interface EditorHooks {
  /** An actor's link was pressed. `start` is its `code` probe. Without this there are no links. */
  showCode?: (start: string) => void;
  /** The pause menu offers this for a game that tells its maze. */
  paintMaze?: () => void;
  /** Whether the game should go on, although the focus has left it for `target`. */
  keepsPlaying?: (target: EventTarget | null) => boolean;
  /** Whether a run-time error is on show in the editor, so that the console need not repeat it. */
  showsErrors?: boolean;
}

export interface Door {
  /** A load takes the place of whatever the attributes have named until then. */
  readonly run: Run;
  readonly hooks: EditorHooks;
  /** How loud the console is, from 0 to 1, for a tool that makes sound beside it. */
  readonly sound: { readonly gain: number };
  /** Sets `game`, by which the console is laid out, and loads nothing. */
  describeAs(game: string): void;
}

export function doorOf(console: HTMLElement): Door {
  return (console as HTMLElement & { [DOOR]: Door })[DOOR];
}
