import { make } from "../dom";
import savesStyles from "../saves/saves.css";
import { ControlBar, type BarActions } from "./control-bar";
import { Cover, type CoverContent } from "./cover";
import styles from "./element.css";
import { ReportPanel } from "./report-panel";
import { Screen } from "./screen";
import { Signs } from "./signs";

/** The element's shadow tree. */
export class View {
  readonly screen = new Screen();
  readonly cover = new Cover();
  readonly report = new ReportPanel();
  readonly bar: ControlBar;
  readonly signs: Signs;
  readonly #stage = make("div", { class: "stage" }, this.screen.root, this.cover.root);

  constructor(
    readonly host: HTMLElement,
    actions: BarActions,
  ) {
    this.bar = new ControlBar(actions);
    this.signs = new Signs(actions.takeOver);
    this.#stage.append(this.signs.root);
    // A constructed sheet, unlike a style element, passes a strict Content-Security-Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles + savesStyles);
    const shadow = host.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#stage, this.signs.replayStrip, this.report.root, this.bar.root);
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
    this.#stage.style.setProperty("--picture-ratio", String(aspectRatio));
  }
}
