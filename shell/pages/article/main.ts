// The figures of ghosts.html. They use only the API that docs/embed/scripting.md offers to any page.
// They know no rule of the game: everything that they show comes from its probes.
import { NovaConsoleElement, type ButtonName, type Probes } from "../../element/nova-console";
import { find } from "../find";
import { actorOf, draw, scoresOf, workingOf, type Decision } from "./drawing";

const BARRIERS: Record<string, string> = {
  wall: "a wall",
  reverse: "no turning back",
  "no-up": "not allowed here",
};
/** No junction takes longer than this to reach. */
const MOST_FRAMES_TO_JUNCTION = 600;
/** Frames of going up, after which the actors have spread out and every target is in the picture. */
const OPENING_FRAMES = 50;

function showExits({ exits, barred, chosen }: Decision): void {
  for (const row of document.querySelectorAll<HTMLElement>("[data-exit]")) {
    const exit = row.dataset.exit ?? "";
    const score = exits[exit];
    const verdict = `${exit === chosen ? "✓ " : ""}${score ?? BARRIERS[barred?.[exit] ?? ""] ?? ""}`;
    row.className = exit === chosen ? "chosen" : score === undefined ? "barred" : "";
    row.lastElementChild?.replaceChildren(verdict);
  }
}

/** Steps a paused game from one real choice to the next, and goes back by loading saves. */
async function junctions(actor: string): Promise<void> {
  const nova = find("#junctions nova-console", NovaConsoleElement);
  const back = find("#junctions [name=back]", HTMLButtonElement);
  const earlier: Blob[] = [];
  const decisionIn = (probes: Probes | null) => probes && actorOf(probes, actor).decision;

  const show = () => {
    const probes = nova.probes();
    const decision = decisionIn(probes);
    if (!probes || !decision) return;
    draw(find("#junctions svg", SVGElement), probes, actor, scoresOf(decision));
    showExits(decision);
    back.ariaDisabled = String(earlier.length === 0);
  };
  const stepToChoice = () => {
    const known = decisionIn(nova.probes())?.count;
    for (let frame = 0; frame < MOST_FRAMES_TO_JUNCTION; frame++) {
      const decision = decisionIn(nova.step());
      if (decision && decision.count !== known && Object.keys(decision.exits).length > 1) break;
    }
    show();
  };

  if (!(await nova.ready)) return;
  stepToChoice();
  find("#junctions [name=next]", HTMLButtonElement).addEventListener("click", () => {
    const save = nova.saveState();
    if (save) earlier.push(save);
    stepToChoice();
  });
  back.addEventListener("click", () => {
    const save = earlier.pop();
    if (save) void nova.loadState(save).then(show);
  });
}

/** Runs one ghost's lesson, with its working drawn at each frame, while the reader steers. */
async function targets(): Promise<void> {
  const figure = find("#targets", HTMLElement);
  const nova = find("#targets nova-console", NovaConsoleElement);
  const run = find("#targets [name=run]", HTMLButtonElement);
  const ghosts = [...figure.querySelectorAll<HTMLButtonElement>(".ghosts button")];
  const chosen = () => ghosts.find(({ value }) => Number(value) === nova.lesson);

  let request = 0;
  const redraw = () => {
    cancelAnimationFrame(request);
    if (!nova.paused) request = requestAnimationFrame(redraw);
    const [probes, name] = [nova.probes(), chosen()?.dataset.actor];
    if (!probes || !name) return;
    draw(find("#targets svg", SVGElement), probes, name, workingOf(actorOf(probes, name)));
  };
  const begin = async () => {
    for (const button of ghosts) button.ariaPressed = String(button === chosen());
    if (!(await nova.ready)) return;
    nova.release();
    nova.press("up");
    const probes = nova.step(OPENING_FRAMES);
    const rule = probes && actorOf(probes, chosen()?.dataset.actor ?? "").rule;
    find("#targets output", HTMLOutputElement).value = rule ?? "";
    redraw();
  };
  const steer = (direction: ButtonName) => {
    nova.release();
    nova.press(direction);
    void nova.play();
  };

  for (const button of ghosts) {
    button.addEventListener("click", () => {
      if (button === chosen()) return;
      nova.lesson = Number(button.value);
      void begin();
    });
  }
  for (const direction of ["up", "left", "down", "right"] as const) {
    find(`#targets [name=${direction}]`, HTMLButtonElement).addEventListener("click", () => {
      steer(direction);
    });
    figure.addEventListener("keydown", (event) => {
      if (event.key.toLowerCase() !== `arrow${direction}`) return;
      event.preventDefault();
      steer(direction);
    });
  }
  run.addEventListener("click", () => {
    if (nova.paused) void nova.play();
    else nova.pause();
  });
  for (const type of ["play", "pause"] as const) {
    nova.addEventListener(type, () => {
      run.textContent = nova.paused ? "Play" : "Pause";
      redraw();
    });
  }
  new IntersectionObserver((entries) => {
    if (!entries.at(-1)?.isIntersecting) nova.pause();
  }).observe(nova);
  await begin();
}

/** Shows an ordinary game's values beside it, as they change. */
function scoreboard(): void {
  const cells = [...document.querySelectorAll<HTMLElement>("[data-value]")];
  find("#game nova-console", NovaConsoleElement).addEventListener("probechange", ({ detail }) => {
    const cell = cells.find(({ dataset }) => dataset.value === detail.name);
    if (typeof detail.value === "number") cell?.replaceChildren(String(detail.value));
  });
}

void junctions("blinky");
void targets();
scoreboard();
