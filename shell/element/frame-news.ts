import { makeButton } from "../dom";
import type { Fault, FrameReport } from "../machine/machine";
import type { EditorHooks } from "./editor-door";
import { NO_HIGH_SCORE } from "./menus";
import type { Emit } from "./player";
import type { View } from "./view";

/** Tells the player and the page what a frame changed: an error, the end, a replay's progress. */
export class FrameNews {
  #last: FrameReport | undefined;

  constructor(
    private readonly view: View,
    private readonly emit: Emit,
    private readonly editor: EditorHooks,
    private readonly runAgain: () => void,
  ) {}

  get inReplay(): boolean {
    return this.#last?.replay !== undefined;
  }

  /** Call when the run is over, or another takes its place. */
  clear(): void {
    this.#last = undefined;
    this.view.signs.showReplay(undefined);
    this.view.signs.toast();
  }

  follow(frame: FrameReport): void {
    const { signs, report } = this.view;
    const before = this.#last;
    const { status, hasFault, newFault } = (this.#last = frame);
    const changed = status !== before?.status;
    signs.showReplay(frame.replay);
    if (frame.tampered && before?.tampered === 0) signs.toast(NO_HIGH_SCORE);

    if (newFault && hasFault && this.editor.showsErrors) {
      this.emit("error", newFault);
    } else if (newFault) {
      this.reportFault(newFault, ...(status === "ended" ? [this.#runAgainButton()] : []));
    } else if (changed && status === "ended") {
      report.showNotice("The program has ended.", this.#runAgainButton());
      this.emit("end");
    } else if (changed && before?.status === "ended") {
      report.hide();
    } else if ((changed && status === "running") || (before?.hasFault && !hasFault)) {
      report.hideFault();
    }
  }

  reportFault(fault: Fault, ...actions: HTMLButtonElement[]): void {
    this.view.report.showFault(fault, ...actions);
    this.emit("error", fault);
  }

  #runAgainButton(): HTMLButtonElement {
    return makeButton("Run again", () => {
      this.view.focus();
      this.runAgain();
    });
  }
}
