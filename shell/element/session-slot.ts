import { Session } from "../machine/session";
import type { View } from "./view";

const CANNOT_STORE =
  "This browser's storage is blocked or full, so high scores last only until you leave.";

/** Holds a console's one session, which is opened on demand and serves program after program. */
export class SessionSlot {
  readonly #view: View;
  readonly #repaint: () => void;
  #opening: Promise<Session> | undefined;
  #life = new AbortController();

  constructor(view: View, repaint: () => void) {
    this.#repaint = repaint;
    this.#view = view;
  }

  open(): Promise<Session> {
    if (this.#opening) return this.#opening;
    const { screen, report } = this.#view;
    const lender = {
      newCanvas: screen.newCanvas.bind(screen),
      repaint: this.#repaint,
      onStorageRefused: report.showNoticeOnce.bind(report, CANNOT_STORE),
    };
    const opening = Session.open(lender, this.#life.signal);
    opening.catch(() => {
      if (this.#opening === opening) this.#opening = undefined;
    });
    return (this.#opening = opening);
  }

  /** Also closes a session that is still on its way. */
  close(): void {
    this.#life.abort();
    this.#life = new AbortController();
    this.#opening = undefined;
  }
}
