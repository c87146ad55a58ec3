import { charactersOf } from "../../base/bytes";
import { Problem } from "../../base/problem";
import type { Files } from "../../cartridge/cartridge";
import type { Art } from "../../machine/reports";
import type { Fault } from "../../public";
import type { Place } from "../declarations";
import { blocksIn, pictureOfFault, picturesIn, textsOf } from "./blocks";
import type { Block, FaultyPicture, Picture, Spot } from "./blocks";
import { Controls, type Verdict } from "./controls";
import { Easel } from "./easel";
import { Gestures } from "./gestures";
import { flipAcross, flipDown, isMirrored, paint, resize, widthOf } from "./grid";
import type { Brush, Cell, Grid } from "./grid";
import { hasPixels, largestSizeOf, paletteOf } from "./legend";
import { Looks } from "./looks";
import { rewrite } from "./rewrite";
import { Strip } from "./strip";

export interface PainterOwner {
  files(): Files;
  /** Changes a file of the draft, as one step of its undo history. */
  write(path: string, text: string): void;
  retrace(path: string, way: "undo" | "redo"): void;
  /** Another picture is on show. */
  moved(): void;
  play(): void;
  showCode(place: Place): void;
  close(): void;
}

const ZOOM_STEP = 1.5;
const KEY_HELP = "The picture. Arrows move, Space paints, and Shift with an arrow draws a line.";

const gridOf = (picture: Picture): Grid => textsOf(picture).map(charactersOf);
const valueOf = ({ path, block }: Spot) => JSON.stringify({ path, block, picture: 0 });

/** What is on the easel. It is read afresh from the text after each change. */
interface Subject {
  spot: Spot;
  block: Block;
  picture: Picture;
  grid: Grid;
  looks: Looks;
}

/** Shows one picture of a program, and turns strokes on it into changes of the text. */
export class Painter {
  readonly #easel = new Easel();
  readonly #strip: Strip;
  readonly #controls: Controls;
  readonly #gestures: Gestures;
  #subject: Subject | undefined;
  #art: Art | undefined;
  #fault: Fault | undefined;

  constructor(private readonly owner: PainterOwner) {
    const easel = this.#easel;
    Object.assign(easel.root, { tabIndex: 0, role: "application", ariaLabel: KEY_HELP });
    this.#strip = new Strip(
      (picture) => this.#subject && this.open({ ...this.#subject.spot, picture }),
    );
    const retrace = (way: "undo" | "redo") => {
      if (this.#subject) owner.retrace(this.#subject.spot.path, way);
    };
    this.#controls = new Controls(easel.root, this.#strip.root, {
      chooseBlock: (value) => this.open(JSON.parse(value) as Spot),
      changed: this.#draw.bind(this),
      resize: this.#resize.bind(this),
      flipAcross: this.#change.bind(this, (grid, { palette }) => flipAcross(grid, palette)),
      flipDown: this.#change.bind(this, flipDown),
      zoomIn: easel.zoom.bind(easel, ZOOM_STEP, undefined),
      zoomOut: easel.zoom.bind(easel, 1 / ZOOM_STEP, undefined),
      undo: retrace.bind(null, "undo"),
      redo: retrace.bind(null, "redo"),
      play: owner.play.bind(owner),
      showCode: () => {
        const { spot, picture } = this.#subject ?? {};
        if (spot) owner.showCode({ path: spot.path, line: picture?.rows[0]?.line ?? 1 });
      },
      close: owner.close.bind(owner),
    });
    this.#gestures = new Gestures(easel, {
      tool: () => this.#controls.tool,
      size: () => ({ width: widthOf(this.#grid), height: this.#grid.length }),
      moved: (byKey) => {
        this.#draw();
        if (byKey) this.#announce(this.#gestures.cursor);
      },
      finished: (path) => {
        this.#change((grid, brush) => paint(grid, path, brush));
      },
      pick: ({ x, y }) => this.#controls.choose(this.#grid[y]?.[x]),
      choose: this.#controls.choose.bind(this.#controls),
    });
  }

  get root(): HTMLElement {
    return this.#controls.root;
  }

  /** Undefined while nothing is on show, as is the block. */
  get spot(): Spot | undefined {
    return this.#subject?.spot;
  }

  get block(): Block | undefined {
    return this.#subject?.block;
  }

  /** Whether the last dry run of the draft has found fault with one of its pictures. */
  get hasFaultyPicture(): boolean {
    return this.#faultyPicture !== undefined;
  }

  /** False if there is no such picture. */
  open(spot: Spot): boolean {
    const before = this.#subject?.spot;
    if (!this.#read(spot)) return false;
    if (!before || valueOf(before) !== valueOf(spot)) {
      this.#easel.reset();
      this.#controls.mirror.checked = this.block?.legend.kind === "maze" && isMirrored(this.#grid);
    }
    this.#gestures.reset();
    this.#draw();
    this.owner.moved();
    return true;
  }

  /** Call when the draft has changed. False if that has taken the picture away. */
  refresh(): boolean {
    const isThere = this.#subject !== undefined && this.#read(this.#subject.spot);
    this.#draw();
    return isThere;
  }

  putAway(): void {
    [this.#subject, this.#fault] = [undefined, undefined];
    this.#controls.showVerdict({ tone: "quiet", text: "" });
    this.#strip.stop();
  }

  focus(): void {
    this.#easel.root.focus();
  }

  showArt(art: Art | undefined): void {
    if (JSON.stringify(art) === JSON.stringify(this.#art)) return;
    this.#art = art;
    this.refresh();
  }

  showFault(fault: Fault | undefined): void {
    this.#fault = fault;
    this.#controls.showVerdict(this.#verdict);
    this.#draw();
  }

  /** Brings the fault into view. */
  stressFault(): void {
    const { spot, cell } = this.#faultyPicture ?? {};
    if (spot) this.open(spot);
    if (cell) this.#easel.reveal(cell);
    this.#controls.stress();
  }

  get #grid(): Grid {
    return this.#subject?.grid ?? [];
  }

  get #brush(): Brush | undefined {
    const { tool, ink, mirror } = this.#controls;
    if (!this.#subject || !ink) return undefined;
    const { looks, block } = this.#subject;
    return {
      tool: tool === "hand" ? "pen" : tool,
      ink,
      palette: looks.palette,
      mirrors: mirror.checked,
      joinsCorners: block.legend.kind === "maze",
    };
  }

  get #faultyPicture(): FaultyPicture | undefined {
    return this.#fault && pictureOfFault(this.owner.files(), this.#fault);
  }

  get #verdict(): Verdict {
    const [fault, found] = [this.#fault, this.#faultyPicture];
    const slip = this.block?.legend.slips[0];
    if (fault && found) {
      return { tone: "bad", text: fault.hint || fault.message, show: this.stressFault.bind(this) };
    }
    if (fault) {
      const show = this.owner.showCode.bind(this.owner, { path: fault.file, line: fault.line });
      return { tone: "bad", text: `${fault.message}. ${fault.hint}`, show };
    }
    if (slip !== undefined)
      return { tone: "bad", text: `The painter does not understand the comment "${slip}".` };
    return this.block?.reloads
      ? { tone: "quiet", text: "The game changes as you paint." }
      : { tone: "good", text: "No problems found. Paint what you like, and press Play." };
  }

  #read(spot: Spot): boolean {
    const files = this.owner.files();
    const block = blocksIn(spot.path, files.get(spot.path) ?? "")[spot.block];
    const picture = block?.pictures[spot.picture];
    if (!block || !picture) return false;
    const { legend, pictures } = block;
    const looks = new Looks(legend, paletteOf(legend, pictures.flatMap(textsOf)), this.#art);
    const { grid } = (this.#subject = { spot, block, picture, looks, grid: gridOf(picture) });

    const groups = new Map<string, [string, string][]>();
    for (const {
      spot: other,
      block: { path, name },
    } of picturesIn(files)) {
      if (other.picture === 0)
        groups.set(path, [...(groups.get(path) ?? []), [valueOf(other), name]]);
    }
    this.#controls.listBlocks(groups, valueOf(spot));
    this.#controls.showPalette(looks, legend.inks.length > 0 && !hasPixels(legend));
    this.#controls.showSize(widthOf(grid), grid.length, largestSizeOf(legend));
    const small = pictures.map((each) => ({ name: each.name, grid: gridOf(each) }));
    this.#strip.show({ legend, looks, pictures: small, chosen: spot.picture });
    return true;
  }

  #draw(): void {
    const [subject, brush, found] = [this.#subject, this.#brush, this.#faultyPicture];
    if (!subject) return;
    const { path, cursor } = this.#gestures;
    const grid = brush ? paint(subject.grid, path, brush) : subject.grid;
    const fault = found?.picture === subject.picture ? found.cell : undefined;
    this.#easel.root.dataset.tool = this.#controls.tool;
    this.#easel.show({
      grid,
      looks: subject.looks,
      isMap: subject.block.legend.kind === "map",
      mirrors: brush?.mirrors === true,
      cursor,
      fault,
    });
    this.#strip.follow(grid);
  }

  #announce(cell: Cell | undefined): void {
    if (!cell) return;
    const letter = this.#grid[cell.y]?.[cell.x];
    const name = letter === undefined ? "nothing" : this.#subject?.looks.inkOf(letter).name;
    this.#controls.announce(`Row ${cell.y + 1}, column ${cell.x + 1}: ${name ?? ""}`);
  }

  #resize(width: number, height: number): void {
    const most = this.block && largestSizeOf(this.block.legend);
    if (!most) return;
    // One that was typed too large can still be made smaller.
    const fits = (size: number, limit: number, now: number) =>
      Number.isInteger(size) && size >= 1 && size <= Math.max(limit, now);
    if (
      fits(width, most.width, widthOf(this.#grid)) &&
      fits(height, most.height, this.#grid.length)
    )
      this.#change((grid, brush) => resize(grid, width, height, brush));
    else
      this.#refuse(
        `The picture can have 1 to ${most.width} columns, and 1 to ${most.height} rows.`,
      );
  }

  #change(act: (grid: Grid, brush: Brush) => Grid): void {
    const [subject, brush] = [this.#subject, this.#brush];
    if (!subject || !brush) return;
    const { spot, picture, grid } = subject;
    const before = this.owner.files().get(spot.path) ?? "";
    try {
      const after = rewrite(
        before,
        picture,
        act(grid, brush).map((row) => row.join("")),
      );
      if (after === before) this.#draw();
      else this.owner.write(spot.path, after);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#refuse(`${error.title}. ${error.message}`);
    }
  }

  #refuse(text: string): void {
    this.refresh();
    this.#controls.showVerdict({ tone: "bad", text });
    this.#controls.stress();
  }
}
