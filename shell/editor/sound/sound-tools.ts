import type { Extension } from "@codemirror/state";
import { adoptStyles } from "../../base/dom";
import type { Workshop } from "../../runtime/workshop";
import { CueButtons } from "./cue-buttons";
import { Listening, type ListeningOwner } from "./listening";
import styles from "./sound.css";
import { Tuning } from "./tuning";

/** Milliseconds. A held arrow key changes a slider faster than a program can be compiled. */
const APPLY_DELAY = 250;

export interface SoundToolsOwner extends ListeningOwner {
  /** Puts the draft under the running game, if that can be done without a word from the user. */
  apply(): void;
}

/** Gives what adds the play buttons and the instrument's panel to the code of a file. */
export function soundTools(
  workshop: Workshop,
  owner: SoundToolsOwner,
): (path: string) => Extension {
  adoptStyles(styles);

  const listening = new Listening(workshop, owner);
  let timer: number | undefined;
  const applySoon = () => {
    clearTimeout(timer);
    timer = setTimeout(owner.apply.bind(owner), APPLY_DELAY);
  };
  workshop.run.events.on("request", () => {
    clearTimeout(timer);
    listening.stop();
  });
  return (path) => {
    const tuning = new Tuning(path, listening, applySoon);
    return [tuning.extension, new CueButtons(path, listening, tuning).extension];
  };
}
