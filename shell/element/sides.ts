import { make } from "../base/dom";
import { PLAYERS, type Player } from "../devices/input/buttons";
import { capOf } from "../devices/input/key-caps";
import { keysOf } from "../devices/preferences";

/** Shows two players, under the picture, which side, keys and gamepad each of them has. */
export class Sides {
  readonly root = make("div", { class: "sides", "aria-live": "polite" });
  #shown = "";

  /** Without `hasGamepad`, shows nothing. */
  show(hasGamepad?: (player: Player) => boolean): void {
    const devices = hasGamepad
      ? PLAYERS.map((player) => devicesOf(player, hasGamepad(player)))
      : [];
    if (devices.join() === this.#shown) return;
    this.#shown = devices.join();
    const sides = devices.map(([pad, keys], player) =>
      make(
        "p",
        {},
        make("strong", {}, `Player ${player + 1} `),
        pad,
        make("span", { class: "by-keys" }, keys),
        make("span", { class: "by-touch" }, pad ? "this side" : "swipe this side"),
      ),
    );
    this.root.replaceChildren(...sides);
  }
}

function devicesOf(player: Player, hasGamepad: boolean): [pad: string, keys: string] {
  const { up, left, down, right } = keysOf(player);
  return [hasGamepad ? "Gamepad or " : "", [up, left, down, right].map(capOf).join(" ")];
}
