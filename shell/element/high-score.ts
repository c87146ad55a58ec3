// What help costs a player. A program that keeps no high score has nothing to be told about.
import type { Status } from "../machine/reports";

/** Whether to take help now would cost the game its high score. */
export function isHighScoreAtStake(status: Status | undefined): boolean {
  return status?.keepsHighScore === 1 && !status.helped;
}

/** Empty unless help has cost the game its high score. */
export function highScoreNote(status: Status | undefined): string {
  return status?.keepsHighScore && status.helped ? "This game sets no high score." : "";
}
