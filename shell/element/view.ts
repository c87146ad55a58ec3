import { make } from "../dom";
import { ControlBar, type BarActions } from "./control-bar";
import { Cover, type CoverContent } from "./cover";
import { ReportPanel } from "./report-panel";
import { Screen } from "./screen";
import { Signs } from "./signs";
import { makeStyleSheet } from "./styles/sheet";

/** The element's shadow tree. */
export class View {
  readonly screen = new Screen();
  readonly cover = new Cover();
  readonly report = new ReportPanel();
  readonly bar: ControlBar;
  readonly signs: Signs;
  readonly #stage = make("div", { class: "stage" }, this.screen.root, this.cover.root);
  readonly #body = make("div", { class: "body" });

  constructor(
    readonly host: HTMLElement,
    actions: BarActions,
  ) {
    this.bar = new ControlBar(actions);
    this.signs = new Signs(actions.takeOver);
    this.#stage.append(this.signs.root);
    this.#body.append(this.#stage, this.signs.replayStrip, this.report.root);
    const shadow = host.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [makeStyleSheet()];
    shadow.append(make("div", { class: "frame" }, this.#body, this.bar.root));
  }

  get focused(): boolean {
    return this.host.matches(":focus-within");
  }

  /** Puts the focus where keys do something: on the cover's buttons if it has any. */
  focus(): void {
    if (!this.cover.focus()) this.screen.focus();
  }

  /** Shows the cover, or with nothing hides it. The focus, if it is here, moves along. */
  setCover(content?: CoverContent): void {
    const focused = this.focused;
    if (content) this.cover.show(content);
    else this.cover.hide();
    this.screen.setTabStop(!content?.choices);
    if (focused) this.focus();
  }

  addDialog(dialog: HTMLDialogElement): void {
    this.host.shadowRoot?.append(dialog);
  }

  setPictureShape(aspectRatio: number): void {
    this.#body.style.setProperty("--picture-ratio", String(aspectRatio));
  }
}
