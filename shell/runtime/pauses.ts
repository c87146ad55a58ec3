/** Each of these waits for a choice from the player. */
const MENUS = ["player", "loaded", "welcome", "replayEnd", "inquest"] as const;

/** "page" is a script's pause, which leaves the picture in view. */
export type PauseReason = (typeof MENUS)[number] | "page" | "debugger";

/** The reasons for which a run is paused. It plays when there are none. */
export class Pauses extends Set<PauseReason> {
  #hadAny = false;

  /** The reason for which no frames are stepped. An open debugger needs them even while paused. */
  standstill(isDebugging: boolean): PauseReason | undefined {
    const menu = MENUS.find((reason) => this.has(reason));
    return menu ?? (this.has("page") && !isDebugging ? "page" : undefined);
  }

  leaveMenus(): void {
    for (const reason of MENUS) this.delete(reason);
  }

  /** The debugger's own Play ends the page's pause too. */
  followDebugger(state: "closed" | "paused" | "playing"): void {
    if (state === "paused") this.add("debugger");
    else this.delete("debugger");
    if (state === "playing") this.delete("page");
  }

  /** Whether a pause has begun since this was last asked. */
  hasJustBegun(): boolean {
    const hadAny = this.#hadAny;
    this.#hadAny = this.size > 0;
    return this.#hadAny && !hadAny;
  }
}
