import { make, makeButton } from "../base/dom";
import type { Cartridge } from "../cartridge/cartridge";
import { experiments } from "./built";
import { hunksFor, isMade, patch, type Experiment, type Hunk } from "./experiments";

function diffOf({ path, lines }: Hunk): HTMLElement {
  const rows = lines.map((line) => {
    const tag = line.startsWith("+") ? "ins" : line.startsWith("-") ? "del" : "span";
    // Comments are lined up far to the right, where a card has no room.
    return make(tag, {}, line.replace(/(?<=\S) {2,}'/, "  '"));
  });
  return make("pre", {}, make("b", {}, path), ...rows);
}

export function experimentsFor({ original }: Cartridge): Experiment[] {
  return experiments.filter((experiment) => hunksFor(experiment, original).length > 0);
}

/** A card for each experiment: what it does, its diff, and a button that makes or undoes it. */
export function experimentCards(
  draft: Cartridge,
  toggle: (experiment: Experiment, undoes: boolean) => void,
): HTMLElement[] {
  return experimentsFor(draft).map((experiment) => {
    const { title, description } = experiment;
    const undoes = isMade(experiment, draft.files);
    const button = makeButton(undoes ? "Undo" : "Try it", () => {
      toggle(experiment, undoes);
    });
    button.ariaLabel = `${button.textContent}: ${title}`;
    button.disabled = !patch(experiment, draft.files, undoes);
    return make(
      "article",
      { class: undoes ? "made" : "" },
      make("h2", {}, title),
      button,
      make(
        "p",
        {},
        button.disabled
          ? "This is not available, because you have edited the lines that it changes."
          : description,
      ),
      ...hunksFor(experiment, draft.files).map(diffOf),
    );
  });
}
