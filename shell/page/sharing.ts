// The Share and Export buttons, and the note over a program that has come from a link.
import { examples, games } from "../catalogue";
import { make } from "../dom";
import { doorOf } from "../element/editor-door";
import type { NovaConsoleElement } from "../nova-console";
import { isEditedId, programIdOf } from "../program/program";
import { runningProgram, TYPED_FILE, type RunningProgram } from "../program/running-program";
import { ShareDialog, showNothingToShare } from "../share/dialog";
import { isSharedId } from "../share/launch";
import { find } from "./find";
import type { Route } from "./route";

const EDITED = ", edited";
const NOT_APPLIED =
  "This is the program that is running. Your latest changes are not in it until you apply them.";

function ownTitleOf({ game, main }: RunningProgram): string {
  const entry =
    games.find(({ name }) => name === game) ?? examples.find(({ name }) => `${name}.bas` === main);
  return entry?.title ?? (main === TYPED_FILE ? "My program" : main.replace(/\.\w+$/, ""));
}

function titleOf(nova: NovaConsoleElement, program: RunningProgram): string {
  const id = programIdOf(doorOf(nova).launch() ?? { atPrompt: true });
  const title = isSharedId(id) ? nova.label : ownTitleOf(program);
  return isEditedId(id) && !title.endsWith(EDITED) ? title + EDITED : title;
}

export function offerSharing(nova: NovaConsoleElement, hasUnappliedChanges: () => boolean): void {
  const show = (way: "link" | "file") => {
    const program = runningProgram(doorOf(nova));
    if (!program?.files.get(program.main)?.trim()) {
      showNothingToShare();
      return;
    }
    const { game = "", atPrompt: prompt, main, files } = program;
    const parcel = { title: titleOf(nova, program), game, prompt, speed: nova.speed, main, files };
    new ShareDialog(parcel).show(way, hasUnappliedChanges() ? NOT_APPLIED : "");
  };
  find("#share", HTMLButtonElement).addEventListener("click", show.bind(null, "link"));
  find("#export", HTMLButtonElement).addEventListener("click", show.bind(null, "file"));
}

export function noteGuest(route: Route): void {
  const note = find("#guest-note", HTMLElement);
  note.hidden = route.view !== "opening" && route.view !== "guest";
  if (route.view !== "guest") note.replaceChildren("Opening the link…");
  else note.replaceChildren("From a link: ", make("bdi", {}, route.parcel.title));
}
