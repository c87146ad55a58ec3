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

const wordsOf = (messages: Message[]) =>
  JSON.stringify(
    messages.map(({ tone, text, actions = {} }) => [tone, text, Object.keys(actions)]),
  );

/** What the editor has to say, between the code and the buttons. */
export class Messages {
  readonly #topics = new Map(TOPICS.map((topic) => [topic, make("div", { "data-topic": topic })]));
  readonly #said = new Map<Topic, Message[]>();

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

  /**
   * The same words stay as they are, though their buttons may have new work. Otherwise a screen
   * reader would read them again, and a press that is under way would be lost.
   */
  say(topic: Topic, ...messages: Message[]): void {
    const isSame = wordsOf(messages) === wordsOf(this.#said.get(topic) ?? []);
    this.#said.set(topic, messages);
    if (isSame) return;
    const rows = messages.map(({ tone, text, actions = {} }, row) => {
      const buttons = Object.keys(actions).map((label) =>
        makeButton(label, () => this.#said.get(topic)?.[row]?.actions?.[label]?.()),
      );
      return make("p", { class: tone }, make("span", {}, text), make("span", {}, ...buttons));
    });
    this.#topics.get(topic)?.replaceChildren(...rows);
  }

  clear(): void {
    for (const topic of TOPICS) this.say(topic);
  }
}
