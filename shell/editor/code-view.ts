import { acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { redo, undo } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { lintGutter, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { diff, unifiedMergeView } from "@codemirror/merge";
import {
  highlightSelectionMatches,
  openSearchPanel,
  search,
  searchKeymap,
} from "@codemirror/search";
import { Compartment, EditorState, type Extension, type Text } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { charactersOf } from "../base/bytes";
import type { Fault } from "../public";
import type { Files } from "../cartridge/cartridge";
import { assistance, type Surroundings } from "./assistance";
import { highlighting, hasLineNumber } from "./highlighting";
import { indentation } from "./indentation";
import type { Spot } from "./painter/blocks";
import { paintButtons } from "./painter/paint-buttons";
import { wrapping } from "./wrapping";

export interface CodeViewOwner extends Surroundings {
  /** The draft's. Undefined while there is no program, and then nothing can be typed. */
  files(): Files | undefined;
  edited(path: string, text: string): void;
  /** Escape was pressed, and there was nothing to close. */
  left(): void;
  paint(spot: Spot): void;
}

export interface Underline {
  fault: Fault;
  severity: "error" | "warning";
}

const CONTEXT_ABOVE = 90; // pixels

/** The word or the character at which a fault points. */
function rangeOf(doc: Text, { line, column }: Fault): { from: number; to: number } {
  const { from, to, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  const offset = charactersOf(text)
    .slice(0, Math.max(column - 1, 0))
    .join("").length;
  const length = /^(\w+\$?|.)/.exec(text.slice(offset))?.[0].length ?? 0;
  return length > 0
    ? { from: from + offset, to: from + offset + length }
    : { from: Math.max(from, to - 1), to };
}

/**
 * Dictation and a phone's clipboard can type several lines at once. Read back from the page of a
 * file that has been scrolled, that can cost a line break elsewhere, so they are put in directly.
 */
const severalLines = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    if (inputType !== "insertText" || !data?.includes("\n") || !cancelable) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input", scrollIntoView: true });
    return true;
  },
});

/** CodeMirror, on one file of a draft at a time. Each file keeps its cursor and its undo history. */
export class CodeView {
  readonly #view: EditorView;
  readonly #owner: CodeViewOwner;
  readonly #states = new Map<string, EditorState>();
  readonly #tools: ((path: string) => Extension)[] = [];
  readonly #changes = new Compartment();
  /** What changes are shown against. */
  #baseline: Files = new Map();
  #path = "";
  #showsChanges = false;
  #underlines: Underline[] = [];

  constructor(parent: HTMLElement, owner: CodeViewOwner) {
    this.#owner = owner;
    this.#view = new EditorView({ parent, extensions: EditorView.editable.of(false) });
    // A message that appears takes its room from the bottom of the code, where the cursor may be.
    // Any other change of size is left alone, or it would undo the scrolling that open() asks for.
    let height = 0;
    new ResizeObserver(() => {
      const hasShrunk = parent.clientHeight < height;
      height = parent.clientHeight;
      if (hasShrunk && this.#view.hasFocus) this.#view.dispatch({ scrollIntoView: true });
    }).observe(parent);
  }

  get path(): string {
    return this.#path;
  }

  /** The cursor's. */
  get line(): number {
    const { doc, selection } = this.#view.state;
    return doc.lineAt(selection.main.head).number;
  }

  get showsChanges(): boolean {
    return this.#showsChanges;
  }

  /** Whether the baseline's lines are shown among the user's. */
  set showsChanges(shows: boolean) {
    this.#showsChanges = shows;
    // The merge view takes its original only when it is first added.
    this.#view.dispatch({ effects: this.#changes.reconfigure([]) });
    if (!shows) return;
    const original = this.#baseline.get(this.#path) ?? "";
    const changes = unifiedMergeView({ original, mergeControls: false, gutter: false });
    this.#view.dispatch({ effects: this.#changes.reconfigure(changes) });
  }

  /** Adds to the code of every file that is opened from now on. */
  addTool(extensionFor: (path: string) => Extension): void {
    this.#tools.push(extensionFor);
  }

  /** Call when the draft is another program's. */
  begin(main: string): void {
    this.#states.clear();
    this.#underlines = [];
    this.#path = "";
    this.open(main);
  }

  compareWith(baseline: Files): void {
    if (baseline === this.#baseline) return;
    this.#baseline = baseline;
    this.showsChanges = this.#showsChanges;
  }

  open(path: string, line?: number): void {
    if (path !== this.#path) {
      this.#states.set(this.#path, this.#view.state);
      this.#path = path;
      this.#view.setState(this.#states.get(path) ?? this.#newState(path));
      this.refresh();
      this.showsChanges = this.#showsChanges;
      this.underline(this.#underlines);
    }
    const { doc, selection } = this.#view.state;
    const target =
      line === undefined ? undefined : doc.line(Math.min(Math.max(line, 1), doc.lines));
    const anchor = target ? target.from + target.text.search(/\S|$/) : selection.main.head;
    const effects = EditorView.scrollIntoView(doc.lineAt(anchor).from, {
      y: "start",
      yMargin: Math.min(CONTEXT_ABOVE, this.#view.dom.clientHeight / 3),
    });
    this.#view.dispatch({ selection: { anchor }, effects });
  }

  /** Call when the draft has been changed from elsewhere. That can be undone like any typing. */
  refresh(): void {
    const text = this.#owner.files()?.get(this.#path);
    if (text === undefined) return;
    const changes = diff(this.#view.state.doc.toString(), text).map((change) => ({
      from: change.fromA,
      to: change.toA,
      insert: text.slice(change.fromB, change.toB),
    }));
    if (changes.length > 0)
      this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  underline(underlines: Underline[]): void {
    this.#underlines = underlines;
    const { state } = this.#view;
    const diagnostics = underlines
      .filter(({ fault }) => fault.file === this.#path)
      .map(({ fault, severity }): Diagnostic => {
        return { ...rangeOf(state.doc, fault), severity, message: fault.hint || fault.message };
      });
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  focus(): void {
    this.#view.focus();
  }

  undo(): void {
    undo(this.#view);
  }

  redo(): void {
    redo(this.#view);
  }

  openSearch(): void {
    openSearchPanel(this.#view);
  }

  #newState(path: string): EditorState {
    const doc = this.#owner.files()?.get(path) ?? "";
    const leave = () => {
      this.#owner.left();
      return true;
    };
    const extensions: Extension = [
      lineNumbers(),
      highlightActiveLineGutter(),
      EditorView.editorAttributes.compute(["doc"], (state) => ({
        class: hasLineNumber(state, state.doc.line(1)) ? "numbered" : "",
      })),
      lintGutter(),
      history(),
      placeholder("Write BASIC here, and press Apply."),
      drawSelection(),
      highlightActiveLine(),
      highlightSelectionMatches({ minSelectionLength: 2 }),
      bracketMatching(),
      search({ top: true }),
      highlighting,
      indentation,
      assistance(path, this.#owner),
      // With nothing to complete, Tab moves the focus on. Mod-Enter is the editor's Apply.
      keymap.of([
        { key: "Tab", run: acceptCompletion },
        ...searchKeymap,
        ...historyKeymap,
        ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
        { key: "Escape", run: leave },
      ]),
      this.#changes.of([]),
      EditorView.darkTheme.of(true),
      wrapping,
      paintButtons(path, this.#owner.paint.bind(this.#owner)),
      severalLines,
      this.#tools.map((extensionFor) => extensionFor(path)),
      EditorView.contentAttributes.of({ "aria-label": `The code of ${path}`, tabindex: "0" }),
      EditorState.changeFilter.of(() => this.#owner.files() !== undefined),
      EditorView.updateListener.of(({ docChanged, state }) => {
        const text = docChanged && state.doc.toString();
        if (text !== false && text !== this.#owner.files()?.get(path))
          this.#owner.edited(path, text);
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}
