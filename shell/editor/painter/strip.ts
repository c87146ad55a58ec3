import { make, makeButton } from "../../base/dom";
import { widthOf, type Grid } from "./grid";
import { hasPixels, type Legend } from "./legend";
import type { Looks } from "./looks";

const FRAME_MS = 160;
const TILE_REPEATS = 3;

export interface Sheet {
  legend: Legend;
  looks: Looks;
  pictures: { name: string; grid: Grid }[];
  chosen: number;
}

/** A block's pictures in small, beside a preview: an animation of sprites, or a floor of one tile. */
export class Strip {
  readonly #preview = make("canvas");
  readonly #switch = makeButton("", () => {
    this.#setAnimating(this.#switch.ariaPressed !== "true");
  });
  readonly #list = make("div", { role: "group", "aria-label": "Pictures" });
  readonly root = make("div", { class: "painter-strip" }, this.#switch, this.#list);
  #sheet: Sheet | undefined;
  #beat = 0;
  #timer: number | undefined;

  constructor(private readonly choose: (picture: number) => void) {
    Object.assign(this.#switch, { ariaLabel: "Animate", title: "Start or stop the animation" });
    this.#switch.append(this.#preview);
    this.#switch.ariaPressed = String(!matchMedia("(prefers-reduced-motion: reduce)").matches);
  }

  show(sheet: Sheet): void {
    const { legend, looks, pictures, chosen } = (this.#sheet = sheet);
    this.#switch.hidden = !hasPixels(legend);
    this.root.hidden = !hasPixels(legend) && pictures.length < 2;
    // The buttons stay, so that the focus does.
    while (this.#list.children.length > pictures.length) this.#list.lastChild?.remove();
    pictures.forEach(({ name, grid }, index) => {
      const button =
        this.#list.children[index] ??
        this.#list.appendChild(makeButton("", this.choose.bind(null, index)));
      const title = name || `Picture ${index + 1}`;
      Object.assign(button, { title, ariaLabel: title, ariaPressed: String(index === chosen) });
      if (!this.root.hidden)
        button.replaceChildren(looks.drawSmall(make("canvas"), grid, widthOf(grid), 1));
    });
    this.#setAnimating(this.#switch.ariaPressed === "true");
  }

  /** Shows the chosen picture as a stroke has it so far. */
  follow(grid: Grid): void {
    const picture = this.#sheet?.pictures[this.#sheet.chosen];
    if (picture) picture.grid = grid;
    this.#drawPreview();
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #setAnimating(isOn: boolean): void {
    this.#switch.ariaPressed = String(isOn);
    if (!isOn || this.#frames.length < 2) this.stop();
    else this.#timer ??= setInterval(this.#advance.bind(this), FRAME_MS);
    this.#drawPreview();
  }

  #advance(): void {
    if (this.root.offsetWidth === 0) this.stop(); // The editor has been closed.
    this.#beat++;
    this.#drawPreview();
  }

  /** The animation that the chosen picture belongs to. */
  get #frames(): Grid[] {
    if (!this.#sheet || !hasPixels(this.#sheet.legend)) return [];
    const { legend, pictures, chosen } = this.#sheet;
    const count = legend.frames ?? (legend.kind === "tiles" ? 1 : pictures.length);
    const first = chosen - (chosen % count);
    return pictures.slice(first, first + count).map(({ grid }) => grid);
  }

  #drawPreview(): void {
    const [sheet, frames] = [this.#sheet, this.#frames];
    const still = sheet?.pictures[sheet.chosen]?.grid;
    const frame = this.#timer === undefined ? still : frames[this.#beat % frames.length];
    if (!sheet || !frame || this.#switch.hidden) return;
    const times = sheet.legend.kind === "tiles" ? TILE_REPEATS : 1;
    const repeated = <Item>(items: readonly Item[]) =>
      Array<readonly Item[]>(times)
        .fill(items)
        .flatMap((each) => each);
    const grid = repeated(frame.map(repeated));
    sheet.looks.drawSmall(this.#preview, grid, widthOf(grid), 1);
  }
}
