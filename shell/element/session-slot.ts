import { Session } from "../machine/session";
import type { View } from "./view";

const CANNOT_STORE =
  "This browser's storage is blocked or full, so high scores last only until you leave.";

/** Holds a console's one session, which is opened on demand and serves program after program. */
export class SessionSlot {
  readonly #view: View;
  #opening: Promise<Session> | undefined;

  constructor(view: View) {
    this.#view = view;
  }

  open(): Promise<Session> {
    if (this.#opening) return this.#opening;
    const opening = Session.open(this.#view.screen.newCanvas(), () => {
      this.#view.report.showNoticeOnce(CANNOT_STORE);
    });
    opening.catch(() => {
      if (this.#opening === opening) this.#opening = undefined;
    });
    return (this.#opening = opening);
  }

  /** Also closes a session that is still on its way. */
  close(): void {
    const close = (session: Session) => {
      session.close();
    };
    this.#opening?.then(close, () => undefined);
    this.#opening = undefined;
  }
}
