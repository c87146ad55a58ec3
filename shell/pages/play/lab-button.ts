import { make } from "../../base/dom";
import type { Lab } from "../../lab/lab";
import type { NovaConsoleElement } from "../../public";
import type { Workshop } from "../../runtime/workshop";
import { find } from "../find";
import { LateModule } from "./late-module";
import { showSheet } from "./sheet";

const NOT_FETCHED = "It needs the network the first time: connect, and press Lab again.";

/** The Lab itself is a bundle of its own, fetched when it is first wanted. */
export class LabButton {
  readonly #button = find("#open-lab", HTMLButtonElement);
  readonly #module = new LateModule<typeof import("../../lab/lab")>("lab.js");
  #lab: Lab | undefined;
  #isOpen = false;

  /** `toggled` is called when the user has opened or closed it. */
  constructor(
    private readonly console: NovaConsoleElement,
    private readonly workshop: Workshop,
    private readonly toggled: () => void,
  ) {
    this.#button.addEventListener("click", () => {
      this.setOpen(true);
      toggled();
    });
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  setOpen(isOpen: boolean): void {
    const wasOpen = this.#isOpen;
    this.#isOpen = isOpen;
    if (!isOpen) this.#lab?.close();
    else if (!wasOpen) void this.#open();
  }

  async #open(): Promise<void> {
    const { workshop } = this;
    this.#button.ariaBusy = "true";
    const module = await this.#module.fetch();
    // An address can ask for the Lab before the program that it is to measure has arrived.
    await Promise.all([workshop.shelfIsReady, workshop.run.settled()]);
    this.#button.ariaBusy = null;
    if (!this.#isOpen) return;
    if (module) {
      (this.#lab ??= new module.Lab(workshop, this.#noteClosed.bind(this))).open();
    } else {
      this.#noteClosed();
      showSheet("no-lab", "The Lab could not be fetched", make("p", {}, NOT_FETCHED));
    }
  }

  #noteClosed(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.toggled();
    this.console.focus();
  }
}
