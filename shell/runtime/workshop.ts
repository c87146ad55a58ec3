import { createNanoEvents } from "nanoevents";
import { Problem } from "../base/problem";
import { areSame, isEdited, isTyped, mainTextOf } from "../cartridge/cartridge";
import { codeMarkOf, originOf, uneditedId, withFiles } from "../cartridge/cartridge";
import type { Cartridge, Files } from "../cartridge/cartridge";
import { exampleWithId, sourceOfExample } from "../cartridge/examples";
import { resolve, sourceOf, type Findings, type Reader, type Source } from "../cartridge/resolve";
import { shelveCopy } from "../cartridge/shelf/copies";
import {
  cartridgeOf,
  entryOf,
  filesOf,
  hasHome,
  REVERTED,
  titleOf,
} from "../cartridge/shelf/entry";
import type { Entry, FileList } from "../cartridge/shelf/entry";
import { isSameListing } from "../cartridge/shelf/listing";
import { carryOver, followRelease, isBuiltOn, moveOnto } from "../cartridge/shelf/merge";
import { cartridgeOfFile } from "../cartridge/shelf/opened-file";
import type { Shelf } from "../cartridge/shelf/shelf";
import { keepTyping } from "../cartridge/shelf/typing";
import { withUnnamedFile, type Starter } from "../cartridge/starters";
import { Checker, type DryRun } from "../machine/checker";
import type { SwapReport } from "../machine/reports";
import type { Arrival } from "./keeper";
import type { Run } from "./run";

/** A picture is taken this many frames after a change, and then at this interval. */
const FRAMES_TO_PICTURE = 20;
const FRAMES_BETWEEN_PICTURES = 10 * 60;

const DRAFT_HAS_FAULT =
  "Your edited version has an error, so this is the original. Press Edit to fix yours.";

/** Joins a run to the shelf: keeps all that is typed, pasted, opened or edited, and runs it again. */
export class Workshop {
  /** `change` tells that the draft, or what is known of it, may be different. */
  readonly events = createNanoEvents<{ change: () => void }>();
  /** Today's version of each game, example or link that this visit has seen, by its id. */
  readonly #homes = new Map<string, Cartridge>();
  /** Originals whose drafts have been found not to fit today's version. */
  readonly #outdated = new WeakSet<FileList>();
  #known: { stored: Entry; entry: Entry; draft: Cartridge } | undefined;
  readonly #checker = new Checker();
  #revertedKey: string | undefined;
  #noticeOnArrival = "";
  #framesSinceChange = 0;

  /** `shelfIsReady` settles once the shelf has been read, or has been given up on. */
  constructor(
    readonly run: Run,
    readonly shelf: Shelf,
    readonly shelfIsReady: Promise<void>,
  ) {
    run.events.on("arrive", this.#adopt.bind(this));
    run.events.on("refuse", (_, cartridge) => {
      const kept = cartridge && this.#shelved(cartridge);
      if (kept && !run.isLive) run.revise(kept);
    });
    run.events.on("typed", (before, now) => {
      if (run.cartridge) run.revise(keepTyping(shelf, run.cartridge, this.#entry, before, now));
      run.keeper.keepNow();
    });
    run.events.on("frame", () => {
      if (++this.#framesSinceChange % FRAMES_BETWEEN_PICTURES === FRAMES_TO_PICTURE) {
        this.#takePicture();
      }
    });
    run.events.on("request", this.#takePicture.bind(this));
    run.events.on("revise", () => {
      this.#framesSinceChange = 0;
      this.events.emit("change");
    });
    shelf.events.on("change", ({ key, entry }) => {
      const { cartridge } = run;
      const name = entry && key === cartridge?.shelfKey ? titleOf(entry) : cartridge?.name;
      if (cartridge && name && name !== cartridge.name) run.revise({ ...cartridge, name });
      this.events.emit("change");
    });
  }

  /** The program as the editor has it: the running one, with changes that may not be applied. */
  get draft(): Cartridge | undefined {
    const { cartridge } = this.run;
    if (this.#entry) return this.#known?.draft;
    return cartridge && (this.#homes.get(cartridge.originalId) ?? cartridge);
  }

  /** Today's version of the draft's original, if the draft cannot follow it there. */
  get newer(): Cartridge | undefined {
    const entry = this.#entry;
    const home = this.#homes.get(entry?.from ?? "");
    return entry && home && !isBuiltOn(entry, home) ? home : undefined;
  }

  get canRevert(): boolean {
    const { draft } = this;
    return draft !== undefined && draft.edits.size > 0 && !isTyped(draft);
  }

  /** An older revert is offered only while the draft has no changes. It stays on the shelf. */
  get canUndoRevert(): boolean {
    const key = this.#reverted?.key;
    return key !== undefined && (key === this.#revertedKey || !this.canRevert);
  }

  /** Whether the machine runs what the draft says. */
  get isApplied(): boolean {
    const {
      draft,
      run: { cartridge, code, reader, hasPrompt },
    } = this;
    if (!code || !draft) return false;
    return [...code.files].every(([path, text]) => {
      const ourPath = path === code.main ? draft.main : path;
      const ours = draft.files.get(ourPath) ?? "";
      if (ours === text) return true;
      // The core cleans what it is given. To ask it at every key would slow the typing.
      const clean = ours === cartridge?.files.get(ourPath) ? (reader?.decode(ours) ?? "") : ours;
      return hasPrompt ? isSameListing(clean, text) : clean === text;
    });
  }

  /** A file that the user has opened. */
  sourceOfFile(file: File): Source {
    const search = (reader: Promise<Reader>) => cartridgeOfFile(file, reader);
    return { kind: "search", search, name: file.name, atPrompt: true };
  }

  /** The user's version of a program, or else the program. */
  sourceOfDraft(source: Source): Source {
    const search = async (reader: Promise<Reader>) => {
      const [home] = await Promise.all([resolve(source, reader), this.shelfIsReady]);
      const entry = this.shelf.madeFrom(home.originalId, "draft");
      return entry ? this.#open(entry, home, await reader) : home;
    };
    return { kind: "search", search, name: source.name };
  }

  /** A new program of the user's own. */
  sourceOfNew(starter: Starter): Source {
    const search = async (reader: Promise<Reader>) => {
      const [model] = await Promise.all([
        resolve(sourceOfExample(starter), reader),
        this.shelfIsReady,
      ]);
      return shelveCopy(this.shelf, withUnnamedFile(model), starter.copyName);
    };
    return { kind: "search", search, name: starter.copyName };
  }

  sourceOfEntry(key: string): Source {
    const search = async (reader: Promise<Reader>) => {
      await this.shelfIsReady;
      // Another tab may have made it, or storage may answer this time.
      if (!this.shelf.get(key)) await this.shelf.read();
      const entry = this.shelf.get(key);
      if (!entry) throw missingProgram(this.shelf.isRead);
      const source = homeOf(entry);
      const home = source && (await resolve(source, reader).catch(() => undefined));
      return this.#open(entry, home, await reader);
    };
    const entry = this.shelf.get(key);
    return { kind: "search", search, name: entry && titleOf(entry) };
  }

  /** Changes files of the draft. The shelf has them at once. `dropped` are added files that it loses. */
  edit(files: Files, dropped: string[] = []): void {
    const { draft, run } = this;
    if (!draft || !run.cartridge) return;
    const { shelfKey, edits: running } = run.cartridge;
    const entry = this.#entry ?? { ...entryOf(draft, shelfKey), applied: [...running] };
    const kept = [...draft.edits, ...files].filter(([path]) => !dropped.includes(path));
    const { edits } = withFiles(draft, kept);
    if (!shelfKey && !hasHome(entry)) run.revise({ ...run.cartridge, shelfKey: entry.key });
    void this.shelf.put({ ...entry, edits: [...edits], time: Date.now() });
  }

  check(): Findings | undefined {
    return this.draft && this.run.reader?.check(this.draft);
  }

  /** The same without holding up the page. Undefined if the draft has changed meanwhile. */
  async checkAside(): Promise<Findings | undefined> {
    const { draft, run } = this;
    if (!draft || !run.reader) return undefined;
    const findings = await this.#checker.check(run.reader.module, draft).catch(() => this.check());
    return draft === this.draft ? findings : undefined;
  }

  /** Runs the draft briefly in a worker. Undefined if that fails, or the draft changes meanwhile. */
  async tryAside(): Promise<DryRun | undefined> {
    const { draft, run } = this;
    if (!draft || !run.reader) return undefined;
    const dryRun = await this.#checker.try(run.reader.module, draft).catch(() => undefined);
    return draft === this.draft ? dryRun : undefined;
  }

  /** Puts the draft, which must be free of faults, under the running game. */
  apply(): SwapReport | undefined {
    const report = this.draft && this.run.swap(this.draft);
    if (report?.refusal === undefined) this.#noteApplied();
    return report;
  }

  async restart(): Promise<boolean> {
    const hasStarted = this.draft && (await this.run.load(sourceOf(this.draft), true));
    // As if it had been typed there. Otherwise Continue would bring back the program before.
    if (hasStarted && this.run.hasPrompt) this.run.keeper.keepNow();
    return hasStarted === true;
  }

  /** Makes the draft the original again. Its changes stay on the shelf, as an entry of their own. */
  revert(): void {
    const entry = this.#entry;
    if (!entry || !this.canRevert) return;
    const name = entry.name && entry.name + REVERTED;
    this.#revertedKey = this.shelf.setAside(entry, { standing: "reverted", name }).key;
    void this.shelf.put({ ...entry, edits: [], applied: [] });
  }

  /** Changes that have been made since are reverted in their turn. */
  undoRevert(): void {
    const reverted = this.#reverted;
    if (!reverted) return;
    const { key = reverted.key, standing = "draft" } = this.#entry ?? {};
    this.#revertedKey = undefined;
    this.revert();
    const name = reverted.name?.replace(REVERTED, "");
    void this.shelf.put({ ...reverted, key, standing, name, time: Date.now() });
    if (key !== reverted.key) void this.shelf.remove(reverted.key);
  }

  /** Moves the draft to `newer`, and keeps a copy as it was. Gives the files that were left behind. */
  upgrade(): string[] {
    const [entry, newer] = [this.#entry, this.newer];
    if (!entry || !newer) return [];
    const { merged, clashes } = carryOver(entry.original, entry.edits, newer.original);
    this.shelf.setAside(entry, { name: `${titleOf(entry)} (older)` });
    void this.shelf.put({ ...moveOnto(entry, newer, merged, []), time: Date.now() });
    return clashes;
  }

  get #stored(): Entry | undefined {
    const { cartridge } = this.run;
    if (!cartridge) return undefined;
    const from = uneditedId(cartridge.originalId);
    return this.shelf.get(cartridge.shelfKey) ?? this.shelf.madeFrom(from, "draft");
  }

  /** The running program's entry, on today's version of its original if it fits there. */
  get #entry(): Entry | undefined {
    const [stored, { reader }] = [this.#stored, this.run];
    if (!stored || !reader) return undefined;
    if (stored !== this.#known?.stored) {
      const entry = this.#follow(stored, reader);
      this.#known = { stored, entry, draft: cartridgeOf(entry) };
    }
    return this.#known.entry;
  }

  get #reverted(): Entry | undefined {
    const from = this.#stored?.from ?? this.run.cartridge?.originalId ?? "";
    return this.shelf.madeFrom(from, "reverted");
  }

  #follow(entry: Entry, reader: Reader): Entry {
    const home = this.#homes.get(entry.from);
    if (!home || this.#outdated.has(entry.original)) return entry;
    const followed = followRelease(entry, home, reader);
    if (!isBuiltOn(followed, home)) this.#outdated.add(entry.original);
    return followed;
  }

  /** The draft if it is sound, or else the version that last ran. */
  #open(stored: Entry, home: Cartridge | undefined, reader: Reader): Cartridge {
    if (home) this.#homes.set(stored.from, home);
    this.#known = undefined;
    const entry = this.#follow(stored, reader);
    const draft = cartridgeOf(entry);
    if (entry.edits.length > 0 && reader.check(draft).errors.length === 0) return draft;
    if (entry.applied.length > 0) return cartridgeOf(entry, entry.applied);
    if (!home || entry.standing !== "draft") return draft;
    this.#noticeOnArrival = DRAFT_HAS_FAULT;
    return home;
  }

  #adopt(arrival: Arrival): void {
    const { run } = this;
    const { cartridge } = run;
    if (!cartridge) return;
    const { originalId: from, shelfKey } = cartridge;
    const isDeleted = shelfKey && this.shelf.isRead && !this.shelf.get(shelfKey);
    if (isDeleted && run.welcome && !hasHome({ from })) {
      // The prompt's Continue must not bring it back unasked. It becomes the game before.
      void run.restart();
      return;
    }
    if (hasHome({ from }) && !isEdited(cartridge) && !shelfKey) {
      if (!this.#homes.has(from)) this.#known = undefined;
      this.#homes.set(from, cartridge);
    }
    run.revise(this.#shelved(cartridge));
    if (arrival === "fresh") this.#noteApplied();
    if (this.#noticeOnArrival) run.events.emit("notice", this.#noticeOnArrival);
    this.#noticeOnArrival = "";
  }

  /** Finds the program's entry on the shelf, and makes one if the program exists nowhere else. */
  #shelved(cartridge: Cartridge): Cartridge {
    const { originalId, shelfKey } = cartridge;
    const isImport = originOf(originalId) === "save";
    const entry = this.shelf.get(shelfKey) ?? (isImport ? this.#entryWith(cartridge) : undefined);
    const edits = [entry?.applied, entry?.edits].find((list) => list?.length);
    // A save has brought the code alone. The entry knows what is the user's in it.
    const isCodeAlone = isImport || originalId !== uneditedId(originalId);
    if (entry && edits && isCodeAlone) return cartridgeOf(entry, edits);
    if (entry) return { ...cartridge, name: titleOf(entry) };
    const text = mainTextOf(cartridge);
    const isOwn = isTyped(cartridge) || originOf(originalId) === "source";
    if ((shelfKey && !this.shelf.isRead) || !isOwn || text.trim() === "") return cartridge;

    const hasListing = (other: Entry) =>
      other.from === originalId && isSameListing(filesOf(other).get(other.main) ?? "", text);
    const known = this.shelf.madeFrom(originalId, "draft") ?? this.shelf.entries.find(hasListing);
    const kept = { ...(known ?? entryOf(cartridge)), time: Date.now() };
    void this.shelf.put(kept);
    return { ...cartridge, shelfKey: kept.key, name: titleOf(kept) };
  }

  /** The one that last ran with this very code. */
  #entryWith({ files }: Cartridge): Entry | undefined {
    const mark = codeMarkOf(files);
    const hasIt = (entry: Entry) => codeMarkOf(cartridgeOf(entry, entry.applied).files) === mark;
    return this.shelf.entries.find(hasIt);
  }

  #noteApplied(): void {
    const { cartridge } = this.run;
    const entry = cartridge?.shelfKey || this.#stored?.edits.length === 0 ? this.#entry : undefined;
    if (!cartridge || !entry || !isBuiltOn(entry, cartridge)) return;
    if (entry === this.#stored && areSame(new Map(entry.applied), cartridge.edits)) return;
    void this.shelf.put({ ...entry, applied: [...cartridge.edits] });
  }

  #takePicture(): void {
    const { machine, cartridge, isLive, hasPicture } = this.run;
    const key = this.shelf.get(cartridge?.shelfKey)?.key;
    if (key && machine && isLive && hasPicture)
      void this.shelf.setPicture(key, machine.picture("half"));
  }
}

function homeOf({ from, game }: Entry): Source | undefined {
  const example = exampleWithId(from);
  if (example) return sourceOfExample(example);
  return game && from === `game:${game}` ? { kind: "game", game } : undefined;
}

function missingProgram(isRead: boolean): Problem {
  return new Problem(
    "This program is not here",
    isRead
      ? "It has been deleted from My programs, or is in another browser. To send a program to someone, use Share."
      : "This browser's storage is blocked or does not answer.",
  );
}
