import createHeadless, { type Exports } from "nova-headless";
import type { Bytes } from "../../base/bytes";
import type { Sources } from "../../cartridge/cartridge";
import type { Fault } from "../../public";
import { Bridge } from "../bridge";
import { instantiate } from "../instantiate";
import type { Report } from "./results";

/** A game, perhaps with another bot in place of its own. */
export interface Version extends Sources {
  bot?: { file: string; text: string } | undefined;
}

export interface Inspection {
  /** The path of the game's own bot. Empty if it has none. */
  botFile: string;
  /** Why it does not compile. */
  fault?: Fault;
  /** Why it cannot play in the lab. */
  refusal?: string;
}

/** A game's result, which only `report` can read. */
export type PackedGame = string;

/** An instance of headless.wasm, and the only caller of its exports. */
export class HeadlessCore {
  readonly #bridge: Bridge<Exports>;
  readonly #core: Exports;

  private constructor(core: Exports) {
    this.#core = core;
    this.#bridge = new Bridge(core);
  }

  static async create(module: WebAssembly.Module): Promise<HeadlessCore> {
    return new HeadlessCore(await instantiate(createHeadless, module));
  }

  compile({ main, files, bot }: Version): Inspection {
    for (const file of files) {
      this.#bridge.pass(...file);
      this.#core._nova_add_file();
    }
    this.#bridge.pass(main, ...(bot ? [bot.file, bot.text] : []));
    return this.#bridge.json(this.#core._nova_compile(bot !== undefined)) as Inspection;
  }

  /** For the version that was compiled last, which must have had no fault. */
  startServer(): void {
    this.#core._nova_start_server();
  }

  ask(request: object): unknown {
    this.#bridge.pass(JSON.stringify(request));
    return this.#bridge.json(this.#core._nova_ask());
  }

  /** For the version that was compiled last, which must have had no fault and no refusal. */
  addPlayer(level: number): void {
    this.#core._nova_add_player(level);
  }

  play(player: number, seed: number): PackedGame {
    return this.#bridge.text(this.#core._nova_play(player, seed));
  }

  replay(player: number, seed: number, frames: number): Bytes {
    return this.#bridge.bytes(this.#core._nova_replay(player, seed, frames));
  }

  report(sides: { name: string; games: PackedGame[] }[], level: number): Report {
    for (const { name, games } of sides) {
      this.#bridge.pass(name);
      this.#core._nova_add_side();
      for (const game of games) {
        this.#bridge.pass(game);
        this.#core._nova_add_game();
      }
    }
    return this.#bridge.json(this.#core._nova_report(level)) as Report;
  }
}
