import { makeButton } from "../base/dom";
import type { FrameReport, Status } from "../machine/reports";
import type { Fault, NovaConsoleEvents } from "../public";
import type { Arrival } from "../runtime/keeper";
import type { Run } from "../runtime/run";
import type { EditorHooks } from "./door";
import { highScoreNote } from "./high-score";
import type { View } from "./view";

export type Emit = <Type extends keyof NovaConsoleEvents>(
  type: Type,
  detail?: NovaConsoleEvents[Type]["detail"],
) => void;

/** Trouble that has not stopped the program looks like an endless loop. */
const loopOf = (status?: Status) =>
  status?.status === "running" && !status.beforeTrouble ? status.trouble : undefined;

/** Tells the player and the page what becomes of a run: a load, an error, the end. */
export function reportNews(view: View, run: Run, editor: EditorHooks, emit: Emit): void {
  const { signs, report, announcer } = view;
  let before: Status | undefined;
  let wasSlow = false;

  const runAgain = () =>
    makeButton("Run again", () => {
      view.focus();
      void run.restart();
    });

  const clear = () => {
    before = undefined;
    report.hide();
    signs.toast();
    announcer.reset();
  };

  const tellOfFault = (fault: Fault, { hasFault, status }: FrameReport) => {
    if (!hasFault || !editor.showsErrors) {
      report.showFault(fault, ...(status === "ended" ? [runAgain()] : []));
    }
    emit("error", fault);
  };

  const followFrame = (frame: FrameReport) => {
    const last = before;
    const { status, hasFault, newFault, hasEnded, replay } = (before = frame);
    wasSlow = frame.slow === 1;
    const loop = loopOf(frame);
    const changed = status !== last?.status;
    const note = highScoreNote(frame);
    // A page that steps a game to show a moment of it has no player to tell.
    if (note && last?.helped === 0 && !replay && !run.paused) signs.toast(note);
    if (frame.warnings) report.showWarnings(frame.warnings);

    if (newFault) {
      tellOfFault(newFault, frame);
    } else if (loop && !loopOf(last)) {
      if (!editor.showsErrors) report.showFault(loop, runAgain());
      emit("error", loop);
    } else if (changed && status === "ended") {
      report.showNotice("The program has ended.", runAgain());
    } else if (changed && last?.status === "ended") {
      report.hide();
    } else if (
      (changed && status === "running") ||
      (last?.hasFault && !hasFault) ||
      (loopOf(last) && !loop)
    ) {
      report.hideFault();
    }
    if (hasEnded) emit("end");
  };

  const greet = (arrival: Arrival) => {
    clear();
    // With nobody at the controls, a load is the page's doing.
    if (run.standstill === "loaded" && !view.focused) run.pause("page");
    if (arrival === "loaded" && !run.standstill) {
      signs.toast(`Loaded. ${highScoreNote(run.status)}`);
    }
    if (wasSlow && !run.status?.slow) signs.toast("Full speed");
    wasSlow = run.status?.slow === 1;
    emit("ready");
  };

  run.events.on("request", clear);
  run.events.on("arrive", greet);
  run.events.on("beforeReplace", emit.bind(null, "beforereplace", undefined));
  run.events.on("notice", report.showNotice.bind(report));
  run.events.on("storageTrouble", report.showNoticeOnce.bind(report));
  run.events.on("refuse", (problem) => {
    // The cover tells of any other failure of the run's own.
    if (problem.isInProgram) report.showFault(problem.fault);
    else if (problem !== run.problem) view.complain(problem.message);
    emit("error", problem.fault);
  });
  run.events.on("frame", (frame, input) => {
    if (view.screen.focused && run.machine) announcer.noteFrame(run.machine, input, frame);
    followFrame(frame);
  });
}
