import { adoptStyles, make, makeButton } from "../../base/dom";
import { iconOf } from "../../base/icons";
import type { Tool } from "./gestures";
import type { Ink } from "./legend";
import type { Looks } from "./looks";
import styles from "./painter.css";

/** Each button's label, and its outline on a grid of 24. */
const ICONS = {
  pen: ["Pen", "M4.5 19.5l1-4.5L16 4.5L19.5 8L9 18.5zM14 6.5l3.5 3.5"],
  box: ["Box", "M4.5 6h15v12h-15z"],
  fill: ["Fill", "M8 3.5l9 9l-6.5 6.5l-6.5-6.5l6.5-6.5M4 12.5h13M19.5 16.5v3"],
  hand: [
    "Scroll",
    "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  ],
  flipAcross: ["Flip left to right", "M4 8.5h15l-3.5-3.5M20 15.5H5l3.5 3.5"],
  flipDown: ["Flip top to bottom", "M8.5 20V5L5 8.5M15.5 4v15l3.5-3.5"],
  zoomOut: ["Zoom out", "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20M8 10.5h5"],
  zoomIn: ["Zoom in", "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20M8 10.5h5M10.5 8v5"],
  undo: ["Undo", "M8.5 5L4.5 9l4 4M4.5 9h10a5 5 0 0 1 0 10H10"],
  redo: ["Redo", "M15.5 5l4 4l-4 4M19.5 9h-10a5 5 0 0 0 0 10H14"],
} as const;

const TOOLS = ["pen", "box", "fill", "hand"] as const;
const SWATCH_PIXELS = 48;

export type ControlActions = Record<
  Exclude<keyof typeof ICONS, Tool> | "play" | "showCode" | "close",
  () => void
> & {
  chooseBlock: (value: string) => void;
  /** The tool, the ink or the mirror has changed. */
  changed: () => void;
  resize: (width: number, height: number) => void;
};

export interface Verdict {
  tone: "good" | "bad" | "quiet";
  text: string;
  show?: () => void;
}

function radio(group: string, isChecked: boolean, choose: () => void): HTMLInputElement {
  const input = make("input", { type: "radio", name: `painter-${group}`, class: "unseen" });
  input.checked = isChecked;
  input.addEventListener("change", choose);
  return input;
}

/** All of the painter that lies around the picture. It knows which tool and ink are in hand. */
export class Controls {
  readonly root = make("section", { class: "painter", "aria-label": "Painter" });
  readonly mirror = make("input", { type: "checkbox", class: "unseen" });
  tool: Tool = "pen";
  #letter: string | undefined;
  #palette: Ink[] = [];
  readonly #blocks = make("select", { "aria-label": "Picture" });
  readonly #inks = make("div", {
    class: "painter-inks",
    role: "radiogroup",
    "aria-label": "Palette",
  });
  readonly #width = make("input", { type: "number", min: "1", "aria-label": "Columns" });
  readonly #height = make("input", { type: "number", min: "1", "aria-label": "Rows" });
  readonly #size = make("div", { class: "painter-size" }, "Size", this.#width, "×", this.#height);
  readonly #verdictText = make("span");
  /** It outlasts each verdict, so that a new one does not lose a press that is under way. */
  readonly #showFault = make("button", { type: "button", hidden: "" }, "Show");
  readonly #verdict = make(
    "p",
    { class: "painter-verdict", role: "status" },
    this.#verdictText,
    this.#showFault,
  );
  readonly #whereabouts = make("p", { class: "unseen", "aria-live": "polite" });

  constructor(
    easel: HTMLElement,
    strip: HTMLElement,
    private readonly actions: ControlActions,
  ) {
    const button = (name: Exclude<keyof typeof ICONS, Tool>) => {
      const [title, outline] = ICONS[name];
      const made = Object.assign(makeButton("", actions[name]), { title, ariaLabel: title });
      made.append(iconOf(outline));
      return made;
    };
    const tools = TOOLS.map((tool) => {
      const [title, outline] = ICONS[tool];
      const input = radio("tool", tool === this.tool, () => {
        this.tool = tool;
        actions.changed();
      });
      return make("label", { title }, input, iconOf(outline), make("span", {}, title));
    });
    const close = Object.assign(makeButton("×", actions.close), { ariaLabel: "Close the painter" });
    const play = makeButton("Play", actions.play);
    [close.className, play.className] = ["editor-close", "painter-play"];
    const code = makeButton("Code", actions.showCode);
    this.root.append(
      make(
        "div",
        { class: "editor-bar" },
        this.#blocks,
        button("undo"),
        button("redo"),
        code,
        close,
      ),
      make(
        "div",
        { class: "painter-tools" },
        make("div", { role: "radiogroup", "aria-label": "Tool" }, ...tools),
        make("label", { title: "Paint both sides at once" }, this.mirror, "Mirror"),
        make("div", {}, ...(["flipAcross", "flipDown", "zoomOut", "zoomIn"] as const).map(button)),
      ),
      easel,
      strip,
      this.#inks,
      make("div", { class: "painter-foot" }, this.#verdict, this.#size, play),
      this.#whereabouts,
    );
    this.#listen();

    adoptStyles(styles);
  }

  /** At first it is one that shows. */
  get ink(): Ink | undefined {
    const chosen = this.#palette.find(({ letter }) => letter === this.#letter);
    return chosen ?? this.#palette[1] ?? this.#palette[0];
  }

  /** False if the palette has no such letter. */
  choose(wanted: string | undefined): boolean {
    const indexOf = (text: string | undefined) =>
      this.#palette.findIndex(({ letter }) => letter === text);
    const index = indexOf(wanted) < 0 ? indexOf(wanted?.toUpperCase()) : indexOf(wanted);
    this.#inks.querySelectorAll("input")[index]?.click();
    return index >= 0;
  }

  /** Each group is a file, with the values and the names of its blocks. */
  listBlocks(groups: Map<string, [value: string, name: string][]>, current: string): void {
    const groupOf = ([label, blocks]: [string, [string, string][]]) =>
      make(
        "optgroup",
        { label },
        ...blocks.map(([value, name]) => make("option", { value }, name)),
      );
    this.#blocks.replaceChildren(...[...groups].map(groupOf));
    this.#blocks.value = current;
  }

  showPalette(looks: Looks, showsNames: boolean): void {
    // The inputs stay while they can, so that the focus does.
    const isSame = JSON.stringify(looks.palette) === JSON.stringify(this.#palette);
    this.#palette = looks.palette;
    if (!isSame) this.#inks.replaceChildren(...looks.palette.map(this.#swatchOf.bind(this)));
    this.#inks.classList.toggle("named", showsNames);
    this.#inks.querySelectorAll("canvas").forEach((canvas, index) => {
      looks.drawSmall(canvas, [[looks.palette[index]?.letter ?? ""]], 1, SWATCH_PIXELS);
      canvas.style.backgroundColor = looks.ground;
    });
  }

  /** With no `most`, the size is fixed. */
  showSize(width: number, height: number, most?: { width: number; height: number }): void {
    this.#size.hidden = !most;
    Object.assign(this.#width, { value: width, max: Math.max(most?.width ?? 0, width) });
    Object.assign(this.#height, { value: height, max: Math.max(most?.height ?? 0, height) });
  }

  showVerdict({ tone, text, show }: Verdict): void {
    this.#verdict.dataset.tone = tone;
    if (this.#verdictText.textContent !== text) this.#verdictText.textContent = text;
    Object.assign(this.#showFault, { hidden: !show, onclick: show ?? null });
  }

  /** Draws the eye to the verdict. */
  stress(): void {
    this.#verdict.animate({ background: ["rgb(255 107 125 / 50%)", "transparent"] }, 700);
  }

  /** For a screen reader. */
  announce(text: string): void {
    this.#whereabouts.textContent = text;
  }

  #swatchOf(ink: Ink): HTMLElement {
    const { letter, name } = ink;
    const input = radio("ink", ink === this.ink, () => {
      this.#letter = letter;
      this.actions.changed();
    });
    const title = name === letter ? name : `${name} (${letter})`;
    return make(
      "label",
      { title, "data-letter": letter },
      input,
      make("canvas"),
      make("span", {}, name),
    );
  }

  #listen(): void {
    const { actions } = this;
    this.mirror.addEventListener("change", actions.changed);
    this.#blocks.addEventListener("change", () => {
      actions.chooseBlock(this.#blocks.value);
    });
    this.#size.addEventListener("change", () => {
      actions.resize(this.#width.valueAsNumber, this.#height.valueAsNumber);
    });
    this.root.addEventListener("keydown", (event) => {
      const shortcuts: Record<string, () => void> = {
        z: event.shiftKey ? actions.redo : actions.undo,
        y: actions.redo,
        enter: actions.play,
      };
      const action =
        event.ctrlKey || event.metaKey ? shortcuts[event.key.toLowerCase()] : undefined;
      if (!action) return;
      event.preventDefault();
      event.stopPropagation();
      action();
    });
  }
}
