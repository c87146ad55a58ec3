// The script of an exported file: it runs the parcel that stands in the page.
import { doorOf } from "../../element/editor-door";
import { NovaConsoleElement } from "../../nova-console";
import { find } from "../../page/find";
import { Problem } from "../../problem";
import { attributesOf, launchOf } from "../launch";
import { pack, unpack } from "../parcel";

const nova = find("nova-console", NovaConsoleElement);
const parcel = unpack(new TextEncoder().encode(find("#parcel", HTMLScriptElement).text));

doorOf(nova).hooks.launch = () => {
  if (parcel) return launchOf(parcel, pack(parcel));
  throw new Problem("This file is damaged", "The program in it has been changed. Export it again.");
};
Object.assign(nova, parcel && attributesOf(parcel), { autoplay: true });
find("h1", HTMLElement).textContent = document.title;

find("#show-notices", HTMLButtonElement).addEventListener("click", () => {
  find("dialog", HTMLDialogElement).showModal();
});
// In a frame, the keys belong to the page around it until somebody clicks.
if (window.top === window) nova.focus();
