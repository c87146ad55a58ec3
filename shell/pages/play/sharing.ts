// The Share and Export buttons, and the note over a program that has come from a link.
import { make } from "../../base/dom";
import { mainTextOf, type Cartridge } from "../../cartridge/cartridge";
import type { NovaConsoleElement } from "../../public";
import type { Workshop } from "../../runtime/workshop";
import { find } from "../find";
import { ShareDialog, showNothingToShare } from "./share-dialog";

const NOT_APPLIED =
  "This is the program that is running. Your latest changes are not in it until you apply them, or press Play.";

export function offerSharing(nova: NovaConsoleElement, workshop: Workshop): void {
  const show = (way: "link" | "file") => {
    const { cartridge, code, hasPrompt: prompt } = workshop.run;
    if (!cartridge || !code || mainTextOf(code).trim() === "") {
      showNothingToShare();
      return;
    }
    const { name: title, game = "" } = cartridge;
    const lacksChanges = Boolean(workshop.draft?.edits.size) && !workshop.isApplied;
    const parcel = { title, game, prompt, speed: nova.speed, ...code };
    new ShareDialog(parcel).show(way, lacksChanges ? NOT_APPLIED : "");
  };
  find("#share", HTMLButtonElement).addEventListener("click", show.bind(null, "link"));
  find("#export", HTMLButtonElement).addEventListener("click", show.bind(null, "file"));
}

export function noteLink(link: Cartridge | "opening" | false): void {
  const note = find("#guest-note", HTMLElement);
  note.hidden = !link;
  if (link === "opening") note.replaceChildren("Opening the link…");
  else if (link) note.replaceChildren("From a link: ", make("bdi", {}, link.name));
}
