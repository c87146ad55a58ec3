import { NovaConsoleElement } from "./element/nova-console-element";

export { NovaConsoleElement };

if (!customElements.get("nova-console")) customElements.define("nova-console", NovaConsoleElement);
