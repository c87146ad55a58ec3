// What the cover says and offers while a program waits.
import { timeOf, type SavedGame } from "../saves/saved-game";
import type { CoverContent } from "./cover";
import type { Emit, Player } from "./player";

export const NO_HIGH_SCORE = "This run sets no high score.";

export type MenuActions = Record<
  | "resume"
  | "saves"
  | "settings"
  | "toggleSlowMotion"
  | "restart"
  | "quit"
  | "takeOver"
  | "watchAgain",
  () => void
>;

export function menuActionsOf(player: Player, emit: Emit): MenuActions {
  return {
    resume: player.resume.bind(player),
    saves: () => void player.saves.showDialog(),
    settings: () => {
      player.settings.showDialog();
    },
    toggleSlowMotion: () => {
      player.toggleSlowMotion();
      player.resume();
    },
    restart: () => void player.restart(),
    quit: () => {
      player.switchOff();
      emit("quit");
    },
    takeOver: player.takeOver.bind(player),
    watchAgain: () => {
      player.saves.watchReplayAgain();
    },
  };
}

export function pauseMenu(
  actions: MenuActions,
  run: { atPrompt: boolean; tampered: boolean; slow: boolean },
  title = "Paused",
): CoverContent {
  const always = { Resume: actions.resume, Saves: actions.saves };
  const aids = {
    [run.slow ? "Full speed" : "Slow motion"]: actions.toggleSlowMotion,
    Settings: actions.settings,
  };
  return {
    kind: "paused",
    title,
    text: run.tampered ? `${NO_HIGH_SCORE} ${run.atPrompt ? "" : "Restart for one that can."}` : "",
    // At the prompt Restart and Quit would throw away what has been typed.
    choices: run.atPrompt
      ? { ...always, ...aids }
      : { ...always, Restart: actions.restart, ...aids, Quit: actions.quit },
  };
}

export function continueMenu(
  actions: MenuActions,
  game: SavedGame,
  atPrompt: boolean,
): CoverContent {
  return {
    kind: "paused",
    title: "Welcome back",
    text: `Saved ${timeOf(game)}\n${game.tampered ? NO_HIGH_SCORE : ""}`,
    choices: {
      Continue: actions.resume,
      [atPrompt ? "Start afresh" : "New game"]: actions.restart,
    },
  };
}

/** `verdict` is the core's, which says if the replay went astray. */
export function replayEndMenu(actions: MenuActions, verdict: string): CoverContent {
  const choices = {
    "Watch again": actions.watchAgain,
    "Play on": actions.takeOver,
    "New game": actions.restart,
  };
  return { kind: "paused", title: verdict, choices };
}
