import { make } from "./dom";

/** For a link from the play page. It opens another tab, so that the game and the editor stay. */
export const manualLinkAttributes = (place: string) => ({
  href: `manual/${place}`,
  target: "_blank",
  class: "manual-link",
});

/** `place` is an address within the manual, such as `make/lab.html`. */
export function makeManualLink(place: string, label: string): HTMLAnchorElement {
  return make("a", manualLinkAttributes(place), label);
}
