import { make, makeButton } from "../base/dom";
import type { Fault } from "../public";
import type { Place } from "./declarations";

export interface Message {
  tone: "good" | "note" | "bad";
  text: string;
  /** Buttons, by their labels. */
  actions?: Record<string, () => void>;
}

/** In the order shown. Each holds what is true now of one subject. */
const TOPICS = ["trouble", "faults", "outcome", "sound", "revert", "newer", "storage"] as const;
type Topic = (typeof TOPICS)[number];

/** What the editor has to say, between the code and the buttons. */
export class Messages {
  readonly #topics = new Map(TOPICS.map((topic) => [topic, make("div", { "data-topic": topic })]));

  constructor(
    root: HTMLElement,
    private readonly show: (place: Place) => void,
  ) {
    root.append(...this.#topics.values());
  }

  /** A message with a button that leads to the fault's line. */
  about(fault: Fault, tone: Message["tone"], actions: Message["actions"] = {}): Message {
    const text = fault.hint ? `${fault.message}. ${fault.hint}` : fault.message;
    const showLine = () => {
      this.show({ path: fault.file, line: fault.line });
    };
    return { tone, text, actions: { ...(fault.line > 0 && { Show: showLine }), ...actions } };
  }

  say(topic: Topic, ...messages: Message[]): void {
    const rows = messages.map(({ tone, text, actions = {} }) => {
      const buttons = Object.entries(actions).map(([label, action]) => makeButton(label, action));
      return make("p", { class: tone }, make("span", {}, text), make("span", {}, ...buttons));
    });
    const holder = this.#topics.get(topic);
    // A screen reader would read the same words again. The buttons may have new work, though.
    const isSame = holder?.textContent === rows.map((row) => row.textContent).join("");
    if (!isSame || messages.some(({ actions }) => actions)) holder?.replaceChildren(...rows);
  }

  clear(): void {
    for (const topic of TOPICS) this.say(topic);
  }
}
