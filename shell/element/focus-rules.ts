import { codesOfText } from "../input/key-codes";
import { isShortcut } from "../input/keyboard";
import type { Player } from "./player";
import type { View } from "./view";

/** Connects Escape, the function keys, focus and the clipboard to the player, until `signal`. */
export function applyFocusRules(view: View, player: Player, signal: AbortSignal): void {
  const { host, screen } = view;
  // The prompt is not a game: nobody loses a life there by looking away.
  const pauseGame = () => {
    if (!player.atPrompt) player.interrupt();
  };

  // It captures, so that the keyboard sees Escape as handled and does not type Break.
  const onKey = (event: KeyboardEvent) => {
    player.sound.unlock();
    if (view.dialog && view.dialog !== player.saves.dialog) return;
    if (event.key === "F4" && !isShortcut(event)) {
      event.preventDefault();
      if (!event.repeat) player.toggleSlowMotion();
    }
    if (event.key === "F8" || event.key === "F9") {
      if (isShortcut(event)) return;
      event.preventDefault();
      if (event.repeat) return;
      void (event.key === "F8" ? player.saves.save("quick") : player.saves.quickLoad());
    }
    if (player.debugger.typing || view.dialog) return;
    if (event.key !== "Escape" || (player.atPrompt && player.state === "running")) return;
    event.preventDefault();
    if (event.repeat) return;
    if (player.state === "paused") player.resume();
    else if (player.debugger.isOpen) player.debugger.togglePause();
    else player.pause();
  };
  host.addEventListener("keydown", onKey, { capture: true, signal });
  host.addEventListener("pointerup", player.sound.unlock.bind(player.sound), { signal });

  const onFocusOut = ({ relatedTarget }: FocusEvent) => {
    if (player.door.hooks.keepsPlaying?.(relatedTarget)) return;
    if (!(relatedTarget instanceof Node && screen.root.contains(relatedTarget))) pauseGame();
  };
  screen.root.addEventListener("focusout", onFocusOut, { signal });
  // Coming back to a paused game, the keys should work the menu.
  screen.root.addEventListener("focusin", () => view.cover.focus(), { signal });

  const onVisibilityChange = () => {
    // One that runs by itself just stands still, as a hidden tab has no refreshes.
    if (document.hidden && view.holdsFocus) pauseGame();
    player.saves.autosave?.flush();
    player.sound.update();
  };
  document.addEventListener("visibilitychange", onVisibilityChange, { signal });
  addEventListener("pagehide", () => player.saves.autosave?.flush(), { signal });
  const onGamepadLost = () => {
    if (screen.focused) pauseGame();
  };
  addEventListener("gamepaddisconnected", onGamepadLost, { signal });

  // In fullscreen the browser keeps Escape for leaving it.
  let wasFullscreen = false;
  const onFullscreenChange = () => {
    const fullscreen = host.matches(":fullscreen");
    view.bar.showFullscreen(fullscreen);
    if (wasFullscreen && !fullscreen) pauseGame();
    wasFullscreen = fullscreen;
  };
  host.addEventListener("fullscreenchange", onFullscreenChange, { signal });

  const onPaste = (event: ClipboardEvent) => {
    event.preventDefault();
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (player.state !== "running") return;
    if (player.atPrompt) player.paste(text);
    else player.controls.type(codesOfText(text));
  };
  screen.textField.addEventListener("paste", onPaste, { signal });
}
