import type { FrameInput, FrameReport, Launch, Machine } from "../machine/machine";
import { isOpenedFileId, programIdOf, TYPED_PROGRAM_ID } from "../program/program";
import { capture, type SavedGame } from "./saved-game";
import { readGame, writeGame, type SaveKey } from "./store";

const FRAMES_BETWEEN_SAVES = 3 * 60;

/** A file opened at the prompt has no address, so the prompt is where its player comes back to. */
export function placeOf(launch: Launch): string {
  const id = programIdOf(launch);
  return launch.atPrompt && isOpenedFileId(id) ? TYPED_PROGRAM_ID : id;
}

/** Consoles that play one program keep their runs apart by the `name` in their attribute. */
export function continueKey(place: string, name: string): SaveKey {
  return [place, name ? `continue:${name}` : "continue"];
}

/** The run that was left here, if any. Someone who opens a file wants that file instead. */
export async function findLeftGame(launch: Launch, name: string): Promise<SavedGame | undefined> {
  const place = placeOf(launch);
  return place === programIdOf(launch) ? readGame(continueKey(place, name)) : undefined;
}

/** Keeps one run ready for Continue, from when somebody first touches it. */
export class Autosave {
  #touched = false;
  #unsavedFrames = 0;
  #lastFrame: FrameReport | undefined;

  constructor(
    private readonly machine: Machine,
    private readonly key: SaveKey,
    private readonly program: string,
    private readonly onRefused: () => void,
  ) {}

  touch(): void {
    this.#touched = true;
  }

  noteFrame(input: FrameInput, report: FrameReport): void {
    const buttons = input.keyButtons | input.padButtons | input.swipeButtons;
    if (buttons !== 0 || input.keys.length > 0 || report.tampered) this.touch();
    this.#lastFrame = report;
    if (++this.#unsavedFrames >= FRAMES_BETWEEN_SAVES) this.flush();
  }

  /** A run that has not moved writes nothing, and so leaves another tab's later game alone. */
  flush(): void {
    const hasNews = this.#touched && this.#unsavedFrames > 0;
    this.#unsavedFrames = 0;
    if (!hasNews || this.#lastFrame?.replay) return;
    if (this.#lastFrame?.status === "ended") {
      this.forget();
      return;
    }
    void writeGame(this.key, capture(this.machine, this.program)).then((saved) => {
      if (!saved) this.onRefused();
    });
  }

  /** The player has given this run up. Watching a replay gives up nothing. */
  forget(): void {
    this.#unsavedFrames = 0;
    if (this.#touched && !this.#lastFrame?.replay) void writeGame(this.key);
  }
}
