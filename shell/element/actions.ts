import type { InputDevices } from "../devices/input/input-devices";
import { BREAK } from "../devices/input/key-codes";
import type { Run } from "../runtime/run";
import type { NovaConsoleAttributes } from "../public";
import type { BarActions } from "./control-bar";
import type { Emit } from "./frame-news";
import { highScoreNote } from "./high-score";
import type { MenuActions } from "./menus";
import type { Saves } from "./saves/saves";
import type { ConsoleSettings } from "./settings/console-settings";
import type { View } from "./view";

export type Actions = BarActions & MenuActions;

/** The parts are made after the view, whose buttons need the actions, and so are asked for late. */
type Parts = () => {
  view: View;
  run: Run;
  saves: Saves;
  settings: ConsoleSettings;
  input: InputDevices;
};

/** What the buttons, the menus and the function keys do. */
export function actionsOf(
  element: HTMLElement & NovaConsoleAttributes & { play(): unknown },
  parts: Parts,
  emit: Emit,
): Actions {
  const toggleSlowMotion = () => {
    const { run, view } = parts();
    run.control((machine) => {
      machine.toggleSlowMotion();
    });
    if (run.status) view.signs.toast(run.status.slow ? "Slow motion" : "Full speed");
  };
  /** Leaves one menu for the pause menu, so that the player can get ready. */
  const stopForPlayer = () => {
    const { run } = parts();
    run.resume();
    run.interrupt();
  };
  return {
    play: () => void element.play(),
    resume() {
      parts().run.resume();
    },
    restart: () => void parts().run.restart(),
    rerun() {
      parts().run.rerun();
    },
    stop() {
      const { run, input } = parts();
      run.resume();
      input.type([BREAK]);
    },
    quit() {
      parts().run.switchOff();
      emit("quit");
    },
    togglePause() {
      const { run } = parts();
      if (run.paused) element.play();
      else run.interrupt();
      element.focus();
    },
    toggleSlowMotion,
    changeSpeed() {
      toggleSlowMotion();
      parts().run.resume();
    },
    toggleDebugger() {
      // A lesson makes no sense without the debugger, and so ends with it.
      if (!element.toggleAttribute("debug")) element.lesson = null;
      element.focus();
    },

    quickSave: () => void parts().saves.save("quick"),
    quickLoad() {
      parts().saves.quickLoad();
    },
    showSaves() {
      parts().saves.showDialog();
    },
    takeOver() {
      const { run, view } = parts();
      run.control((machine) => {
        machine.takeOver();
      });
      view.signs.toast(`You have the controls. ${highScoreNote(run.status)}`);
      run.resume();
      element.focus();
    },
    watchAgain() {
      parts().run.watchReplayAgain();
    },
    leaveReplay() {
      const { run } = parts();
      if (run.keeper.interrupted) run.takeBack(run.keeper.interrupted);
    },

    askWhy() {
      parts().run.openInquest();
      element.focus();
    },
    watchEscape() {
      parts().run.control((machine) => {
        machine.inquest.watchEscape();
      });
    },
    tryEscape() {
      const { run } = parts();
      run.machine?.inquest.tryEscape();
      run.resume();
    },
    leaveInquest: stopForPlayer,
    undoEscapeTry() {
      const { run } = parts();
      run.machine?.inquest.undoEscapeTry();
      stopForPlayer();
      run.keeper.keepNow();
    },

    showSettings() {
      parts().settings.showDialog();
    },
    toggleMute() {
      parts().settings.toggleMute();
    },
    toggleFullscreen() {
      const { view } = parts();
      view.toggleFullscreen().catch(() => {
        view.report.showNotice("The browser did not allow fullscreen.");
      });
    },
  };
}
