import type { ProbeChange, ProbeFields } from "../public";

type Listener = EventListenerOrEventListenerObject | null;
type Options = boolean | AddEventListenerOptions | undefined;

const captures = (options: Options) =>
  typeof options === "object" ? options.capture === true : options === true;

/**
 * Finds the probe values that have changed. Reading them at each frame takes time, and the DOM does
 * not say whether an event has listeners, so this keeps its own list of them.
 */
export class ProbeWatch {
  #listeners: { listener: Listener; capture: boolean; options: AddEventListenerOptions }[] = [];
  #known: ProbeFields = {};

  constructor(
    private readonly readValues: () => ProbeFields | undefined,
    private readonly announce: (change: ProbeChange) => void,
  ) {}

  add(listener: Listener, options: Options): void {
    if (!this.#isHeard()) this.#known = this.readValues() ?? {};
    const capture = captures(options);
    this.#listeners.push({
      listener,
      capture,
      options: typeof options === "object" ? options : {},
    });
  }

  remove(listener: Listener, options: Options): void {
    const capture = captures(options);
    this.#listeners = this.#listeners.filter(
      (entry) => entry.listener !== listener || entry.capture !== capture,
    );
  }

  /** Call whenever the console may have changed. */
  check(): void {
    const values = this.#isHeard() ? this.readValues() : undefined;
    if (!values) return;
    const known = this.#known;
    this.#known = values;
    for (const [name, value] of Object.entries(values)) {
      const previous = Object.hasOwn(known, name) ? (known[name] ?? null) : null;
      if (JSON.stringify(value) === JSON.stringify(previous)) continue;
      this.#listeners = this.#listeners.filter(({ options }) => !options.once);
      this.announce({ name, value, previous });
    }
  }

  #isHeard(): boolean {
    this.#listeners = this.#listeners.filter(({ options }) => !options.signal?.aborted);
    return this.#listeners.length > 0;
  }
}
