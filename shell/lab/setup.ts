import { make } from "../base/dom";
import type { Plan } from "../runtime/trial";
import { entrantsOf, type Choices, type Pick } from "./choices";

const MOST_GAMES = 10_000;
const HIGHEST_LEVEL = 1000;
/** So that the last game's seed still has 32 bits. */
const HIGHEST_FIRST_SEED = 4_000_000_000;
const NOTHING = "nothing";

const labelled = (text: string, control: HTMLElement) => make("label", {}, text, control);

function numberField(value: number, min: number, max: number): HTMLInputElement {
  const range = { min: `${min}`, max: `${max}`, value: `${value}` };
  return make("input", { type: "number", inputmode: "numeric", required: "", ...range });
}

/** The two menus by which one side is chosen. */
class SidePicker {
  readonly root: HTMLFieldSetElement;
  readonly #game = make("select");
  readonly #bot = make("select");
  readonly #botLabel = labelled("Bot", this.#bot);
  #choices: Choices | undefined;

  constructor(
    title: string,
    private readonly side: 0 | 1,
  ) {
    const legend = make("legend", { class: `lab-side-${side}` }, title);
    this.root = make("fieldset", {}, legend, labelled("Game", this.#game), this.#botLabel);
    this.#game.addEventListener("change", this.#followGame.bind(this));
  }

  get pick(): Pick | undefined {
    const game = this.#choices?.games[this.#game.selectedIndex];
    return game && { game, bot: this.#choices?.bots[this.#bot.selectedIndex] };
  }

  offer(choices: Choices): void {
    const { games, bots, usual } = (this.#choices = choices);
    const names = [...games.map(({ name }) => name), ...(this.side === 1 ? [NOTHING] : [])];
    const { game, bot } = usual[this.side] ?? { bot: bots.find((it) => it !== usual[0].bot) };
    this.#game.replaceChildren(...names.map((name) => new Option(name)));
    this.#game.selectedIndex = game ? games.indexOf(game) : games.length;
    this.#bot.replaceChildren(...bots.map(({ name }) => new Option(name)));
    this.#bot.selectedIndex = bot ? bots.indexOf(bot) : 0;
    this.#botLabel.hidden = bots.length === 0;
    this.#followGame();
  }

  #followGame(): void {
    this.#bot.disabled = !this.pick;
  }
}

/** The form from which a trial is planned. */
export class Setup {
  readonly root = make("form", { class: "lab-setup", hidden: "" });
  readonly #sides = [new SidePicker("Play", 0), new SidePicker("Against", 1)];
  readonly #games = numberField(100, 1, MOST_GAMES);
  readonly #level = numberField(1, 1, HIGHEST_LEVEL);
  readonly #seed = numberField(1, 0, HIGHEST_FIRST_SEED);
  readonly #button = make("button", { class: "lab-run" }, "Run");
  #offered = "";

  /** One button starts and stops, so that the keyboard's focus stays where it is. */
  constructor(actions: { run: (plan: Plan) => void; stop: () => void }) {
    const numbers = make(
      "fieldset",
      {},
      make("legend", {}, "Trial"),
      labelled("Games", this.#games),
      labelled("First level", this.#level),
      labelled("First seed", this.#seed),
    );
    this.root.append(...this.#sides.map(({ root }) => root), numbers, this.#button);
    this.root.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#button.textContent === "Stop") actions.stop();
      else actions.run(this.#plan());
    });
  }

  /** What the user has chosen stays, unless there is now something else to choose from. */
  offer(choices: Choices | undefined): void {
    this.root.hidden = !choices;
    if (!choices) return;
    const offered = JSON.stringify([choices.games, choices.bots].flat().map(({ name }) => name));
    const menus = [...this.root.querySelectorAll("select")];
    const chosen = offered === this.#offered ? menus.map((menu) => menu.selectedIndex) : [];
    this.#offered = offered;
    for (const side of this.#sides) side.offer(choices);
    for (const [at, menu] of menus.entries()) {
      menu.selectedIndex = chosen[at] ?? menu.selectedIndex;
      menu.dispatchEvent(new Event("change"));
    }
  }

  showRunning(isRunning: boolean): void {
    if (isRunning) this.#button.focus();
    this.#button.textContent = isRunning ? "Stop" : "Run";
    for (const group of this.root.querySelectorAll("fieldset")) group.disabled = isRunning;
  }

  #plan(): Plan {
    return {
      entrants: entrantsOf(this.#sides.flatMap(({ pick }) => pick ?? [])),
      games: this.#games.valueAsNumber,
      level: this.#level.valueAsNumber,
      firstSeed: this.#seed.valueAsNumber,
    };
  }
}
