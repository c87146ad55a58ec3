import { make, makeButton } from "../base/dom";
import type { Game, Side } from "../machine/headless/results";
import { figure } from "./wording";

export type Watch = (side: number, game: Game) => void;

const ROWS_AT_A_TIME = 20;
const ENDINGS = { over: "", frames: ", cut short", error: ", error" };

/** One seed's games, a side each. */
type Row = Game[];

const scoreOf = ([first]: Row) => first?.score ?? 0;
const gainOf = (row: Row) => scoreOf(row) - (row[1]?.score ?? 0);

/** Each gives a row's place in the order. The last two need two sides. */
const ORDERS: [name: string, rank: (row: Row) => number][] = [
  ["Seed", () => 0],
  ["Lowest score", scoreOf],
  ["Highest score", (row) => -scoreOf(row)],
  ["Largest gain", (row) => -gainOf(row)],
  ["Largest loss", gainOf],
];

/** Every game, as a button by which to watch it. */
export function gameTable(sides: Side[], watch: Watch): HTMLElement[] {
  const isPaired = sides.length > 1;
  const bySeed = (sides[0]?.games ?? []).map((_, at) =>
    sides.flatMap(({ games }) => games[at] ?? []),
  );
  let rows = bySeed;

  const cellOf = (game: Game, side: number) => {
    const button = makeButton(figure(game.score), watch.bind(null, side, game));
    button.append(make("small", {}, ` level ${game.level}${ENDINGS[game.ended]}`));
    button.ariaLabel = `Watch seed ${game.seed} of ${sides[side]?.name ?? ""}: ${button.textContent}`;
    button.classList.toggle("lab-failed", game.ended === "error");
    return make("td", {}, button);
  };
  const rowOf = (row: Row) => {
    const gain = `${gainOf(row) > 0 ? "+" : ""}${figure(gainOf(row))}`;
    const seed = make("th", { scope: "row" }, `${row[0]?.seed ?? ""}`);
    return make("tr", {}, seed, ...row.map(cellOf), ...(isPaired ? [make("td", {}, gain)] : []));
  };

  const body = make("tbody");
  const addRows = () => {
    const added = rows.slice(body.rows.length, body.rows.length + ROWS_AT_A_TIME).map(rowOf);
    body.append(...added);
    more.hidden = body.rows.length === rows.length;
    return added;
  };
  const more = makeButton("Show more", () => addRows()[0]?.querySelector("button")?.focus());
  const order = make("select");
  order.append(...ORDERS.slice(0, isPaired ? undefined : -2).map(([name]) => new Option(name)));
  order.addEventListener("change", () => {
    const rank = ORDERS[order.selectedIndex]?.[1] ?? scoreOf;
    rows = bySeed.toSorted((a, b) => rank(a) - rank(b));
    body.replaceChildren();
    addRows();
  });
  addRows();

  const titles = ["Seed", ...sides.map(({ name }) => name), ...(isPaired ? ["Difference"] : [])];
  const head = make("tr", {}, ...titles.map((title) => make("th", { scope: "col" }, title)));
  const table = make("table", { class: "lab-games" }, make("thead", {}, head), body);
  return [make("label", {}, "Sort by", order), table, more];
}
