import type { EditorDoor } from "../element/editor-door";
import type { Bridge } from "../machine/bridge";

/** A program's text, by path. */
export type Files = ReadonlyMap<string, string>;

export interface Sources {
  /** The path of the main file in `files`. */
  main: string;
  files: Files;
}

export interface RunningProgram extends Sources {
  /** The name of the built-in game that it is, or was made from. */
  game: string | undefined;
  /** Whether it runs from the Ready prompt. */
  atPrompt: boolean;
}

/** What a program typed at the prompt is called. */
export const TYPED_FILE = "program.bas";

/** The code that the core's next frame will run, under the core's own names. */
export function codeIn(bridge: Bridge): Sources {
  const files = bridge.json(bridge.core._nova_running_code()) as [string, string][];
  return { main: files[0]?.[0] ?? "", files: new Map(files) };
}

/**
 * The program now running, with the edits that have been applied and the lines that have been typed.
 * After a load, it is the one in the save. Undefined while no program is live.
 */
export function runningProgram(door: EditorDoor): RunningProgram | undefined {
  const bridge = door.bridge();
  if (!bridge) return undefined;
  const { program } = door.launch() ?? {};
  const code = codeIn(bridge);
  if (door.atPrompt()) {
    const main = program?.main ?? TYPED_FILE;
    const files = new Map([[main, code.files.get(code.main) ?? ""]]);
    return { main, files, game: program?.game, atPrompt: true };
  }
  const game = program?.main === code.main ? program.game : undefined;
  return { ...code, game, atPrompt: false };
}
