import { ConsoleElement } from "./nova-console-element";
import type * as Public from "../public";

export type * from "../public";
export type NovaConsoleElement = Public.NovaConsoleElement;
export const NovaConsoleElement: new () => NovaConsoleElement = ConsoleElement;

// A server that renders a page imports this too, and has no custom elements.
if ("customElements" in globalThis && !customElements.get("nova-console")) {
  customElements.define("nova-console", NovaConsoleElement);
}
