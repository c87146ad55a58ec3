// What lies over the picture. It follows from the run alone.
import { describeTime } from "../base/dom";
import { mainTextOf } from "../cartridge/cartridge";
import { isKeptAtPrompt } from "../runtime/keeper";
import { mazeOf } from "../runtime/maze";
import type { Run } from "../runtime/run";
import type { CoverContent } from "./cover";
import { highScoreNote, isHighScoreAtStake } from "./high-score";
import { accountOf, QUESTION, titleOf } from "./inquest/words";

export type MenuActions = Record<
  | "play"
  | "resume"
  | "showSaves"
  | "showSettings"
  | "changeSpeed"
  | "restart"
  | "rerun"
  | "stop"
  | "quit"
  | "takeOver"
  | "watchAgain"
  | "leaveReplay"
  | "askWhy"
  | "watchEscape"
  | "tryEscape"
  | "leaveInquest"
  | "undoEscapeTry",
  () => void
> & { paintMaze?: (() => void) | undefined };

function poster(title: string, play: () => void): CoverContent {
  return { kind: "off", title, text: "Nova Console", choices: { Play: play } };
}

function wayBack({ keeper, status }: Run, actions: MenuActions): CoverContent["choices"] {
  return status?.replay && keeper.interrupted ? { "Back to my game": actions.leaveReplay } : {};
}

/** Escape and RUN, for those who have no keyboard. */
function promptChoices({ status, code }: Run, actions: MenuActions): CoverContent["choices"] {
  if (!code || mainTextOf(code) === "") return {};
  return { ...(status?.status === "running" && { Stop: actions.stop }), Restart: actions.rerun };
}

function deathChoices({ status }: Run, actions: MenuActions): CoverContent["choices"] {
  return {
    ...(status?.death && { [QUESTION]: actions.askWhy }),
    ...(status?.escapeTry && { "Undo my try": actions.undoEscapeTry }),
  };
}

function inquestCover({ findings }: Run, actions: MenuActions): CoverContent {
  const back = { "Back to the game": actions.leaveInquest };
  if (!findings) {
    return { kind: "inquest", title: QUESTION, text: "Looking for a way out…", choices: back };
  }
  const escape = { "Watch the escape": actions.watchEscape, "Try it from here": actions.tryEscape };
  return {
    kind: "inquest",
    title: titleOf(findings),
    text: accountOf(findings),
    choices: { ...(findings.lastChance && escape), ...back },
  };
}

function pauseMenu(run: Run, actions: MenuActions, title: string): CoverContent {
  const { replay, slow, death } = run.status ?? {};
  const note = replay ? "" : highScoreNote(run.status);
  const cost = death && isHighScoreAtStake(run.status) ? "Asking why you died counts as help." : "";
  const always = {
    Resume: actions.resume,
    ...deathChoices(run, actions),
    ...wayBack(run, actions),
    Saves: actions.showSaves,
  };
  const aids = {
    [slow ? "Full speed" : "Slow motion"]: actions.changeSpeed,
    Settings: actions.showSettings,
    ...(actions.paintMaze && mazeOf(run) && { "Paint this maze": actions.paintMaze }),
  };
  return {
    kind: "paused",
    title,
    text: note ? `${note} ${run.hasPrompt ? "" : "A new game can."}` : cost,
    choices: run.hasPrompt
      ? { ...always, ...promptChoices(run, actions), ...aids }
      : { ...always, Restart: actions.restart, ...aids, Quit: actions.quit },
  };
}

function standstillCover(run: Run, actions: MenuActions, title: string): CoverContent | undefined {
  const { standstill, status, welcome, cartridge } = run;
  switch (standstill) {
    case "player":
      return pauseMenu(run, actions, "Paused");
    case "loaded":
      return pauseMenu(run, actions, "Game loaded");
    case "inquest":
      return inquestCover(run, actions);
    case "page":
      return run.hasPicture
        ? { kind: "held", title: "Paused", choices: { Play: actions.resume } }
        : poster(title, actions.resume);
    case "welcome":
      return {
        kind: "paused",
        title: "Welcome back",
        text: `Saved ${describeTime(welcome?.time ?? 0)}\n${highScoreNote(status)}`,
        choices: {
          Continue: actions.resume,
          [cartridge && (cartridge.atPrompt || isKeptAtPrompt(cartridge))
            ? "Start afresh"
            : "New game"]: actions.restart,
        },
      };
    case "replayEnd":
      return {
        kind: "paused",
        title: status?.replay?.verdict ?? "",
        choices: {
          "Watch again": actions.watchAgain,
          "Play on": actions.takeOver,
          ...wayBack(run, actions),
          "New game": actions.restart,
        },
      };
    default:
      return undefined;
  }
}

/** Undefined while the picture is in full view. */
export function coverOf(run: Run, actions: MenuActions, label: string): CoverContent | undefined {
  const { phase, problem } = run;
  const title = label || (run.name ?? "A BASIC program");
  if (phase === "off") return poster(title, actions.play);
  if (phase === "loading") return { kind: "loading", title, text: "Loading…" };
  if (!problem) return standstillCover(run, actions, title);
  const choices = problem.isInProgram ? undefined : { "Try again": actions.play };
  return { kind: "failed", title: problem.title, text: problem.message, choices };
}
