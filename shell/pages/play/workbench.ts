import { whenChosen } from "../../base/files";
import { mainTextOf } from "../../cartridge/cartridge";
import { doorOf } from "../../element/door";
import type { NovaConsoleElement } from "../../public";
import { find } from "../find";
import { downloadSource } from "./files";

/** The tools beside the prompt. */
export function offerWorkbench(nova: NovaConsoleElement, open: (file: File) => void): void {
  const { run } = doorOf(nova);
  const picker = find("#file", HTMLInputElement);
  const speed = find("#speed", HTMLSelectElement);
  const onClick = (selector: string, action: () => void) => {
    find(selector, HTMLButtonElement).addEventListener("click", () => {
      action();
      nova.focus();
    });
  };

  whenChosen(picker, open);
  onClick("#open", picker.click.bind(picker));
  onClick("#open-program", picker.click.bind(picker));
  onClick("#break", nova.break.bind(nova));
  onClick("#download", () => {
    const { code } = run;
    const isEmpty = !code || mainTextOf(code) === "";
    find("#nothing-to-download", HTMLElement).hidden = !isEmpty;
    if (!isEmpty) downloadSource(code, run.cartridge?.name);
  });
  speed.addEventListener("change", () => {
    nova.setAttribute("speed", speed.value);
    nova.focus();
  });
  run.events.on("arrive", () => {
    speed.value = nova.speed;
    // A structured program has no prompt to stop at.
    find("#break", HTMLButtonElement).textContent = run.hasPrompt ? "Stop" : "Pause";
  });
}
