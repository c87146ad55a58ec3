import type { Editor } from "../editor/editor";
import { doorOf, type EditorDoor } from "../element/editor-door";
import type { NovaConsoleElement } from "../nova-console";
import { isEditedId, programIdOf } from "../program/program";
import { find } from "./find";

type EditorModule = typeof import("../editor/editor");

/** The Edit button. The editor itself is a bundle of its own, fetched when it is first wanted. */
export class Editing {
  readonly #console: NovaConsoleElement;
  readonly #door: EditorDoor;
  readonly #changed: () => void;
  readonly #button = find("#edit", HTMLButtonElement);
  readonly #failure = find("#editor-failure", HTMLElement);
  #loading: Promise<Editor | undefined> | undefined;
  #editor: Editor | undefined;
  #failedLoads = 0;
  #isOpen = false;
  /** The address asks for the edited program, which has yet to take the original's place. */
  #awaitsDraft = false;

  /** `changed` is called when `isOpen` or `runsDraft` may have changed. */
  constructor(console: NovaConsoleElement, changed: () => void) {
    this.#console = console;
    this.#door = doorOf(console);
    this.#changed = changed;
    this.#door.hooks.showCode = (start) => void this.#open().then((it) => it?.showCode(start));
    this.#button.addEventListener("click", () => {
      if (this.#isOpen) this.#close();
      else void this.#open().then((editor) => editor?.greet());
    });
    this.#failure.addEventListener("click", () => (this.#failure.hidden = true));
    console.addEventListener("ready", this.#followProgram.bind(this));
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  get hasUnappliedChanges(): boolean {
    return this.#editor?.hasUnappliedChanges ?? false;
  }

  get runsDraft(): boolean {
    const launch = this.#door.launch();
    return this.#awaitsDraft || (launch !== undefined && isEditedId(programIdOf(launch)));
  }

  /** Call with each address, before its program starts. */
  follow(query: URLSearchParams): void {
    this.#awaitsDraft = query.has("edited");
    this.#setOpen(query.has("edit"));
    if (this.#isOpen || this.#awaitsDraft) void this.#load();
  }

  async #open(): Promise<Editor | undefined> {
    this.#setOpen(true);
    this.#report();
    const editor = await this.#load();
    return this.#isOpen ? editor : undefined;
  }

  #close(): void {
    this.#setOpen(false);
    this.#editor?.takeLeave();
    this.#report();
    this.#console.focus();
  }

  #setOpen(isOpen: boolean): void {
    this.#isOpen = isOpen;
    this.#button.ariaExpanded = String(isOpen);
    this.#editor?.setOpen(isOpen);
  }

  #load(): Promise<Editor | undefined> {
    return (this.#loading ??= this.#fetchEditor());
  }

  async #fetchEditor(): Promise<Editor | undefined> {
    // A browser remembers that a module failed, so each new try needs an address of its own.
    const query = this.#failedLoads > 0 ? `?try=${this.#failedLoads}` : "";
    this.#button.ariaBusy = "true";
    const module = await import(new URL(`editor.js${query}`, import.meta.url).href).then(
      (loaded: unknown) => loaded as EditorModule,
      () => undefined,
    );
    this.#button.ariaBusy = null;
    this.#failure.hidden = module !== undefined;
    if (!module) {
      this.#failedLoads++;
      this.#loading = undefined;
      this.#awaitsDraft = false;
      this.#close();
      return undefined;
    }
    this.#editor = new module.Editor({
      console: this.#console,
      door: this.#door,
      close: this.#close.bind(this),
      changed: this.#report.bind(this),
    });
    find("#play", HTMLElement).append(this.#editor.root);
    this.#editor.setOpen(this.#isOpen);
    this.#followProgram();
    return this.#editor;
  }

  #followProgram(): void {
    if (this.#editor && this.#door.launch()) {
      const resumes = this.#awaitsDraft;
      this.#awaitsDraft = false;
      this.#editor.followProgram();
      if (resumes && this.#editor.resumeDraft()) return; // It will be announced in its turn.
    }
    this.#report();
  }

  #report(): void {
    this.#button.classList.toggle("edited", this.runsDraft);
    this.#button.title = this.runsDraft ? "Your edited version is running" : "";
    this.#changed();
  }
}
