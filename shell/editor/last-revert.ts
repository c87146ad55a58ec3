import { readStored, removeStored, storageKey, writeStored } from "../storage";

/** Stored files by their paths. The draft checks each as it takes it back. */
type Discarded = Record<string, unknown>;

/** What a program's last revert threw away, kept so that one slip of the hand loses nothing. */
export class LastRevert {
  readonly key: string;
  /** Stands in while storage is blocked or full. */
  #unsaved: Discarded | undefined;

  constructor(programId: string) {
    this.key = storageKey("reverted", programId);
  }

  get files(): Discarded | undefined {
    const stored = this.#unsaved ?? readStored(this.key);
    return typeof stored === "object" && stored !== null ? (stored as Discarded) : undefined;
  }

  keep(files: Discarded): void {
    this.forget();
    if (!writeStored(this.key, files)) this.#unsaved = files;
  }

  forget(): void {
    this.#unsaved = undefined;
    removeStored(this.key);
  }
}
