/** The module that Emscripten makes from web/. Its functions are described in web/api/. */
declare module "nova-core" {
  type Pointer = number;

  export interface Crossing {
    /** Replaced whenever memory grows. */
    HEAPU8: Uint8Array;
    _nova_argument(size: number): Pointer;
    _nova_reply_size(): number;
  }

  export interface Core extends Crossing {
    /** What the next _nova_open_display draws on. */
    canvas?: HTMLCanvasElement;

    _nova_open_display(): Pointer;
    _nova_close_display(): void;
    _nova_resize(width: number, height: number): void;
    _nova_present(): Pointer;
    _nova_picture(asThumbnail: boolean): Pointer;
    _nova_picture_width(): number;

    _nova_add_file(): void;
    _nova_add_stored_number(value: number): void;
    _nova_add_stored_string(): void;
    _nova_set_stored_values(): void;
    _nova_boot(atPrompt: boolean, seed: number, originalSpeed: boolean, lesson: number): Pointer;
    _nova_set_speed(original: boolean): void;

    _nova_set_pointer(across: number, down: number, isPressed: boolean): void;
    _nova_remove_pointer(): void;
    _nova_set_key_names(): void;
    _nova_set_input(
      keyButtons: number,
      padButtons: number,
      swipeButtons: number,
      preferences: number,
      secondButtons: number,
      secondSwipe: number,
    ): void;
    _nova_step(sampleRate: number): Pointer;
    _nova_step_frame(): Pointer;
    _nova_status(): Pointer;
    _nova_toggle_slow_motion(): void;
    _nova_sound(): Pointer;

    _nova_add_audition_step(role: number, line: number): void;
    _nova_audition(sampleRate: number): void;
    _nova_audition_sound(frames: number): Pointer;
    _nova_audition_status(): Pointer;

    _nova_paste(): void;
    _nova_is_program(): 0 | 1;
    _nova_listing(): Pointer;
    _nova_screen_text(): Pointer;
    _nova_probes(): Pointer;

    _nova_save(): Pointer;
    _nova_save_to_continue(): Pointer;
    _nova_replay(): Pointer;
    _nova_open_state(helped: boolean): Pointer;
    _nova_read_state(): Pointer;
    _nova_set_rewinding(rewinding: boolean): void;
    _nova_take_over(): void;

    _nova_open_inquest(): void;
    _nova_close_inquest(): void;
    _nova_advance_inquest(sampleRate: number): 0 | 1;
    _nova_inquest_findings(): Pointer;
    _nova_watch_escape(): void;
    _nova_try_escape(): void;
    _nova_undo_escape_try(): void;

    _nova_offer_editor(): void;
    _nova_decode(): Pointer;
    _nova_check(): Pointer;
    _nova_swap(): Pointer;
    _nova_running_code(): Pointer;
    _nova_art(): Pointer;
    _nova_retake(frames: number): void;
    _nova_go_before_trouble(): void;

    _nova_open_overlay(): void;
    _nova_overlay_fonts(): void;
    _nova_close_overlay(): void;
    _nova_overlay_medium(pixelRatio: number, isTouch: boolean): void;
    _nova_overlay_outcome(): Pointer;
    _nova_overlay_point(action: number, x: number, y: number, isFinger: boolean): void;
    _nova_overlay_wheel(x: number, y: number): void;
    _nova_overlay_type(): void;
    _nova_overlay_control_key(letter: number): void;
    _nova_overlay_cursor(key: number): void;
    _nova_overlay_pause(isPaused: boolean): void;
    _nova_overlay_shortcut(key: number): void;
    _nova_overlay_transcript(): Pointer;
  }

  export interface CoreOptions {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): void;
  }

  export default function createCore(options: CoreOptions): Promise<Core>;
}
