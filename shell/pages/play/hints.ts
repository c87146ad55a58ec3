import { doorOf } from "../../element/door";
import type { NovaConsoleElement } from "../../public";

/** Keeps up the classes by which hints.css chooses the hints that suit the program. */
export function suitHints(nova: NovaConsoleElement): void {
  const { run } = doorOf(nova);
  run.events.on("arrive", () => nova.classList.toggle("promptless", !run.hasPrompt));
  nova.addEventListener("controllerschange", () => {
    nova.classList.toggle("two-players", nova.controllers === 2);
  });
}
