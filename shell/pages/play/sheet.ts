import { make, makeButton } from "../../base/dom";

/** Shows a modal dialog in place of any other, until it is closed or the address changes. */
export function showSheet(kind: string, title: string, ...contents: (Node | string)[]): void {
  document.querySelector<HTMLDialogElement>("dialog.sheet")?.close();
  const dialog = make("dialog", { class: `sheet ${kind}`, "aria-labelledby": "sheet-title" });
  const close = () => {
    dialog.close();
  };
  const heading = make("h2", { id: "sheet-title" }, title);
  dialog.append(make("div", {}, heading, makeButton("Close", close)), ...contents);
  addEventListener("popstate", close);
  dialog.addEventListener("close", () => {
    removeEventListener("popstate", close);
    dialog.remove();
    // Left on the button that opened it, the next typed line would be lost.
    document.querySelector("nova-console")?.focus();
  });
  document.body.append(dialog);
  dialog.showModal();
}
