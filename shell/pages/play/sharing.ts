// The Share button.
import { mainTextOf, originOf } from "../../cartridge/cartridge";
import type { NovaConsoleElement } from "../../public";
import type { Workshop } from "../../runtime/workshop";
import { find } from "../find";
import { showEmbedDialog } from "./embed-dialog";
import { ShareDialog, showNothingToShare } from "./share-dialog";

const NOT_APPLIED =
  "This is the program that is running. Your latest changes are not in it until you apply them, or press Play.";

export function offerSharing(nova: NovaConsoleElement, workshop: Workshop): void {
  find("#share", HTMLButtonElement).addEventListener("click", () => {
    const { cartridge, code, hasPrompt: prompt } = workshop.run;
    const embed = showEmbedDialog.bind(null, nova);
    if (!cartridge || !code || mainTextOf(code).trim() === "") {
      showNothingToShare(embed);
      return;
    }
    const { name: title, game = "" } = cartridge;
    const lacksChanges = Boolean(workshop.draft?.edits.size) && !workshop.isApplied;
    const parcel = { title, game, prompt, speed: nova.speed, ...code };
    // A snippet would name the built-in game, and not the program of the link.
    const isLink = originOf(cartridge.originalId) === "shared";
    new ShareDialog(parcel).show(lacksChanges ? NOT_APPLIED : "", isLink ? undefined : embed);
  });
}
