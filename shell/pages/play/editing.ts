import { Problem } from "../../base/problem";
import type { Source } from "../../cartridge/resolve";
import type { Editor } from "../../editor/editor";
import { doorOf } from "../../element/door";
import type { NovaConsoleElement } from "../../public";
import type { Workshop } from "../../runtime/workshop";
import { find } from "../find";
import { LateModule } from "./late-module";

type EditorModule = typeof import("../../editor/editor");

/** How the error of a REFUSE begins. */
const REFUSED_DATA = "Bad DATA";

/** The Edit button. The editor itself is a bundle of its own, fetched when it is first wanted. */
export class Editing {
  readonly #button = find("#edit", HTMLButtonElement);
  readonly #failure = find("#editor-failure", HTMLElement);
  readonly #module = new LateModule<EditorModule>("editor.js");
  #loading: Promise<Editor | undefined> | undefined;
  #editor: Editor | undefined;
  #isOpen = false;

  /** `toggled` is called when the user has opened or closed it, or its painter. */
  constructor(
    private readonly console: NovaConsoleElement,
    private readonly workshop: Workshop,
    private readonly toggled: () => void,
  ) {
    doorOf(console).hooks.showCode = (start) => void this.#open().then((it) => it?.showCode(start));
    doorOf(console).hooks.paintMaze = () =>
      void this.#open().then((it) => it?.studio.paintRunningMaze());
    // A maze that was left half painted refuses to start, and the way on is to finish it.
    workshop.run.events.on("frame", ({ newFault }) => {
      const isOwn = workshop.run.cartridge?.shelfKey !== undefined;
      if (isOwn && !this.#isOpen && newFault?.message.startsWith(REFUSED_DATA))
        void this.#open().then((editor) => editor?.studio.greet());
    });
    this.#button.addEventListener("click", () => {
      if (this.#isOpen) this.#close();
      else void this.#open().then((editor) => editor?.greet());
    });
    this.#failure.addEventListener("click", () => (this.#failure.hidden = true));
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  /** For the address: null while it is closed, and otherwise the block that is being painted. */
  get state(): string | null {
    return this.#isOpen ? (this.#editor?.studio.name ?? "") : null;
  }

  /** Opens the editor, and gives a new program with a maze to paint. */
  sourceOfNewMaze(): Source {
    this.setOpen(true);
    const search = async () => {
      const editor = await (this.#loading ??= this.#fetchEditor());
      if (editor) return editor.studio.makeMaze();
      throw new Problem("Could not make a maze", "The painter needs the network the first time.");
    };
    return { kind: "search", search };
  }

  /** Opens a block, or with no name the first maze, in the program that is about to be loaded. */
  async paintOnArrival(name?: string): Promise<void> {
    const editor = await this.#loading;
    if ((await this.workshop.run.settled()) && this.#isOpen) editor?.studio.openNamed(name);
  }

  setOpen(isOpen: boolean): void {
    this.#isOpen = isOpen;
    this.#button.ariaExpanded = String(isOpen);
    this.#editor?.setOpen(isOpen);
    if (isOpen) this.#loading ??= this.#fetchEditor();
  }

  showEdited(isEdited: boolean): void {
    this.#button.classList.toggle("edited", isEdited);
    this.#button.title = isEdited ? "Your edited version is running" : "";
  }

  async #open(): Promise<Editor | undefined> {
    this.setOpen(true);
    this.toggled();
    const editor = await this.#loading;
    return this.#isOpen ? editor : undefined;
  }

  #close(): void {
    this.setOpen(false);
    this.#editor?.takeLeave();
    this.toggled();
    this.console.focus();
  }

  async #fetchEditor(): Promise<Editor | undefined> {
    const { console, workshop } = this;
    this.#button.ariaBusy = "true";
    const module = await this.#module.fetch();
    // Otherwise an edit could begin a second draft beside one that has yet to be read.
    await workshop.shelfIsReady;
    this.#button.ariaBusy = null;
    this.#failure.hidden = module !== undefined;
    if (!module) {
      this.#loading = undefined;
      this.#close();
      return undefined;
    }
    const { hooks } = doorOf(console);
    const [close, moved] = [this.#close.bind(this), this.toggled];
    this.#editor = new module.Editor({ console, hooks, workshop, close, moved });
    find("#play", HTMLElement).append(this.#editor.root);
    this.#editor.setOpen(this.#isOpen);
    return this.#editor;
  }
}
