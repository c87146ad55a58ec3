import type { Table } from "../base/table";
import { fitsShare, isGuest, makeRoomForGuest } from "./guests";
import { readGame, type SavedGame, type SaveKey } from "./saved-game";

const FRAMES_BETWEEN_SAVES = 3 * 60;
/** A larger save takes longer to make, and so is made less often. */
const BYTES_PER_INTERVAL = 1 << 20;

export const NOTICES = {
  unreadable:
    "This browser's storage is blocked or does not answer. A game that you left here is untouched, and this one cannot be saved for Continue.",
  unwritable:
    "The game cannot be saved: this browser's storage is blocked or full. You can still export a save as a file.",
  tooLarge:
    "A guest program's game is kept for Continue only up to 2 MB, and this one is larger. You can still save it in a slot.",
};

export interface AutosaveOwner {
  /** The run as it is now. Undefined if it is no game to come back to. */
  capture(): SavedGame | undefined;
  /** Stores elsewhere a game that cannot be the one that Continue offers. */
  setAside(game: SavedGame, isRunning: boolean): void;
  notice(text: string): void;
}

/** Keeps one program's game in storage for Continue. A game that it replaces is set aside. */
export class Autosave {
  /** What was there at first. It never rejects. */
  readonly found: Promise<SavedGame | undefined>;
  /** While set, the stored game stays for Continue, and the running one is set aside instead. */
  yields = false;
  /** Whose game is there now. */
  #holder: "unknown" | "unreadable" | "nobody" | "this run" | SavedGame = "unknown";
  /** The time of the game that was last found or written here. Any other is from another tab. */
  #knownTime: number | undefined;
  #isTouched = false;
  #unsavedFrames = 0;
  #interval = FRAMES_BETWEEN_SAVES;

  constructor(
    private readonly table: Table,
    readonly key: SaveKey,
    private readonly owner: AutosaveOwner,
  ) {
    this.found = readGame(table, key).then(
      (game) => {
        this.#holder = game ?? "nobody";
        this.#knownTime = game?.time;
        return game;
      },
      () => {
        this.#holder = "unreadable";
        return undefined;
      },
    );
  }

  /** Call when a run begins here. It is kept from when somebody first touches it. */
  begin(): void {
    this.#isTouched = this.yields = false;
    this.#unsavedFrames = 0;
    void this.found.then(() => {
      if (this.#holder === "unreadable") this.owner.notice(NOTICES.unreadable);
    });
  }

  /** The run goes on from `game`. Returns whether that is the one that was found here. */
  claim(game: object | undefined): boolean {
    if (this.#holder === game) this.#holder = "this run";
    this.#isTouched = true;
    return this.#holder === "this run";
  }

  noteFrame(isTouched: boolean): void {
    this.#isTouched ||= isTouched;
    if (++this.#unsavedFrames >= this.#interval) this.flush();
  }

  /** Saves at once, for a change that was made without running a frame, such as a paste. */
  keepNow(): void {
    this.#isTouched = true;
    this.#unsavedFrames++;
    this.flush();
  }

  /** A run that has not moved writes nothing, and so leaves another tab's later game alone. */
  flush(): void {
    const hasNews = this.#isTouched && this.#unsavedFrames > 0;
    this.#unsavedFrames = 0;
    if (!hasNews) return;
    const game = this.owner.capture();
    if (!game) {
      this.yields = false;
      this.forget();
      return;
    }
    this.#interval = FRAMES_BETWEEN_SAVES * Math.ceil(game.bytes.length / BYTES_PER_INTERVAL);
    if (this.#holder === "unknown") void this.found.then(this.#write.bind(this, game, this.yields));
    else this.#write(game, this.yields);
  }

  forget(): void {
    if (this.#holder !== "this run") return;
    this.#holder = "nobody";
    void this.#replace();
  }

  #write(game: SavedGame, yields: boolean): void {
    const holder = this.#holder;
    if (holder === "unreadable") return;
    if (!fitsShare(game)) {
      this.owner.notice(NOTICES.tooLarge);
      return;
    }
    if (holder !== "this run" && isGuest(game.program)) void makeRoomForGuest(this.table);
    if (typeof holder === "object") {
      this.owner.setAside(yields ? game : holder, yields);
      if (yields) return;
    }
    this.#holder = "this run";
    void this.#replace(game).then((isWritten) => {
      if (!isWritten) this.owner.notice(NOTICES.unwritable);
    });
  }

  /**
   * Another tab may have written its own game here since our last write, and IndexedDB tells nobody
   * of that. So each write is preceded by a read, and a game that is not ours is set aside. The
   * write does not wait for the answer, since a page that is closing gets no later turn.
   */
  #replace(game?: SavedGame): Promise<boolean> {
    const knownTime = this.#knownTime;
    this.#knownTime = game?.time;
    readGame(this.table, this.key).then(
      (replaced) => {
        if (replaced && replaced.time !== knownTime) this.owner.setAside(replaced, false);
      },
      () => undefined,
    );
    return this.table.write(this.key, game);
  }
}
