import type { InputDevices } from "../devices/input/input-devices";
import { codesOfText } from "../devices/input/key-codes";
import { isShortcut } from "../devices/input/keyboard";
import type { Run } from "../runtime/run";
import type { Debugger } from "./debugger/debugger";
import type { EditorHooks } from "./door";
import { SettingsDialog } from "./settings/dialog";
import type { SoundRules } from "./sound-rules";
import type { BarActions } from "./control-bar";
import type { View } from "./view";

interface Parts {
  view: View;
  run: Run;
  hooks: EditorHooks;
  input: InputDevices;
  sound: SoundRules;
  tools: Debugger;
  actions: BarActions;
}

/** They type nothing, so they work at the prompt too. */
const FUNCTION_KEYS = new Map<string, keyof BarActions>([
  ["F2", "toggleDebugger"],
  ["F4", "toggleSlowMotion"],
  ["F8", "quickSave"],
  ["F9", "quickLoad"],
]);

/** Connects Escape, the function keys, focus and the clipboard to the run, until `signal`. */
export function applyFocusRules(parts: Parts, signal: AbortSignal): void {
  const { view, run, hooks, input, sound, tools, actions } = parts;
  const { host, screen } = view;
  // The prompt is not a game: nobody loses a life there by looking away.
  const pauseGame = () => {
    if (!run.hasPrompt) run.interrupt();
  };

  // It captures, so that the keyboard sees Escape as handled and does not type Break.
  const onKey = (event: KeyboardEvent) => {
    sound.unlock();
    // There, any key may be the one that is being given to a button.
    if (view.dialog instanceof SettingsDialog) return;
    const action = FUNCTION_KEYS.get(event.key);
    if (action && !isShortcut(event)) {
      event.preventDefault();
      if (!event.repeat) actions[action]();
    }
    if (tools.typing || view.dialog) return;
    if (event.key !== "Escape" || (run.hasPrompt && run.isLive && !run.standstill)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (run.standstill) run.resume();
    else if (run.overlay) run.setDebuggerPaused(!run.paused);
    else run.pause("player");
  };
  host.addEventListener("keydown", onKey, { capture: true, signal });
  host.addEventListener("pointerup", sound.unlock.bind(sound), { signal });

  const onFocusOut = ({ relatedTarget }: FocusEvent) => {
    // The bar's menu holds the game still by itself, and gives the focus back.
    if (view.bar.menu.isOpen || hooks.keepsPlaying?.(relatedTarget)) return;
    if (!(relatedTarget instanceof Node && screen.root.contains(relatedTarget))) pauseGame();
  };
  screen.root.addEventListener("focusout", onFocusOut, { signal });
  // Coming back to a paused game, the keys should work the menu.
  screen.root.addEventListener("focusin", () => view.cover.focus(), { signal });

  view.bar.menu.root.addEventListener("focusin", sound.update.bind(sound), { signal });
  view.bar.menu.root.addEventListener("close", sound.update.bind(sound), { signal });

  const keepGame = run.keeper.flush.bind(run.keeper);
  const onVisibilityChange = () => {
    // One that runs by itself just stands still, as a hidden tab has no refreshes.
    if (document.hidden && view.holdsFocus) pauseGame();
    keepGame();
    sound.update();
  };
  document.addEventListener("visibilitychange", onVisibilityChange, { signal });
  addEventListener("pagehide", keepGame, { signal });
  const onGamepadLost = () => {
    if (screen.focused) pauseGame();
  };
  addEventListener("gamepaddisconnected", onGamepadLost, { signal });

  // In fullscreen the browser keeps Escape for leaving it.
  let wasFullscreen = false;
  const onFullscreenChange = () => {
    const fullscreen = host.matches(":fullscreen");
    view.bar.menu.showFullscreen(fullscreen);
    if (wasFullscreen && !fullscreen) pauseGame();
    wasFullscreen = fullscreen;
  };
  host.addEventListener("fullscreenchange", onFullscreenChange, { signal });

  // A browser sends a paste to the page, and not to the focus, unless that is in a text field.
  const onPaste = (event: ClipboardEvent) => {
    if (!view.holdsFocus || view.dialog || tools.typing) return;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const awaitsLine = run.status?.status === "typing";
    const isListing =
      run.cartridge?.atPrompt && !awaitsLine && /^\s*\d+ *\S|\S\s*\n\s*\S/.test(text);
    event.preventDefault();
    if (!run.isLive || run.standstill) return;
    if (run.hasPrompt || isListing) run.paste(text);
    else if (awaitsLine) input.type(codesOfText(text));
  };
  document.addEventListener("paste", onPaste, { signal });

  // A page's hotkeys spare text fields, but cannot tell that this is one. Tab is the page's.
  const keepKey = (event: KeyboardEvent) => {
    const isOurs = event.defaultPrevented || !(isShortcut(event) || /^(Tab|F\d+)$/.test(event.key));
    if (isOurs && event.target === host) event.stopPropagation();
  };
  for (const type of ["keydown", "keypress", "keyup"] as const) {
    host.addEventListener(type, keepKey, { signal });
  }
}
