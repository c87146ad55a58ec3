import { make, makeButton, takeNoFocus } from "../../base/dom";
import type { Run } from "../../runtime/run";
import { isHighScoreAtStake } from "../high-score";
import type { View } from "../view";
import { promptOf, QUESTION } from "./words";

/** After so many deaths, or once they have asked, the player knows. The pause menu still offers it. */
const MOST_OFFERS = 3;

/** Keeps what the picture shows of "Why did I die?" in step with the run: the offer and the trails. */
export function showInquests(view: View, run: Run, ask: () => void): void {
  const cost = make("small", {}, "Asking counts as help");
  const offer = makeButton(QUESTION, ask);
  const prompt = make("p", { role: "status", hidden: "" });
  offer.append(cost);
  offer.className = "offer";
  offer.hidden = true;
  // The pause menu is the way for keys.
  offer.tabIndex = -1;
  takeNoFocus(offer);
  view.signs.root.prepend(offer, prompt);

  let offersLeft = MOST_OFFERS;
  let offeredFor: number | undefined;
  const setShown = (element: HTMLElement, isShown: boolean) => {
    if (element.hidden === isShown) element.hidden = !isShown;
  };

  run.events.on("change", () => {
    const { findings, status: { death, inquest, escapeTry } = {} } = run;
    if (inquest) {
      offersLeft = 0;
      offeredFor = undefined;
    }
    const isFresh = death?.isFresh === 1 && !run.paused && !run.overlay && !run.isRewinding;
    if (isFresh && death.frame !== offeredFor && offersLeft > 0 && view.holdsFocus) {
      offersLeft--;
      offeredFor = death.frame;
    }
    setShown(offer, isFresh && death.frame === offeredFor);
    setShown(cost, isHighScoreAtStake(run.status));

    const isWaiting = escapeTry === "waiting" && !run.standstill;
    if (isWaiting && prompt.hidden && findings) prompt.textContent = promptOf(findings);
    setShown(prompt, isWaiting);
    const isTrying = escapeTry === "waiting" || escapeTry === "running";
    view.trails.show((inquest ?? isTrying) ? findings : undefined);
  });
}
