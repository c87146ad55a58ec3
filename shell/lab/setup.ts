import type { Unchecked } from "../base/bytes";
import { make } from "../base/dom";
import { readStored, storageKey, writeStored } from "../base/local-storage";
import type { Plan } from "../runtime/trial";
import { entrantsOf, type Choices, type Pick } from "./choices";

const MOST_GAMES = 10_000;
const HIGHEST_LEVEL = 1000;
/** So that the last game's seed still has 32 bits. */
const HIGHEST_FIRST_SEED = 4_000_000_000;
const NOTHING = "nothing";
const FORM_KEY = storageKey("lab", "form");

/** What the user last entered. The menus' places mean something only among the same choices. */
interface Entered {
  offered: string;
  menus: number[];
  numbers: number[];
}

/** Changes when there is something else to choose from, or another comparison to suggest. */
function describeChoices({ games, bots, usual }: Choices): string {
  const suggested = usual.flatMap(({ game, bot }) => [game, bot]);
  return JSON.stringify([...games, ...bots, ...suggested].map((choice) => choice?.name));
}

const listOf = (stored: unknown): unknown[] => (Array.isArray(stored) ? stored : []);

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
  #entered = (readStored(FORM_KEY) ?? {}) as Unchecked<Entered>;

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
    this.root.addEventListener("input", this.#remember.bind(this));
    this.root.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#button.textContent === "Stop") actions.stop();
      else actions.run(this.#plan());
    });
  }

  /** With no choices, the form is hidden. */
  offer(choices: Choices | undefined): void {
    this.root.hidden = !choices;
    if (!choices) return;
    this.#offered = describeChoices(choices);
    for (const side of this.#sides) side.offer(choices);
    this.#recall();
  }

  showRunning(isRunning: boolean): void {
    if (isRunning) this.#button.focus();
    this.#button.textContent = isRunning ? "Stop" : "Run";
    for (const group of this.root.querySelectorAll("fieldset")) group.disabled = isRunning;
  }

  #remember(): void {
    this.#entered = {
      offered: this.#offered,
      menus: [...this.root.querySelectorAll("select")].map((menu) => menu.selectedIndex),
      numbers: [...this.root.querySelectorAll("input")].map((field) => field.valueAsNumber),
    } satisfies Entered;
    writeStored(FORM_KEY, this.#entered);
  }

  #recall(): void {
    const { offered, menus, numbers } = this.#entered;
    this.root.querySelectorAll("input").forEach((field, at) => {
      const number = listOf(numbers)[at];
      if (typeof number === "number") field.value = `${number}`;
      if (!field.validity.valid) field.value = field.defaultValue;
    });
    if (offered !== this.#offered) return;
    this.root.querySelectorAll("select").forEach((menu, at) => {
      const option = menu.options[Number(listOf(menus)[at])];
      if (option) option.selected = true;
      menu.dispatchEvent(new Event("change"));
    });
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
