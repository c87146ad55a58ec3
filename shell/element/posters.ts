// What lies over the picture when there is no menu to show.
import type { CoverContent } from "./cover";

export function posterCover(title: string, play: () => void): CoverContent {
  return { kind: "off", title, text: "Nova Console", choices: { Play: play } };
}

export function loadingCover(title: string): CoverContent {
  return { kind: "loading", title, text: "Loading…" };
}

export function heldCover(play: () => void): CoverContent {
  return { kind: "held", title: "Paused", choices: { Play: play } };
}
