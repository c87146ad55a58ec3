import { isEdited, uneditedId, type Cartridge } from "../../cartridge/cartridge";
import { PLACE_NAMES, placeOfCartridge, routeOf } from "./route";

/** What else an address records, as members of its query. Null leaves one out. */
export type Tools = Record<"debug" | "lesson" | "edit" | "lab", string | null>;

/** Keeps the address true to the program and the tools, so that a reload shows the same. */
export class AddressBar {
  /** The link that was opened last. Its program has no other address. */
  link: { id: string; hash: string } | undefined;

  /** With `isStep`, another program gets an entry of its own, so that Back leads to the last. */
  show(cartridge: Cartridge | undefined, tools: Tools, isStep = false): void {
    const query = new URLSearchParams(location.search);
    const route = routeOf(query);
    const here =
      location.hash === this.link?.hash ? location.hash : "place" in route && route.place;
    const isLink = cartridge && uneditedId(cartridge.originalId) === this.link?.id;
    const place = cartridge && (isLink ? this.link?.hash : placeOfCartridge(cartridge));
    const target =
      place === undefined || place === here ? undefined : new URL(place, location.href);

    const hasDraft = cartridge ? isEdited(cartridge) && !place?.includes("&program=") : undefined;
    const members = { ...tools, edited: (hasDraft ?? query.has("edited")) ? "" : null };
    const replaced = [...Object.keys(members), ...(target ? PLACE_NAMES : [])];
    const parts = [
      ...(target && !isLink ? [target.search.slice(1)] : []),
      ...location.search
        .slice(1)
        .split("&")
        .filter((part) => part !== "" && !replaced.includes(part.replace(/=.*/, ""))),
      ...Object.entries(members).flatMap(([name, value]) =>
        value === null ? [] : name + (value && `=${encodeURIComponent(value)}`),
      ),
    ];
    const search = parts.length > 0 ? `?${parts.join("&")}` : "";
    const { hash } = target ?? location;
    if (search + hash === location.search + location.hash) return;
    history[isStep && target ? "pushState" : "replaceState"](
      null,
      "",
      location.pathname + search + hash,
    );
  }
}
