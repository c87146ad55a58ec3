import { doorOf } from "../element/editor-door";
import { offerDownload } from "../files";
import type { NovaConsoleElement } from "../nova-console";
import { readStored, storageKey, writeStored } from "../storage";
import { find } from "./find";

const DRAFT_KEY = storageKey("draft");
const UNNAMED = "program.bas";

/** The tools beside the prompt. It also sees to it that no typed program is lost. */
export class Workbench {
  readonly #console: NovaConsoleElement;
  readonly #root = find("#workbench", HTMLElement);
  readonly #restore = find("#restore", HTMLButtonElement);
  readonly #speed = find("#speed", HTMLSelectElement);
  #fileName = UNNAMED;
  /** The listing as it was opened or downloaded. The user has that one elsewhere. */
  #safeListing = "";
  /** Stands in for storage where that is blocked. */
  #draft: string | undefined;

  constructor(console: NovaConsoleElement, open: (file: File) => void) {
    this.#console = console;
    const picker = find("#file", HTMLInputElement);
    picker.addEventListener("change", () => {
      const file = picker.files?.[0];
      if (file) open(file);
      picker.value = ""; // so that the same file can be opened again
    });

    this.#onClick("#open", picker.click.bind(picker));
    this.#onClick("#download", this.#download.bind(this));
    this.#onClick("#break", console.break.bind(console));
    this.#onClick("#restore", () => {
      open(new File([this.#readDraft()], UNNAMED));
    });
    this.#speed.addEventListener("change", () => {
      console.setAttribute("speed", this.#speed.value);
    });
    console.addEventListener("ready", this.#followProgram.bind(this));
    console.addEventListener("beforereplace", () => {
      this.keepDraft();
      this.#restore.hidden = this.#readDraft() === "";
    });
    addEventListener("pagehide", this.keepDraft.bind(this));
    document.addEventListener("visibilitychange", this.keepDraft.bind(this));
  }

  show(fileName = UNNAMED): void {
    this.#root.hidden = false;
    this.#fileName = fileName;
    this.#speed.value = this.#console.getAttribute("speed") === "original" ? "original" : "full";
    this.#restore.hidden = this.#readDraft() === "";
  }

  hide(): void {
    this.#root.hidden = true;
  }

  async open(file: File): Promise<void> {
    this.keepDraft();
    if (await this.#console.load(file)) this.show(file.name);
  }

  /** Call before the program in memory is replaced. */
  keepDraft(): void {
    const listing = this.#root.hidden ? "" : this.#console.listing();
    if (listing === "" || listing === this.#safeListing) return;
    this.#draft = writeStored(DRAFT_KEY, listing) ? undefined : listing;
  }

  #followProgram(): void {
    this.#safeListing = this.#console.listing();
    // A structured program has no prompt to stop at.
    const isPromptless = !doorOf(this.#console).atPrompt();
    this.#console.classList.toggle("promptless", isPromptless);
    find("#break", HTMLButtonElement).textContent = isPromptless ? "Pause" : "Stop";
  }

  #readDraft(): string {
    const draft = this.#draft ?? readStored(DRAFT_KEY);
    return typeof draft === "string" ? draft : "";
  }

  #download(): void {
    const listing = this.#console.listing();
    find("#nothing-to-download", HTMLElement).hidden = listing !== "";
    if (listing === "") return;
    offerDownload(this.#fileName, listing);
    this.#safeListing = listing;
  }

  #onClick(selector: string, action: () => void): void {
    find(selector, HTMLButtonElement).addEventListener("click", () => {
      action();
      this.#console.focus();
    });
  }
}
