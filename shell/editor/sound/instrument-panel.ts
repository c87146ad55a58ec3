import { redo, undo } from "@codemirror/commands";
import type { EditorView, Panel, ViewUpdate } from "@codemirror/view";
import { make, makeButton } from "../../base/dom";
import { HIGHEST_SETTING, outlineOf, STAGES, WAVES, type Timbre } from "./instrument";

export interface InstrumentOwner {
  /** Undefined while the statement cannot be read, as in the middle of typing. */
  read(): { name: string; timbre: Timbre } | undefined;
  /** `index` is into the timbre. */
  write(index: number, value: number): void;
  hear(timbre: Timbre): void;
  /** The panel has changed the text. */
  changed(): void;
  close(): void;
}

const SVG = "http://www.w3.org/2000/svg";

/** The wave and the envelope of one INSTRUMENT statement. The text is their only home. */
export class InstrumentPanel implements Panel {
  readonly dom = make("div", { class: "instrument", role: "group", "aria-label": "Instrument" });
  readonly #title = make("strong");
  readonly #controls = make("fieldset");
  readonly #outline = document.createElementNS(SVG, "path");
  readonly #waves = WAVES.map(({ value }) =>
    make("input", { type: "radio", name: "wave", value: String(value) }),
  );
  readonly #stages = STAGES.map(() => ({
    slider: make("input", { type: "range", min: "0", max: String(HIGHEST_SETTING) }),
    figure: make("span", { "aria-hidden": "true" }),
  }));
  #timbre: Timbre = [];

  constructor(
    private readonly view: EditorView,
    private readonly owner: InstrumentOwner,
  ) {
    const close = makeButton("×", owner.close.bind(owner));
    Object.assign(close, { className: "editor-close", ariaLabel: "Close the instrument" });
    const heading = make(
      "div",
      { class: "instrument-heading" },
      this.#title,
      makeButton("Play", this.#hear.bind(this)),
      makeButton("Undo", this.#travel.bind(this, undo)),
      close,
    );
    this.#controls.append(this.#makeWaves(), this.#makeDrawing(), ...this.#makeStages());
    this.dom.append(heading, this.#controls);
    this.dom.addEventListener("keydown", this.#onKey.bind(this));
    this.#show();
  }

  update({ docChanged, transactions }: ViewUpdate): void {
    if (docChanged || transactions.some(({ effects }) => effects.length > 0)) this.#show();
  }

  /** Takes the focus, and lets the instrument be heard. */
  greet(): void {
    (this.#waves.find(({ checked }) => checked) ?? this.#waves[0])?.focus();
    this.#hear();
  }

  #makeWaves(): HTMLElement {
    const labels = this.#waves.map((radio, index) => {
      radio.addEventListener("change", () => {
        this.#write(0, Number(radio.value));
        this.#hear();
      });
      return make("label", {}, radio, WAVES[index]?.title ?? "");
    });
    const attributes = { class: "instrument-waves", role: "radiogroup", "aria-label": "Wave" };
    return make("div", attributes, ...labels);
  }

  #makeDrawing(): Element {
    const drawing = document.createElementNS(SVG, "svg");
    drawing.setAttribute("viewBox", "-3 -6 106 112");
    drawing.setAttribute("preserveAspectRatio", "none");
    drawing.ariaHidden = "true";
    drawing.append(this.#outline);
    return drawing;
  }

  #makeStages(): HTMLElement[] {
    return this.#stages.map(({ slider, figure }, stage) => {
      // A drag is heard all along, and is written as it ends, so that it is one step to undo.
      slider.addEventListener("input", () => {
        this.#draw(this.#timbre.map((old, at) => (at === stage + 1 ? slider.valueAsNumber : old)));
        this.#hear();
      });
      slider.addEventListener("change", () => {
        this.#write(stage + 1, slider.valueAsNumber);
      });
      const { title, help } = STAGES[stage] ?? STAGES[0];
      return make("label", { class: "instrument-stage", title: help }, title, slider, figure);
    });
  }

  #onKey(event: KeyboardEvent): void {
    const key = (event.ctrlKey || event.metaKey ? "Mod-" : "") + event.key.toLowerCase();
    if (key === "escape") this.owner.close();
    else if (key === "Mod-z") this.#travel(event.shiftKey ? redo : undo);
    else if (key === "Mod-y") this.#travel(redo);
    else return;
    event.preventDefault();
  }

  #travel(command: typeof undo): void {
    if (!command(this.view)) return;
    this.owner.changed();
    this.#hear();
  }

  #write(index: number, value: number): void {
    this.owner.write(index, value);
    this.owner.changed();
  }

  #hear(): void {
    if (!this.#controls.disabled) this.owner.hear(this.#timbre);
  }

  #show(): void {
    const instrument = this.owner.read();
    this.#controls.disabled = !instrument;
    this.#title.textContent = instrument
      ? `Instrument ${instrument.name}`
      : "The line has an error";
    if (instrument) this.#draw(instrument.timbre);
  }

  #draw(timbre: Timbre): void {
    this.#timbre = timbre;
    for (const radio of this.#waves) radio.checked = Number(radio.value) === timbre[0];
    this.#stages.forEach(({ slider, figure }, stage) => {
      slider.value = figure.textContent = String(timbre[stage + 1]);
    });
    this.#outline.setAttribute("d", outlineOf(timbre));
  }
}
