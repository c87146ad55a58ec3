import { originOf, type Cartridge, type Files } from "../cartridge/cartridge";
import { fetchGame } from "../cartridge/resolve";
import type { Workshop } from "../runtime/workshop";
import { leaveBookmark, takeBookmark } from "./bookmark";
import { findCode } from "./code-probe";
import { CodeView } from "./code-view";
import { Declarations, type Place } from "./declarations";
import { isKeyboardOnScreen } from "./keyboard";
import { Messages } from "./messages";
import type { Spot } from "./painter/blocks";
import type { Panel } from "./panel";
import { editWithSpares, withSpares } from "./spare-bots";

function firstChangedLine(path: string, { files }: Cartridge, baseline: Files): number {
  const before = baseline.get(path)?.split("\n") ?? [];
  const now = files.get(path)?.split("\n") ?? [];
  return Math.max(now.findIndex((line, index) => line !== before[index]) + 1, 1);
}

/** The user's first change, or else the code that `start` names, or else the top of the program. */
function openingPlace(draft: Cartridge, start: string | undefined): Place {
  const place = start === undefined ? undefined : findCode(draft.files, start);
  const changed = place && draft.edits.has(place.path) ? place.path : [...draft.edits.keys()][0];
  if (changed !== undefined) {
    return { path: changed, line: firstChangedLine(changed, draft, draft.original) };
  }
  // A file of its own is best read from the top.
  return place?.path === draft.main ? place : { path: place?.path ?? draft.main, line: 1 };
}

/** The draft on show: its files, the place in them, and what there is to say of it. */
export class Workspace {
  readonly messages: Messages;
  readonly view: CodeView;
  /** Reading them takes long, so they last for as long as the typing stays on one line. */
  #names: { declarations: Declarations; line: string; isStale: boolean } | undefined;
  #isTyping = false;
  /** The built-in game that a link's program was made from. Beside it, the sender's changes show. */
  #ancestor: Cartridge | undefined;

  /** `leave` is called when Escape is pressed in the code. */
  constructor(
    private readonly panel: Panel,
    private readonly workshop: Workshop,
    leave: () => void,
    private readonly painter: { open(spot: Spot): void; putAway(): void },
  ) {
    this.messages = new Messages(panel.messages, this.visit.bind(this));
    this.view = new CodeView(panel.code, {
      files: () => workshop.draft && withSpares(workshop.draft.files),
      names: this.#namesAt.bind(this),
      show: this.visit.bind(this),
      edited: (path, text) => {
        this.messages.say("outcome");
        this.#isTyping = true;
        editWithSpares(workshop, new Map([[path, text]]));
        this.#isTyping = false;
      },
      left: leave,
      paint: painter.open.bind(painter),
    });
    this.showChanges(false);
    addEventListener("pagehide", () => {
      const { path, line } = this.view;
      const program = workshop.draft?.originalId;
      if (program && !panel.root.hidden) leaveBookmark({ program, path, line });
    });
  }

  /** Call when the draft is another program's. `start` is an actor's `code` probe. */
  begin(draft: Cartridge, start: string | undefined): void {
    this.#ancestor = undefined;
    this.messages.clear();
    this.view.begin(draft.main);
    const bookmark = takeBookmark(draft.originalId);
    const isThere = bookmark && withSpares(draft.files).has(bookmark.path);
    this.show(isThere ? bookmark : openingPlace(draft, start));
    if (draft.game && originOf(draft.originalId) === "shared") {
      // Editing needs no ancestor, so one that cannot be fetched is not missed.
      fetchGame(draft.game).then(this.#compare.bind(this, draft.originalId), () => undefined);
    }
  }

  /** Call when the draft has changed. */
  refresh(draft: Cartridge): void {
    const { view } = this;
    if (!withSpares(draft.files).has(view.path)) view.open(draft.main);
    if (!this.#isTyping) view.refresh();
    this.#names = this.#isTyping && this.#names ? { ...this.#names, isStale: true } : undefined;
    view.compareWith(withSpares(this.#ancestor?.files ?? draft.original));
    this.panel.listFiles(draft, view.path);
  }

  /** With no line, the file opens where it was left. */
  show({ path, line }: { path: string; line?: number }): void {
    const { draft } = this.workshop;
    if (!draft || !withSpares(draft.files).has(path)) return;
    this.panel.showExperiments();
    this.view.open(path, line);
    this.panel.listFiles(draft, path);
  }

  /** Shows a place, ready for typing. */
  visit(place: Place): void {
    this.painter.putAway();
    this.show(place);
    this.focus();
  }

  focus(): void {
    if (isKeyboardOnScreen()) this.panel.root.focus();
    else this.view.focus();
  }

  showChanges(shows: boolean): void {
    this.view.showsChanges = shows;
    this.panel.showChanges(shows);
  }

  #namesAt(place: Place): Declarations {
    const [known, line] = [this.#names, `${place.path}:${place.line}`];
    const declarations =
      known && (!known.isStale || known.line === line)
        ? known.declarations
        : new Declarations(this.workshop.draft?.files ?? new Map());
    this.#names = {
      declarations,
      line,
      isStale: declarations === known?.declarations && known.isStale,
    };
    return declarations;
  }

  /** Says where a link's code differs from the game that it was made from, and offers to show it. */
  #compare(linkId: string, ancestor: Cartridge): void {
    const { draft } = this.workshop;
    if (draft?.originalId !== linkId) return;
    const { name, files } = (this.#ancestor = ancestor);
    this.view.compareWith(files);
    const theirs = draft.original;
    const paths = [...theirs.keys()].filter((path) => theirs.get(path) !== files.get(path));
    const where = paths.length > 1 ? `${paths.length} files` : paths[0];
    if (where === undefined) return;

    const offer = (turn: number) => {
      const show = () => {
        const path = paths[turn % paths.length] ?? draft.main;
        this.showChanges(true);
        this.visit({ path, line: firstChangedLine(path, draft, files) });
        offer(turn + 1);
      };
      this.messages.say("outcome", {
        tone: "note",
        text: `The link's code differs from ${name} in ${where}.`,
        actions: { [turn > 0 && paths.length > 1 ? "Next file" : "Show"]: show },
      });
    };
    offer(0);
  }
}
