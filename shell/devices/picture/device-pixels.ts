function sizeOf(entry: ResizeObserverEntry): [number, number] {
  const width = entry.contentRect.width * devicePixelRatio;
  const height = entry.contentRect.height * devicePixelRatio;
  // Only the browser knows how it rounds the box. Safari does not say, and device emulation errs.
  const exact =
    "devicePixelContentBoxSize" in entry ? entry.devicePixelContentBoxSize[0] : undefined;
  if (exact && Math.abs(exact.inlineSize - width) < 2) return [exact.inlineSize, exact.blockSize];
  return [Math.round(width), Math.round(height)];
}

/** Reports an element's size in device pixels, now and at each resize or zoom, until `signal`. */
export function watchDevicePixels(
  element: Element,
  signal: AbortSignal,
  onSize: (width: number, height: number) => void,
): void {
  const observer = new ResizeObserver((entries) => {
    for (const entry of entries) onSize(...sizeOf(entry));
  });
  try {
    observer.observe(element, { box: "device-pixel-content-box" });
  } catch {
    observer.observe(element);
  }
  signal.addEventListener("abort", () => {
    observer.disconnect();
  });
}
