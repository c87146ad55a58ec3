// What the console says of a death. The catcher's name and his reason are the game's own words.
import type { Findings } from "../../machine/inquest";

export const QUESTION = "Why did I die?";

function durationOf(frames: number): string {
  if (frames === 1) return "1 frame";
  return frames < 30 ? `${frames} frames` : `${(frames / 60).toFixed(1)} seconds`;
}

function verdictOf({ lastChance, isCertain, framesSearched }: Findings): string {
  if (!lastChance) {
    const span = `in the last ${durationOf(framesSearched)}`;
    return isCertain
      ? `There was no escape. No other move ${span} would have saved you.`
      : `The search found no escape ${span}, though it could not try every move.`;
  }
  const chance = isCertain ? "Your last chance" : "The latest chance found";
  const move = lastChance.move ? `press ${lastChance.move}` : "let go";
  return `${chance} was ${durationOf(lastChance.framesBefore)} before the end: ${move}, and follow the green line.`;
}

export function titleOf({ catcher }: Findings): string {
  return catcher ? `Caught by ${catcher}` : QUESTION;
}

export function accountOf(findings: Findings): string {
  return `${findings.reason}\n${verdictOf(findings)}`.trim();
}

export function promptOf({ lastChance }: Findings): string {
  const move = lastChance?.move ?? "";
  return `Press or swipe ${move || "a direction"} to go on`;
}
