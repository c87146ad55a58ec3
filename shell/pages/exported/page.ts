// The script of an exported file: it runs the parcel that stands in the page.
import { toUtf8 } from "../../base/bytes";
import { Problem } from "../../base/problem";
import { PROMPT } from "../../cartridge/catalogue";
import { cartridgeOfParcel, pack, unpack } from "../../cartridge/links/parcel";
import { sourceOf, type Source } from "../../cartridge/resolve";
import { doorOf } from "../../element/door";
import { NovaConsoleElement } from "../../element/nova-console";
import { find } from "../find";

const DAMAGED = new Problem(
  "This file is damaged",
  "The program in it has been changed. Export it again.",
);
const NOTHING: Source = { kind: "search", search: () => Promise.reject(DAMAGED) };

const nova = find("nova-console", NovaConsoleElement);
const parcel = unpack(toUtf8(find("#parcel", HTMLScriptElement).text));
const cartridge = parcel && cartridgeOfParcel(parcel, pack(parcel));

Object.assign(nova, { game: parcel?.prompt ? PROMPT : cartridge?.game, speed: parcel?.speed });
void doorOf(nova).run.load(cartridge ? sourceOf(cartridge) : NOTHING);
find("h1", HTMLElement).textContent = document.title;

find("#show-notices", HTMLButtonElement).addEventListener("click", () => {
  find("dialog", HTMLDialogElement).showModal();
});
// In a frame, the keys belong to the page around it until somebody clicks.
if (window.top === window) nova.focus();
