/** The module that Emscripten makes from web/. Its functions are described in web/api.cpp. */
declare module "nova-core" {
  type Pointer = number;

  export interface Core {
    /** Replaced whenever memory grows. */
    HEAPU8: Uint8Array;
    _nova_argument(size: number): Pointer;
    _nova_reply_size(): number;

    _nova_open_display(): Pointer;
    _nova_close_display(): void;
    _nova_resize(width: number, height: number): void;
    _nova_present(): number;

    _nova_add_file(): void;
    _nova_add_stored_number(value: number): void;
    _nova_boot(atPrompt: boolean, seed: number, originalSpeed: boolean): Pointer;
    _nova_set_speed(original: boolean): void;

    _nova_step(keyButtons: number, padButtons: number, swipeButtons: number): Pointer;
    _nova_has_prompt(): 0 | 1;
    _nova_render_sound(sampleRate: number): Pointer;

    _nova_paste(): void;
    _nova_listing(): Pointer;
    _nova_screen_text(): Pointer;
    _nova_probes(): Pointer;
  }

  export interface CoreOptions {
    canvas: HTMLCanvasElement;
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): void;
  }

  export default function createCore(options: CoreOptions): Promise<Core>;
}
