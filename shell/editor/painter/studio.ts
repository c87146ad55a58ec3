import { makeButton } from "../../base/dom";
import { originOf, type Cartridge } from "../../cartridge/cartridge";
import type { Source } from "../../cartridge/resolve";
import type { DryRun } from "../../machine/checker";
import { mazeOf } from "../../runtime/maze";
import type { Workshop } from "../../runtime/workshop";
import type { Commands } from "../commands";
import type { Panel } from "../panel";
import type { Workspace } from "../workspace";
import { picturesIn, type Spot } from "./blocks";
import { gameWithMaze, shelveMaze, spotOfMaze } from "./own-maze";
import { Painter } from "./painter";

export interface StudioOwner {
  /** The painter has opened, closed or gone to another block. */
  moved(): void;
  /** Closes the editor. */
  close(): void;
  console: HTMLElement;
}

const DRY_RUN_DELAY = 120; // milliseconds after the last stroke
/** How often, at most, the running game is asked for its colours and its maze. */
const LOOK_INTERVAL = 400;

/** The painter's place in the editor: when it opens, and how its work is tried and played. */
export class Studio {
  readonly #painter: Painter;
  readonly #paintButton = makeButton("Paint", this.#openNearby.bind(this));
  readonly #mazeButton = makeButton("Paint this maze", () => void this.paintRunningMaze());
  /** Whether painting is all that the running code lacks. Half-typed code is never applied unasked. */
  #mayApply = false;
  #prefersCode = false;
  #dryRun: DryRun | undefined;
  #dryRunTimer: number | undefined;
  #lookTimer: number | undefined;

  constructor(
    private readonly workshop: Workshop,
    private readonly panel: Panel,
    private readonly workspace: Workspace,
    private readonly commands: Commands,
    private readonly owner: StudioOwner,
  ) {
    this.#painter = new Painter({
      files: () => workshop.draft?.files ?? new Map(),
      write: (path, text) => {
        this.#prepareChange(path);
        workshop.edit(new Map([[path, text]]));
      },
      retrace: (path, way) => {
        this.#prepareChange(path);
        workspace.view[way]();
      },
      moved: () => {
        this.#trySoon(0);
        owner.moved();
      },
      play: () => void this.#play(),
      showCode: (place) => {
        this.#prefersCode = true;
        workspace.visit(place);
      },
      close: owner.close.bind(owner),
    });
    this.#painter.root.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.#yieldToGame();
    });
    this.#paintButton.title = "Paint this program's mazes, sprites and maps";
    this.#paintButton.dataset.sign = "✎";
    this.#mazeButton.title = "Make a program of your own from the maze that is being played";
    this.#mazeButton.hidden = true;
    panel.addPainter(this.#painter.root, this.#paintButton, this.#mazeButton);
    workshop.run.events.on("change", () => {
      if (workshop.run.phase === "off") this.putAway();
      else this.#lookSoon();
    });
  }

  /** The name of the block that is on show, by which `openNamed` finds it. */
  get name(): string | undefined {
    return this.#painter.block?.name;
  }

  open(spot: Spot | undefined, takesFocus = true): void {
    if (!spot) return;
    this.panel.showPainter(true);
    this.#look();
    if (!this.#painter.open(spot)) this.putAway();
    else if (takesFocus || !this.#isGameInView) this.#painter.focus();
  }

  /** With no name, it is the first maze. */
  openNamed(name?: string): void {
    const { draft } = this.workshop;
    if (!draft) return;
    const named = picturesIn(draft.files).find(({ block }) => block.name === name);
    this.open(name === undefined ? spotOfMaze(draft) : named?.spot, false);
  }

  /** Goes back to the code. */
  putAway(): void {
    this.panel.showPainter(false);
    this.#mayApply = false;
    if (!this.#painter.block) return;
    this.#painter.putAway();
    this.#lookSoon();
    this.owner.moved();
  }

  /** Call when the draft is another program's. */
  begin(): void {
    this.putAway();
    [this.#dryRun, this.#prefersCode] = [undefined, false];
  }

  /**
   * Call when the editor is opened. False if that should show the code. A copy of a game that
   * differs only in its maze opens at the maze.
   */
  greet(): boolean {
    const { draft } = this.workshop;
    const isCopy = draft?.edits.size === 1 && originOf(draft.originalId) === "copy";
    const maze = isCopy && !this.#prefersCode ? spotOfMaze({ files: draft.edits }) : undefined;
    this.open(this.#painter.spot ?? maze);
    return this.panel.showsPainter;
  }

  /** Call when the draft has changed. */
  refresh(draft: Cartridge): void {
    this.#paintButton.hidden = picturesIn(draft.files).length === 0;
    this.#lookSoon();
    if (this.#painter.refresh()) this.#trySoon(DRY_RUN_DELAY);
    else this.putAway();
  }

  /** A new program of the user's own, with a maze to paint. */
  async makeMaze(rows?: string[]): Promise<Cartridge> {
    return shelveMaze(this.workshop.shelf, await gameWithMaze(rows));
  }

  /** It is painted where it stands if the program is the user's own, and otherwise in a new one. */
  async paintRunningMaze(): Promise<void> {
    const { run, shelf } = this.workshop;
    const [{ cartridge }, rows] = [run, mazeOf(run)];
    if (!cartridge || !rows) return;
    const spot = spotOfMaze(cartridge, rows);
    if (spot && cartridge.shelfKey) {
      this.open(spot);
      return;
    }
    const search = async () => (spot ? shelveMaze(shelf, cartridge) : this.makeMaze(rows));
    const source: Source = { kind: "search", search, name: cartridge.name };
    if (!(await run.load(source, true)) || !run.cartridge) return;
    this.owner.console.focus();
    this.open(spotOfMaze(run.cartridge, rows), false);
  }

  /** The picture at the cursor, or else the one that is most likely to be meant. */
  #openNearby(): void {
    const { path, line } = this.workspace.view;
    const all = picturesIn(this.workshop.draft?.files ?? new Map());
    const inFile = all.filter(({ spot }) => spot.path === path);
    const next = inFile.find(({ picture }) => picture.rows.some((row) => row.line >= line));
    const maze = all.find(({ block }) => block.legend.kind === "maze");
    this.open((next ?? inFile.at(-1) ?? maze ?? all[0])?.spot);
  }

  /** Only the file that is open has its changes put into its undo history one by one. */
  #prepareChange(path: string): void {
    this.#mayApply ||= this.workshop.isApplied;
    this.workspace.messages.say("outcome");
    if (this.workspace.view.path !== path) this.workspace.show({ path });
  }

  #trySoon(delay: number): void {
    clearTimeout(this.#dryRunTimer);
    this.#dryRunTimer = setTimeout(() => void this.#try(), delay);
  }

  /** Shows the draft's first fault. With none, the running game gets what it can load again. */
  async #try(): Promise<void> {
    clearTimeout(this.#dryRunTimer);
    const dryRun = await this.workshop.tryAside();
    if (!dryRun || !this.#painter.block) return;
    this.#dryRun = dryRun;
    this.#painter.showFault(dryRun.fault);
    if (this.#mayApply && this.#canReload && !this.#painter.hasFaultyPicture)
      this.commands.applyInPassing();
    this.#look();
  }

  async #play(): Promise<void> {
    await this.#try();
    if (this.#painter.hasFaultyPicture) {
      this.#painter.stressFault();
      return;
    }
    if (this.#canReload) this.commands.apply();
    else await this.commands.restart();
    if (!this.#painter.block) return;
    this.#yieldToGame();
    this.workshop.run.play();
  }

  get #canReload(): boolean {
    const { hasPicture, status } = this.workshop.run;
    return this.#painter.block?.reloads === true && hasPicture && !status?.trouble;
  }

  /** On a phone the painter covers it. */
  get #isGameInView(): boolean {
    return this.owner.console.offsetWidth > 0;
  }

  #yieldToGame(): void {
    if (this.#isGameInView) this.owner.console.focus();
    else this.owner.close();
  }

  #lookSoon(): void {
    if (this.panel.root.hidden) return;
    this.#lookTimer ??= setTimeout(this.#look.bind(this), LOOK_INTERVAL);
  }

  #look(): void {
    clearTimeout(this.#lookTimer);
    this.#lookTimer = undefined;
    const { run } = this.workshop;
    if (this.panel.showsPainter) {
      const isStarting = (run.machine?.probes().frame ?? 0) < (this.#dryRun?.frames ?? 0);
      // A game that the painter has covered from the first has not loaded its art yet.
      this.#painter.showArt(isStarting ? this.#dryRun?.art : run.machine?.art());
    } else {
      const rows = mazeOf(run);
      this.#mazeButton.hidden = !rows || !run.cartridge || !!spotOfMaze(run.cartridge, rows);
    }
  }
}
