import { charactersOf } from "../base/bytes";
import { make, makeButton } from "../base/dom";
import type { Fault } from "../public";
import { showIcon } from "../base/icons";

function placeOf({ file, line, column }: Fault): string {
  const parts = [file, line > 0 && `line ${line}`, column > 0 && `column ${column}`];
  return parts.filter(Boolean).join(", ");
}

/** The source line with the fault's column marked. The mark follows the text when it wraps. */
function excerptOf({ sourceLine, column }: Fault): HTMLElement {
  if (column < 1) return make("pre", {}, sourceLine);
  const characters = charactersOf(sourceLine);
  const mark = make("mark", {}, characters[column - 1] ?? " ");
  return make(
    "pre",
    {},
    characters.slice(0, column - 1).join(""),
    mark,
    characters.slice(column).join(""),
  );
}

function linesOf(fault: Fault): HTMLElement[] {
  return [
    make("p", {}, make("strong", {}, fault.message), make("span", {}, placeOf(fault))),
    ...(fault.sourceLine ? [excerptOf(fault)] : []),
    ...(fault.hint ? [make("p", {}, fault.hint)] : []),
  ];
}

/** Explains an error, or gives a notice, under the picture, so that the screen stays readable. */
export class ReportPanel {
  readonly root = make("div", { class: "report", role: "alert", hidden: "" });
  readonly #noticesGiven = new Set<string>();

  constructor() {
    // Dismissing a report leaves the focus on the console. Its text can still be selected.
    this.root.addEventListener("mousedown", (event) => {
      if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
    });
  }

  showFault(fault: Fault, ...actions: HTMLButtonElement[]): void {
    this.#show("fault", linesOf(fault), actions);
  }

  /** They join those that are on show. */
  showWarnings(warnings: Fault[]): void {
    const lines = warnings.flatMap(linesOf);
    if (this.#showsWarnings) this.root.firstElementChild?.append(...lines);
    else this.#show("warning", lines, []);
  }

  showNotice(text: string, ...actions: HTMLButtonElement[]): void {
    // The end of a short program must not take its warnings away unread.
    const warnings = this.#showsWarnings ? (this.root.firstElementChild?.children ?? []) : [];
    this.#show(
      this.#showsWarnings ? "warning" : "notice",
      [make("p", {}, text), ...warnings],
      actions,
    );
  }

  showNoticeOnce(text: string): void {
    if (this.#noticesGiven.has(text)) return;
    this.#noticesGiven.add(text);
    this.showNotice(text);
  }

  get #showsWarnings(): boolean {
    return !this.root.hidden && this.root.dataset.kind === "warning";
  }

  hideFault(): void {
    if (this.root.dataset.kind === "fault") this.hide();
  }

  hide(): void {
    this.root.hidden = true;
    this.root.replaceChildren();
  }

  #show(kind: string, lines: Element[], actions: HTMLButtonElement[]): void {
    const dismiss = makeButton("", () => {
      this.hide();
    });
    showIcon(dismiss, "close", "Dismiss");
    this.root.dataset.kind = kind;
    this.root.hidden = false;
    this.root.replaceChildren(make("div", {}, ...lines), ...actions, dismiss);
  }
}
