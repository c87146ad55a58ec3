import type { OverlayPort, PointerAction } from "../../machine/overlay";

/** What the pointer needs of the debugger. Points are in device pixels. */
export interface Panels {
  /** Undefined while the debugger is closed. */
  overlay(): OverlayPort | undefined;
  covers(x: number, y: number): boolean;
  /** If not, the wheel is left to scroll the page. */
  takesWheel(): boolean;
  /** A press has begun, on the panels or not. */
  pressed(onPanels: boolean): void;
  released(): void;
}

/** In CSS pixels, for a wheel that counts in lines. */
const WHEEL_LINE = 20;

/** Takes what happens over the panels away from the game, which keeps the strokes on its maze. */
export function watchPanelPointer(screen: HTMLElement, panels: Panels): void {
  let held: number | undefined;
  let lastPressWasOurs = false;

  const locate = ({ clientX, clientY }: MouseEvent): [number, number] => {
    const { left, top, width } = screen.getBoundingClientRect();
    // A page may have scaled the element.
    const scale = (devicePixelRatio * screen.offsetWidth) / width;
    return [(clientX - left) * scale, (clientY - top) * scale];
  };
  const send = (action: PointerAction, event: PointerEvent) => {
    panels.overlay()?.point(action, ...locate(event), event.pointerType !== "mouse");
  };
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => {
    screen.addEventListener(type, listener, { capture: true, passive: false });
  };

  on("pointerdown", (event) => {
    lastPressWasOurs = panels.covers(...locate(event));
    panels.pressed(lastPressWasOurs);
    if (!lastPressWasOurs) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    if (held !== undefined || event.button !== 0) return;
    held = event.pointerId;
    screen.setPointerCapture(held);
    send("down", event);
  });
  on("pointermove", (event) => {
    const isHovering = held === undefined && event.pointerType === "mouse";
    if (isHovering || event.pointerId === held) send("move", event);
  });
  on("pointerup", (event) => {
    if (event.pointerId !== held) return;
    held = undefined;
    send("up", event);
    if (event.pointerType !== "mouse") send("leave", event);
    panels.released();
  });
  for (const type of ["pointercancel", "pointerleave"] as const) {
    on(type, (event) => {
      if (event.target !== screen || (held !== undefined && event.pointerId !== held)) return;
      held = undefined;
      send("leave", event);
    });
  }
  // Otherwise a tap would go on to focus the prompt's text field, and call up a keyboard.
  on("touchend", (event) => {
    if (lastPressWasOurs && event.cancelable) event.preventDefault();
  });
  on("wheel", (event) => {
    if (event.ctrlKey || !panels.takesWheel()) return; // With Ctrl it is a zoom.
    if (!panels.covers(...locate(event))) return;
    event.preventDefault();
    const unit = devicePixelRatio * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE);
    panels.overlay()?.turnWheel(event.deltaX * unit, event.deltaY * unit);
  });
}
