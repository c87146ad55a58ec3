import { directionOf } from "./buttons";

/** How far a finger moves, in CSS pixels, before it is a swipe and no longer a tap. */
const SWIPE_DISTANCE = 16;

interface Stroke {
  /** Where the finger came down. */
  startX: number;
  x: number;
  y: number;
  direction?: number;
}

/** `startX` is where the finger came down, which tells whose it is. */
export interface Gestures {
  swipe(direction: number, startX: number): void;
  tap(startX: number): void;
}

/** Reports swipes as they happen, and again at each turn of a finger that stays down. */
export function watchTouches(target: HTMLElement, gestures: Gestures): void {
  const strokes = new Map<number, Stroke>();

  target.addEventListener("pointerdown", ({ pointerId, pointerType, x, y }) => {
    if (pointerType !== "mouse") strokes.set(pointerId, { startX: x, x, y });
  });
  target.addEventListener("pointermove", ({ pointerId, x, y }) => {
    const from = strokes.get(pointerId);
    if (!from || Math.hypot(x - from.x, y - from.y) < SWIPE_DISTANCE) return;
    const direction = directionOf(x - from.x, y - from.y);
    if (direction !== from.direction) gestures.swipe(direction, from.startX);
    strokes.set(pointerId, { startX: from.startX, x, y, direction });
  });
  target.addEventListener("pointerup", ({ pointerId }) => {
    const stroke = strokes.get(pointerId);
    strokes.delete(pointerId);
    if (stroke && stroke.direction === undefined) gestures.tap(stroke.startX);
  });
  target.addEventListener("pointercancel", ({ pointerId }) => strokes.delete(pointerId));
  // Even where nothing may scroll, Chromium ends a quick swipe with an unseen glide, and takes the
  // next tap on any button as only stopping it. A swipe that the page has claimed does not glide.
  const claimSwipe = (event: TouchEvent) => {
    const isSwiping = [...strokes.values()].some(({ direction }) => direction !== undefined);
    if (isSwiping && event.cancelable && getComputedStyle(target).touchAction === "none")
      event.preventDefault();
  };
  target.addEventListener("touchmove", claimSwipe, { passive: false });
}
