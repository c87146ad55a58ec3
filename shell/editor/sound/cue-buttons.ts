import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, ViewPlugin, WidgetType } from "@codemirror/view";
import { makeButton, takeNoFocus } from "../../base/dom";
import { ALT } from "../keyboard";
import { cuesIn, type Cue } from "./cues";
import type { Listening } from "./listening";
import type { Tuning } from "./tuning";

const LABELS: Record<Cue["kind"], string> = {
  tune: "Play the tune",
  part: "Play this line alone",
  effect: "Play the sound",
  command: "Play the sound",
  instrument: "Shape the instrument",
};

const keyOf = ({ kind, line, start }: Cue) => `${kind} ${line} ${start}`;

/** The button beside each tune, effect and instrument of one file, and the keys that do the same. */
export class CueButtons {
  readonly extension: Extension;
  /** The key of the cue that is being heard. */
  #playing: string | undefined;

  constructor(
    private readonly path: string,
    private readonly listening: Listening,
    private readonly tuning: Tuning,
  ) {
    const buttons = EditorView.decorations.compute(["doc"], ({ doc }) => {
      const widgets = cuesIn(doc.iterLines()).map((cue) => {
        const widget = new CueButton(keyOf(cue), this.#makeButton.bind(this, cue));
        return Decoration.widget({ widget, side: 1 }).range(doc.line(cue.line).to);
      });
      return Decoration.set(widgets, true);
    });
    // After an edit or in another file, the button that would stop it may be gone.
    const stop = () => {
      if (this.#playing) listening.stop();
    };
    const stopper = ViewPlugin.define(() => ({
      update({ docChanged }) {
        if (docChanged) stop();
      },
      destroy: stop,
    }));
    const keys = keymap.of([
      {
        key: "Alt-Enter",
        run: this.#pressAtCursor.bind(this, false),
        shift: this.#pressAtCursor.bind(this, true),
      },
    ]);
    this.extension = [buttons, stopper, keys];
  }

  /** Its sign comes from the style, so that it is never taken for code. */
  #makeButton(cue: Cue, view: EditorView): HTMLElement {
    const key = keyOf(cue);
    const button = makeButton("", () => {
      // The button outlasts edits to the rest of its tune.
      const current = cuesIn(view.state.doc.iterLines()).find((it) => keyOf(it) === key);
      view.dispatch({ selection: { anchor: view.state.doc.line(cue.line).from + cue.start } });
      if (current) this.#press(view, current);
    });
    const label = LABELS[cue.kind];
    const title = `${label} (${ALT}${cue.kind === "part" ? "Shift+" : ""}Enter)`;
    Object.assign(button, {
      className: `cue ${cue.kind}-cue`,
      ariaLabel: label,
      title,
      tabIndex: -1,
    });
    button.dataset.cue = key;
    if (cue.kind !== "instrument") button.ariaPressed = String(key === this.#playing);
    takeNoFocus(button);
    return button;
  }

  #pressAtCursor(isAlone: boolean, view: EditorView): boolean {
    const { doc, selection } = view.state;
    const { number, from } = doc.lineAt(selection.main.head);
    const cues = cuesIn(doc.iterLines());
    const here = cues.filter(({ line }) => line === number);
    const part = here.find(({ kind }) => kind === "part");
    const others = here.filter(({ kind }) => kind !== "part");
    const around = cues.find(
      (cue) => cue.kind === "tune" && cue.tune.some(({ line }) => line === number),
    );
    const nearest = others.filter(({ start }) => start <= selection.main.head - from).at(-1);
    const cue = (isAlone ? part : undefined) ?? nearest ?? others[0] ?? around;
    if (cue) this.#press(view, cue);
    else this.listening.stop();
    return true;
  }

  #press(view: EditorView, cue: Cue): void {
    const wasPlaying = this.#playing === keyOf(cue);
    this.listening.stop();
    if (cue.kind === "instrument") {
      this.tuning.open(view, view.state.doc.line(cue.line).from + cue.start);
    } else if (!wasPlaying) {
      this.#showPlaying(view, keyOf(cue));
      this.listening.playCue(this.path, cue, this.#showPlaying.bind(this, view, undefined));
    }
  }

  #showPlaying(view: EditorView, key: string | undefined): void {
    this.#playing = key;
    for (const button of view.dom.querySelectorAll<HTMLElement>(".cue[aria-pressed]"))
      button.ariaPressed = String(button.dataset.cue === key);
  }
}

class CueButton extends WidgetType {
  constructor(
    private readonly key: string,
    private readonly make: (view: EditorView) => HTMLElement,
  ) {
    super();
  }

  override eq(other: CueButton): boolean {
    return other.key === this.key;
  }

  toDOM(view: EditorView): HTMLElement {
    return this.make(view);
  }
}
