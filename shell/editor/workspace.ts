import type { Files } from "../program/running-program";
import type { Ancestor } from "./ancestor";
import { CodeView } from "./code-view";
import type { Draft } from "./draft";
import { Messages, type Message } from "./messages";
import { findCode, Names, type Place } from "./names";
import type { Panel } from "./panel";

const CANNOT_STORE =
  "This browser's storage is blocked or full, so your changes last only until you leave.";

export interface WorkspaceOwner {
  /** The draft has changed, by typing or otherwise. */
  changed(): void;
  /** Escape was pressed in the code. */
  left(): void;
}

/** A draft on show: its files, the place in them, and what there is to say of it. */
export class Workspace {
  readonly messages: Messages;
  readonly view: CodeView;
  readonly #panel: Panel;
  readonly #owner: WorkspaceOwner;
  #draft: Draft | undefined;
  #names: Names | undefined;
  #rivalLines: string | undefined;

  constructor(panel: Panel, owner: WorkspaceOwner) {
    this.#panel = panel;
    this.#owner = owner;
    this.messages = new Messages(panel.messages, this.visit.bind(this));
    this.view = new CodeView(panel.code, {
      names: () => (this.#names ??= new Names(this.#draft?.files ?? new Map())),
      show: this.visit.bind(this),
      edited: () => {
        this.messages.say("outcome");
        this.refresh();
      },
      left: owner.left.bind(owner),
    });
    this.showChanges(false);
  }

  /** Opens a draft where its user last worked, or else at `start`, an actor's `code` probe. */
  begin(draft: Draft, start: string | undefined): void {
    this.#draft = draft;
    this.#rivalLines = undefined;
    this.messages.clear();
    this.view.setDraft(draft);
    const place = start === undefined ? undefined : findCode(draft.files, start);
    const [changed] = draft.changedPaths;
    if (changed !== undefined && !(place && draft.isChanged(place.path))) {
      this.show({ path: changed, line: draft.firstChangedLine(changed) });
    } else if (place && place.path !== draft.main) {
      this.show({ path: place.path, line: 1 }); // A file of its own is best read from the top.
    } else {
      this.show(place ?? { path: draft.main, line: 1 });
    }
    this.refresh();
  }

  /** Says where a link's code differs from the game that it was made from, and offers to show it. */
  compareWith({ title, files }: Ancestor): void {
    const draft = this.#draft;
    if (!draft) return;
    this.view.compareWith(files);
    const theirs = draft.original.files;
    const paths = [...theirs.keys()].filter((path) => theirs.get(path) !== files.get(path));
    const where = paths.length > 1 ? `${paths.length} files` : paths[0];
    if (where === undefined) return;

    const offer = (turn: number) => {
      const show = () => {
        const path = paths[turn % paths.length] ?? draft.main;
        this.showChanges(true);
        this.visit({ path, line: draft.firstChangedLine(path, files) });
        offer(turn + 1);
      };
      this.messages.say("outcome", {
        tone: "note",
        text: `The link's code differs from ${title} in ${where}.`,
        actions: { [turn > 0 && paths.length > 1 ? "Next file" : "Show"]: show },
      });
    };
    offer(0);
  }

  /** With no line, the file opens where it was left. */
  show({ path, line }: { path: string; line?: number }): void {
    if (!this.#draft?.files.has(path)) return;
    this.#panel.showExperiments();
    this.view.open(path, line);
    this.#panel.listFiles(this.#draft, path);
  }

  /** Shows a place, ready for typing. */
  visit(place: Place): void {
    this.show(place);
    this.focus();
  }

  focus(): void {
    // A phone's keyboard would cover what is to be shown.
    if (matchMedia("(pointer: coarse)").matches) this.#panel.root.focus();
    else this.view.focus();
  }

  showChanges(shows: boolean): void {
    this.view.showsChanges = shows;
    this.#panel.showChanges(shows);
  }

  change(files: Files): void {
    for (const [path, text] of files) this.#draft?.set(path, text);
    this.refresh();
  }

  revert(paths: string[]): void {
    this.#draft?.revert(paths);
    this.refresh();
  }

  /** Call when the draft has changed. */
  refresh(): void {
    const draft = this.#draft;
    if (!draft) return;
    this.#names = undefined;
    this.view.refresh();
    this.#panel.listFiles(draft, this.view.path);
    this.messages.say("draft", ...this.#warningsOf(draft));
    this.#owner.changed();
  }

  /** `listing` is the prompt's program, if it and the draft have each been changed apart. */
  noteRivalLines(listing: string | undefined): void {
    if (listing === this.#rivalLines) return;
    this.#rivalLines = listing;
    const main = this.#draft?.main;
    if (listing === undefined || main === undefined) {
      this.messages.say("prompt");
      return;
    }
    this.messages.say("prompt", {
      tone: "note",
      text: "You have also changed the program at the prompt. Apply replaces it with this one.",
      actions: { "Use the prompt's": this.change.bind(this, new Map([[main, listing]])) },
    });
  }

  #warningsOf(draft: Draft): Message[] {
    const warnings = [...draft.outdated].map((path): Message => ({
      tone: "note",
      text: `The original of ${path} has changed in lines that you changed too. This is still your version.`,
      actions: { "Use the new original": this.revert.bind(this, [path]) },
    }));
    return draft.isSaved ? warnings : [...warnings, { tone: "note", text: CANNOT_STORE }];
  }
}
