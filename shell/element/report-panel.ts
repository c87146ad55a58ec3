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
    const heading = make(
      "p",
      {},
      make("strong", {}, fault.message),
      make("span", {}, placeOf(fault)),
    );
    const lines: HTMLElement[] = [heading];
    if (fault.sourceLine) lines.push(excerptOf(fault));
    if (fault.hint) lines.push(make("p", {}, fault.hint));
    this.#show("fault", lines, actions);
  }

  showNotice(text: string, ...actions: HTMLButtonElement[]): void {
    this.#show("notice", [make("p", {}, text)], actions);
  }

  showNoticeOnce(text: string): void {
    if (this.#noticesGiven.has(text)) return;
    this.#noticesGiven.add(text);
    this.showNotice(text);
  }

  hideFault(): void {
    if (this.root.dataset.kind === "fault") this.hide();
  }

  hide(): void {
    this.root.hidden = true;
    this.root.replaceChildren();
  }

  #show(kind: string, lines: HTMLElement[], actions: HTMLButtonElement[]): void {
    const dismiss = makeButton("", () => {
      this.hide();
    });
    showIcon(dismiss, "close", "Dismiss");
    this.root.dataset.kind = kind;
    this.root.hidden = false;
    this.root.replaceChildren(make("div", {}, ...lines), ...actions, dismiss);
  }
}
