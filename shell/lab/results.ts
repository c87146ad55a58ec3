// A report, laid out for reading.
import { make, makeButton } from "../base/dom";
import type { Report, Side, Summary } from "../machine/headless/results";
import { catchesChart, heatMap, spreadChart, survivalChart } from "./charts";
import { gameTable, type Watch } from "./game-table";
import { count, describeFault, figure } from "./wording";

export const sidesOf = (report: Report): Side[] =>
  report.against ? [report, report.against] : [report];

const card = (title: string, ...contents: (Node | string)[]) =>
  make("section", { class: "lab-card" }, make("h3", {}, title), ...contents);
const note = (text: string) => make("p", { class: "lab-note" }, text);
const nameOf = ({ name }: Side, side: number) => make("span", { class: `lab-side-${side}` }, name);
const key = (sides: Side[]) => make("p", { class: "lab-note lab-key" }, ...sides.map(nameOf));

/** A row is left out if it has nothing to say of any side. */
const FIGURES: [title: string, read: (summary: Summary) => string][] = [
  ["Mean score", ({ score }) => figure(score.mean)],
  [
    "95% interval",
    ({ score, games }) => (games > 1 ? `${figure(score.low)} to ${figure(score.high)}` : ""),
  ],
  ["Standard deviation", ({ score, games }) => (games > 1 ? figure(score.sd) : "")],
  ["Mean level reached", ({ level }) => figure(level.mean)],
  ["Distinct games", ({ distinct, games }) => `${figure(distinct)} of ${figure(games)}`],
  ["Cut short after an hour", ({ ended }) => (ended.frames > 0 ? figure(ended.frames) : "")],
  ["Ended by an error", ({ ended }) => (ended.error > 0 ? figure(ended.error) : "")],
];

function figuresOf(sides: Side[]): HTMLElement {
  const names = sides.map((side, at) => make("th", { scope: "col" }, nameOf(side, at)));
  const rows = FIGURES.flatMap(([title, read]) => {
    const texts = sides.map(({ summary }) => read(summary));
    const cells = texts.map((text) => make("td", {}, text || "0"));
    return texts.some(Boolean) ? make("tr", {}, make("th", { scope: "row" }, title), ...cells) : [];
  });
  const head = make("thead", {}, make("tr", {}, make("td"), ...names));
  return make("table", { class: "lab-figures" }, head, make("tbody", {}, ...rows));
}

function errorsOf({ name, games, summary }: Side, side: number, watch: Watch): HTMLElement[] {
  return summary.errors.map((error) => {
    const first = games.find(({ seed }) => seed === error.seeds[0]);
    const toll = `This error ended ${count(error.seeds.length, "game")} of ${name}. The score up to the error counts.`;
    const button = first && makeButton(`Watch seed ${first.seed}`, watch.bind(null, side, first));
    const parts = [...describeFault(error), make("span", {}, toll), button ?? ""];
    return make("div", { class: "lab-fault" }, ...parts);
  });
}

/** A game with several mazes has a map for each, and a menu of them. */
function deathsOf(sides: Side[]): HTMLElement[] {
  const tolls = sides.flatMap(({ summary }) => summary.mazes);
  const hottest = Math.max(...tolls.map(({ places }) => places[0]?.deaths ?? 0));
  return sides.flatMap((side, at) => {
    const { mazes } = side.summary;
    if (mazes.length === 0) return [];
    const picture = make("div");
    const menu = make("select");
    for (const { levels, deaths } of mazes) {
      const when = `Level${levels.length > 1 ? "s" : ""} ${levels.join(", ")}`;
      menu.append(new Option(`${when}: ${count(deaths, "death")}`));
    }
    const draw = () => {
      const toll = mazes[menu.selectedIndex];
      if (toll) picture.replaceChildren(heatMap(toll, hottest));
    };
    menu.addEventListener("change", draw);
    draw();
    return card(
      "Where the deaths were",
      make("p", { class: "lab-note" }, nameOf(side, at)),
      mazes.length > 1 ? make("label", {}, "Maze", menu) : "",
      picture,
      note(
        `A red tile had one death${hottest > 1 ? `, and a pale yellow one had ${hottest}` : ""}.`,
      ),
    );
  });
}

export function resultsOf(
  report: Report,
  actions: { watch: Watch; exportCsv: () => void },
): Node[] {
  const sides = sidesOf(report);
  const { score, games } = report.summary;
  const verdict =
    report.difference?.words ??
    `${report.name} scored ${figure(score.mean)}${games > 1 ? " on average" : ""}.`;
  const hasCatches = sides.some(({ summary }) => summary.catches.length > 0);
  const cards = [
    card(
      "The spread of scores",
      spreadChart(sides),
      note("The line is the mean, and the band is its 95% interval."),
    ),
    card("Survival by level", survivalChart(sides), key(sides)),
    ...(hasCatches ? [card("Who made the catches", catchesChart(sides), key(sides))] : []),
    ...deathsOf(sides),
  ];
  const list = card(
    "Every game",
    note("Choose a score to watch that game in the debugger."),
    makeButton("Export CSV", actions.exportCsv),
    ...gameTable(sides, actions.watch),
  );
  list.classList.add("lab-list");
  return [
    make("p", { class: "lab-verdict" }, verdict),
    ...sides.flatMap((side, at) => errorsOf(side, at, actions.watch)),
    figuresOf(sides),
    make("div", { class: "lab-cards" }, ...cards),
    list,
  ];
}
