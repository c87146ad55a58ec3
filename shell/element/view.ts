import { make } from "../base/dom";
import { TouchPad } from "../devices/input/touch-pad";
import { Announcer } from "./announcer";
import { ControlBar, type BarActions } from "./control-bar";
import { Cover, type CoverContent } from "./cover";
import type { Dialog } from "./dialog";
import { Trails } from "./inquest/trails";
import { ReportPanel } from "./report-panel";
import { Screen } from "./screen";
import { Sides } from "./sides";
import { Signs } from "./signs";
import { makeStyleSheet } from "./styles/sheet";
import { TouchCorner } from "./touch-corner";

/** The element's shadow tree. */
export class View {
  readonly screen = new Screen();
  readonly cover = new Cover();
  readonly trails = new Trails();
  readonly report = new ReportPanel();
  readonly sides = new Sides();
  readonly announcer = new Announcer();
  readonly pad = new TouchPad(() => {
    if (!this.focused) this.focus();
  });
  /** Off screen, time stands still. */
  isOnScreen = true;
  readonly corner: TouchCorner;
  readonly bar: ControlBar;
  readonly signs: Signs;
  readonly #dialogs: Dialog[] = [];
  /** It lies exactly over the picture. */
  readonly overlay = make("slot", { name: "overlay", class: "overlay" });
  #overlayPlace = "";
  #coverWords = "";
  readonly #stage = make(
    "div",
    { class: "stage" },
    this.screen.root,
    this.overlay,
    this.cover.root,
  );
  readonly #body = make("div", { class: "body" });
  readonly frame = make("div", { class: "frame" }, this.#body, this.pad.root);
  readonly #naturalSize = make("div", { class: "natural-size" });

  constructor(
    readonly host: HTMLElement,
    actions: BarActions & { takeOver: () => void },
  ) {
    this.bar = new ControlBar(actions);
    this.signs = new Signs(actions.takeOver);
    this.corner = new TouchCorner(this.screen, actions.togglePause);
    this.screen.root.append(this.trails.root);
    this.#stage.append(this.corner.root, this.signs.root, this.announcer.root);
    this.#body.append(this.#stage, this.sides.root, this.signs.replayStrip, this.report.root);
    const shadow = host.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [makeStyleSheet()];
    this.frame.append(this.bar.root);
    shadow.append(this.#naturalSize, this.frame);
    this.addDialog(this.bar.menu);
  }

  get focused(): boolean {
    return this.host.matches(":focus-within");
  }

  /** Also while the window is in the background, unlike `focused`. */
  get holdsFocus(): boolean {
    return Boolean(this.host.shadowRoot?.activeElement);
  }

  /** The one that is open. */
  get dialog(): Dialog | undefined {
    return this.#dialogs.find((dialog) => dialog.isOpen);
  }

  /** Puts the focus where keys do something: on the cover's buttons if it has any. */
  focus(): void {
    if (!this.cover.focus()) this.screen.focus();
  }

  /** Shows the cover, or with nothing hides it. The focus, if it is here, moves along. */
  setCover(content?: CoverContent): void {
    const words = JSON.stringify([content, Object.keys(content?.choices ?? {})]);
    if (words === this.#coverWords) return;
    this.#coverWords = words;
    const focused = this.focused;
    if (content) this.cover.show(content);
    else this.cover.hide();
    this.screen.setTabStop(!content?.choices);
    if (focused) this.focus();
  }

  addDialog(dialog: Dialog): void {
    this.#dialogs.push(dialog);
    dialog.root.addEventListener("close", this.focus.bind(this));
    this.host.shadowRoot?.append(dialog.root);
  }

  /** In the dialog that is open, or else under the picture. */
  complain(text: string): void {
    if (this.dialog) this.dialog.say(text, "problem");
    else this.report.showNotice(text);
  }

  /** Takes the picture's left, top, width and height, as shares of the screen's. */
  placeOverlay(place: Float32Array): void {
    if (place.join() === this.#overlayPlace) return;
    this.#overlayPlace = place.join();
    const [left, top, width, height] = [...place].map((share) => `${share * 100}%`);
    for (const { style } of [this.overlay, this.trails.root]) {
      Object.assign(style, { left, top, width, height });
    }
  }

  setPictureShape(aspectRatio: number): void {
    for (const { style } of [this.#body, this.#naturalSize]) {
      style.setProperty("--picture-ratio", String(aspectRatio));
    }
  }

  /** An iPhone has no fullscreen. There the console fills the window, and its place stays free. */
  async toggleFullscreen(): Promise<void> {
    const { host, frame } = this;
    if (document.fullscreenEnabled) {
      await (host.matches(":fullscreen") ? document.exitFullscreen() : host.requestFullscreen());
      return;
    }
    const fills = !frame.matches(":popover-open");
    this.#naturalSize.style.height = fills ? `${frame.offsetHeight}px` : "";
    frame.popover = fills ? "manual" : null;
    if (fills) frame.showPopover();
    this.bar.menu.showFullscreen(fills);
    this.focus();
  }

  /** Leaves the keys to the page. A dialog stays in view wherever the console is. */
  giveUpFocus(): void {
    const focused = this.host.shadowRoot?.activeElement;
    if (focused instanceof HTMLElement && !this.dialog) focused.blur();
  }
}
