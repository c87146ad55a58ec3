import { within } from "../../base/patience";

/** An import gives no sign of progress, so this is for the whole download. */
const PATIENCE_MS = 30_000;

/** A bundle of the site that is fetched when it is first wanted. */
export class LateModule<Module> {
  #failures = 0;

  constructor(private readonly file: string) {}

  /** Undefined if it cannot be had. A later call tries again. */
  async fetch(): Promise<Module | undefined> {
    // A browser remembers that a module failed, so each new try needs an address of its own.
    const query = this.#failures > 0 ? `?try=${this.#failures}` : "";
    const { href } = new URL(this.file + query, import.meta.url);
    const module = await within(PATIENCE_MS, import(href) as Promise<Module>).catch(
      () => undefined,
    );
    if (!module) this.#failures++;
    return module;
  }
}
