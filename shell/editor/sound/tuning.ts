// Ties the instrument's panel to its statement, which it follows through every edit.
import { isolateHistory } from "@codemirror/commands";
import { StateEffect, StateField, type EditorState, type Extension } from "@codemirror/state";
import { EditorView, getPanel, showPanel } from "@codemirror/view";
import { isKeyboardOnScreen } from "../keyboard";
import { cuesIn } from "./cues";
import { spellWave } from "./instrument";
import { InstrumentPanel } from "./instrument-panel";
import type { Listening } from "./listening";
import type { Statement } from "./statements";

const moveTo = StateEffect.define<number | null>();

function statementAt({ doc }: EditorState, position: number): Statement | undefined {
  const { from, text, number } = doc.lineAt(position);
  const statements = cuesIn([text]).flatMap((cue) =>
    cue.kind === "instrument" && cue.start <= position - from ? [cue.statement] : [],
  );
  const statement = statements.at(-1);
  return statement && { ...statement, line: number };
}

export class Tuning {
  readonly extension: Extension;
  /** A place just inside the statement, or null while the panel is closed. */
  readonly #place: StateField<number | null>;
  readonly #makePanel = (view: EditorView) => this.#panelFor(view);

  constructor(
    private readonly path: string,
    private readonly listening: Listening,
    private readonly changed: () => void,
  ) {
    this.extension = this.#place = StateField.define<number | null>({
      create: () => null,
      update(place, { effects, changes }) {
        const move = effects.find((effect) => effect.is(moveTo));
        return move ? move.value : place && changes.mapPos(place);
      },
      provide: (field) => showPanel.from(field, (place) => (place ? this.#makePanel : null)),
    });
  }

  open(view: EditorView, statementStart: number): void {
    const effects = [moveTo.of(statementStart + 1), EditorView.scrollIntoView(statementStart)];
    view.dispatch({ effects });
    (getPanel(view, this.#makePanel) as InstrumentPanel).greet();
  }

  #panelFor(view: EditorView): InstrumentPanel {
    const { path, listening } = this;
    const statement = () => statementAt(view.state, view.state.field(this.#place) ?? 0);
    /** Asking the core compiles the program, so it is asked once for each constant. */
    const known = new Map<string, number>();
    return new InstrumentPanel(view, {
      read() {
        const { values: [name, ...values] = [], line = 0 } = statement() ?? {};
        const timbre = values.map(({ text }) => {
          const value = /^\d+$/.test(text)
            ? Number(text)
            : (known.get(text) ?? listening.evaluate(text, path, line));
          if (value !== undefined) known.set(text, value);
          return value ?? NaN;
        });
        return name && !timbre.some(isNaN) ? { name: name.text, timbre } : undefined;
      },
      write(index, value) {
        const { values, line, isNumbered } = statement() ?? {};
        const old = values?.[index + 1];
        if (!old || !line) return;
        const from = view.state.doc.line(line).from + old.start;
        const insert =
          index === 0 && !isNumbered ? spellWave(listening.files, value) : String(value);
        known.set(insert, value);
        view.dispatch({
          changes: { from, to: from + old.text.length, insert },
          selection: { anchor: from },
          annotations: isolateHistory.of("full"),
        });
      },
      hear: listening.playTimbre.bind(listening),
      changed: this.changed,
      close() {
        view.dispatch({ effects: moveTo.of(null) });
        if (!isKeyboardOnScreen()) view.focus();
      },
    });
  }
}
