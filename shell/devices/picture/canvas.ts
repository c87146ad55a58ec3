import { watchDevicePixels } from "./device-pixels";
import type { Machine } from "../../machine/machine";

/** Chromium allows a page 16 WebGL contexts, and then takes back the oldest. Half are the host's. */
const MOST_CONTEXTS = 8;
/** In milliseconds. A context that is lost again this soon is not worth asking for a third time. */
const UNSTEADY_TIME = 60_000;

const usingWebgl = new Set<PictureCanvas>();

/** A machine's canvas. It draws with WebGL if it can have a context, and otherwise in software. */
export class PictureCanvas {
  readonly #machine: Machine;
  readonly #newCanvas: () => HTMLCanvasElement;
  readonly #repaint: () => void;
  #canvasLife = new AbortController();
  #onScreen = false;
  #lostAt = -Infinity;

  constructor(machine: Machine, newCanvas: () => HTMLCanvasElement, repaint: () => void) {
    this.#repaint = repaint;
    this.#machine = machine;
    this.#newCanvas = newCanvas;
    this.#open();
  }

  /** When contexts run short, one that comes on screen takes over from one that has left it. */
  setOnScreen(onScreen: boolean): void {
    const arrives = onScreen && !this.#onScreen;
    this.#onScreen = onScreen;
    if (!arrives || usingWebgl.has(this)) return;
    if (usingWebgl.size >= MOST_CONTEXTS) {
      const unseen = [...usingWebgl].find((display) => !display.#onScreen);
      if (!unseen) return;
      unseen.#open(false);
    }
    this.#open();
  }

  close(): void {
    usingWebgl.delete(this);
    this.#canvasLife.abort();
  }

  #open(mayUseWebgl = true): void {
    this.close();
    const { signal } = (this.#canvasLife = new AbortController());
    const canvas = this.#newCanvas();
    // A canvas has only one kind of context, so taking this one leads the core to paint in software.
    if (!mayUseWebgl || usingWebgl.size >= MOST_CONTEXTS) canvas.getContext("2d");
    else usingWebgl.add(this);

    signal.addEventListener("abort", () => {
      // Browsers count a context until it is collected.
      const context = canvas.getContext("webgl");
      this.#machine.closeDisplay();
      if (!context?.isContextLost()) context?.getExtension("WEBGL_lose_context")?.loseContext();
      canvas.remove();
    });
    canvas.addEventListener("webglcontextlost", this.#replaceLostCanvas.bind(this), { signal });
    try {
      this.#machine.openDisplay(canvas);
    } catch (error) {
      this.close();
      throw error;
    }
    watchDevicePixels(canvas, signal, (width, height) => {
      this.#machine.resize(width, height);
      this.#repaint();
    });
  }

  /** The browser may never restore a context, so this does not wait for that. */
  #replaceLostCanvas({ timeStamp }: Event): void {
    this.#open(timeStamp - this.#lostAt > UNSTEADY_TIME);
    this.#lostAt = timeStamp;
  }
}
