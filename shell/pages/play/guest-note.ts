import { make } from "../../base/dom";
import type { Cartridge } from "../../cartridge/cartridge";
import { find } from "../find";

/** Says, above the console, that its program has come from a link. False takes the note away. */
export function noteLink(link: Cartridge | "opening" | false): void {
  const note = find("#guest-note", HTMLElement);
  note.hidden = !link;
  if (link === "opening") note.replaceChildren("Opening the link…");
  else if (link) note.replaceChildren("From a link: ", make("bdi", {}, link.name));
}
