/** The module that Emscripten makes from web/headless/, where its functions are described. */
declare module "nova-headless" {
  import type { CoreOptions, Crossing } from "nova-core";

  type Pointer = number;

  export interface Exports extends Crossing {
    _nova_add_file(): void;
    _nova_compile(hasBot: boolean): Pointer;
    _nova_start_server(): void;
    _nova_ask(): Pointer;
    _nova_add_player(level: number): void;
    _nova_play(player: number, seed: number): Pointer;
    _nova_replay(player: number, seed: number, frames: number): Pointer;
    _nova_add_side(): void;
    _nova_add_game(): void;
    _nova_report(level: number): Pointer;
  }

  export default function createHeadless(options: CoreOptions): Promise<Exports>;
}
