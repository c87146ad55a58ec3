// The user's keyboard: what its keys are called, and the room that one on the screen takes.

const IS_APPLE = /Mac|iP/.test(navigator.userAgent);
export const CTRL = IS_APPLE ? "⌘" : "Ctrl+";
export const ALT = IS_APPLE ? "⌥" : "Alt+";

/** If so, giving the code the focus would bring it up, over what was to be shown. */
export const isKeyboardOnScreen = () => matchMedia("(pointer: coarse)").matches;

/** In CSS pixels. Less than this is a browser's toolbar. */
const SHORTEST_KEYBOARD = 150;

/**
 * A phone's keyboard covers the lower part of the page, which is where the editor is. While it is
 * up for `editor`, the editor takes all the room above it.
 */
export function stayAboveKeyboard(editor: HTMLElement): void {
  const viewport = visualViewport;
  if (!viewport) return;
  const follow = () => {
    const covered = document.documentElement.clientHeight - viewport.height * viewport.scale;
    const isTyping = covered > SHORTEST_KEYBOARD && editor.matches(":focus-within");
    editor.classList.toggle("above-keyboard", isTyping);
    editor.style.setProperty("--seen-top", `${viewport.offsetTop}px`);
    editor.style.setProperty("--seen-height", `${viewport.height}px`);
  };
  viewport.addEventListener("resize", follow);
  viewport.addEventListener("scroll", follow);
  editor.addEventListener("focusin", follow);
}
