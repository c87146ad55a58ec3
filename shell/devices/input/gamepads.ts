import type { Player } from "./buttons";
import { PadReader, REWIND_BUTTON } from "./pad-layout";

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // A permissions policy or an insecure page withholds the API.
  }
}

export const hasGamepad = () => connectedPads().length > 0;

export interface PadReading {
  index: number;
  /** Whose it is while two play. */
  player: Player;
  held: number;
  /** Those of them that went down since the last poll. */
  pressed: number;
}

interface KnownPad {
  readonly reader: PadReader;
  held: number;
  spent: number;
  player?: Player | undefined;
}

/** The connected gamepads, and which player has each. */
export class Gamepads {
  #known = new Map<string, KnownPad>();
  #leader: number | undefined;

  /** Shares the pads out afresh. The one whose index is `leader` goes to the first player. */
  deal(leader: number): void {
    this.#leader = leader;
    for (const pad of this.#known.values()) pad.player = undefined;
  }

  belongsTo(player: Player): boolean {
    return [...this.#known.values()].some((pad) => pad.player === player);
  }

  poll(): PadReading[] {
    const isLeader = (pad: Gamepad) => Number(pad.index === this.#leader);
    const pads = connectedPads()
      .sort((a, b) => isLeader(b) - isLeader(a))
      .map((pad) => {
        const name = `${pad.index} ${pad.id}`;
        const known = this.#known.get(name) ?? { reader: new PadReader(), held: 0, spent: 0 };
        return { pad, name, known };
      });
    this.#known = new Map(pads.map(({ name, known }) => [name, known]));
    return pads.map(({ pad, known }) => {
      // A pad keeps its player when others come and go. Alone, it is the second player's, unless it
      // leads: the first has been playing on something else.
      known.player ??= !this.belongsTo(0) && (isLeader(pad) || pads.length > 1) ? 0 : 1;
      const held = known.reader.read(pad, known.held);
      const pressed = held & ~known.held;
      known.held = held;
      known.spent &= held;
      return { index: pad.index, player: known.player, held: held & ~known.spent, pressed };
    });
  }

  /** Hides what is down until it is released: the press that closes a menu is not the game's. */
  spendHeldButtons(): void {
    for (const pad of this.#known.values()) pad.spent = pad.held & ~REWIND_BUTTON;
  }
}
