// The Lab's pictures. Each has a description in words, for those who cannot see it.
import * as Plot from "@observablehq/plot";
import type { MazeToll, Side } from "../machine/headless/results";
import { count, figure, percent } from "./wording";

/** Each picture is drawn this wide, and then scaled to its place. */
const WIDTH = 340;
const SIDE_COLOURS: Plot.ScaleOptions = {
  type: "ordinal",
  domain: [0, 1],
  range: ["var(--side-0)", "var(--side-1)"],
};
const MAP_INKS: Partial<Record<string, string>> = { "#": "#262b5e", "=": "#4a3a66" };
const MOST_BINS = 30;
const LONGEST_LABEL = 14;

function picture(description: string, options: Plot.PlotOptions): Element {
  const style = { fontSize: "11px", background: "none" };
  const svg = Plot.plot({ width: WIDTH, style, color: SIDE_COLOURS, ...options });
  // Plot labels its groups, which ARIA does not allow for an element without a role.
  for (const part of svg.querySelectorAll("[aria-label]")) part.removeAttribute("aria-label");
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", description);
  return svg;
}

const describeEach = (sides: Side[], describe: (side: Side) => string) =>
  sides.map((side) => `${side.name}: ${describe(side)}.`).join(" ");

const wholeOnly = (value: number) => (Number.isInteger(value) ? figure(value) : "");

/** A histogram for each side, with its mean and the mean's interval. */
export function spreadChart(sides: Side[]): Element {
  const games = sides.flatMap(({ games }, side) => games.map(({ score }) => ({ score, side })));
  const means = sides.map(({ name, summary }, side) => ({ ...summary.score, name, side }));
  const description = describeEach(sides, ({ summary: { score } }) => {
    return `scores from ${figure(score.min)} to ${figure(score.max)}, with a median of ${figure(score.median)}`;
  });
  const binCount = Math.min(MOST_BINS, 2 * Math.sqrt(games.length / sides.length));
  const bins = { x: "score", fy: "side", fill: "side", thresholds: binCount };
  return picture(description, {
    height: 250,
    marginTop: 36,
    marginBottom: 36,
    marginRight: 24,
    x: { label: "Score", ticks: 5, tickFormat: "~s" },
    y: { label: "Games", grid: true, ticks: 4, tickFormat: wholeOnly },
    fy: { axis: null, padding: sides.length > 1 ? 0.22 : 0 },
    marks: [
      Plot.rectY(games, Plot.binX({ y: "count" }, bins)),
      Plot.rect(means, { x1: "low", x2: "high", fy: "side", fill: "white", fillOpacity: 0.3 }),
      Plot.ruleX(means, { x: "mean", fy: "side", stroke: "white" }),
      Plot.text(means, {
        text: "name",
        fy: "side",
        fill: "side",
        frameAnchor: "top-right",
        dy: -14,
      }),
    ],
  });
}

export function survivalChart(sides: Side[]): Element {
  const points = sides.flatMap(({ summary: { survival, games } }, side) => {
    const beyond = survival.slice(-1).map(({ level }) => ({ level: level + 1, games: 0 }));
    return [...survival, ...beyond].map((it) => ({
      level: it.level,
      share: it.games / games,
      side,
    }));
  });
  const description = describeEach(sides, ({ summary: { survival, games } }) =>
    survival.map((it) => `level ${it.level} in ${percent(it.games / games)} of games`).join(", "),
  );
  const levels = new Set(points.map(({ level }) => level));
  const line = { x: "level", y: "share", stroke: "side" };
  return picture(description, {
    height: 250,
    marginTop: 28,
    marginBottom: 36,
    x: { label: "Level", ticks: Math.min(8, levels.size - 1), tickFormat: wholeOnly, inset: 8 },
    y: {
      label: "Games that reached it",
      domain: [0, 1],
      grid: true,
      ticks: 4,
      tickFormat: percent,
    },
    symbol: { domain: [0, 1], range: ["circle", "square"] },
    marks: [Plot.line(points, line), Plot.dot(points, { ...line, fill: "side", symbol: "side" })],
  });
}

export function catchesChart(sides: Side[]): Element {
  const bars = sides.flatMap(({ summary: { catches, deaths } }, side) =>
    catches.map((it) => ({ ...it, share: it.deaths / deaths, side })),
  );
  const labels = new Map(bars.map(({ actor, label }) => [actor, label.slice(0, LONGEST_LABEL)]));
  const description = describeEach(
    sides,
    ({ summary: { catches, deaths } }) =>
      catches.map((it) => `${it.label} ${percent(it.deaths / deaths)}`).join(", ") || "nobody",
  );
  const place = { x: "share", y: "side", fy: "actor" };
  const share = (bar: { share: number }) => percent(bar.share);
  return picture(description, {
    height: Math.max(120, 44 + labels.size * 48),
    marginLeft: 84,
    marginRight: 44,
    marginBottom: 36,
    x: { label: "Share of deaths", ticks: 4, tickFormat: percent },
    y: { axis: null, type: "band" },
    fy: {
      label: null,
      axis: "left",
      domain: [...labels.keys()],
      padding: 0.25,
      tickFormat: (actor: string) => labels.get(actor),
    },
    marks: [
      Plot.barX(bars, { ...place, fill: "side" }),
      Plot.text(bars, { ...place, text: share, textAnchor: "start", dx: 4 }),
    ],
  });
}

/** `hottest` is the most deaths on one tile of any map that this is to be compared with. */
export function heatMap({ map, places, deaths }: MazeToll, hottest: number): Element {
  const walls = map.flatMap((row, y) =>
    row.split("").flatMap((letter, x) => (MAP_INKS[letter] ? { x, y, ink: MAP_INKS[letter] } : [])),
  );
  const spots = places.map(({ tile: [x, y], deaths }) => ({ x, y, deaths }));
  const extentOf = (axis: "x" | "y") => {
    const all = [...walls, ...spots].map((tile) => tile[axis]);
    return [
      all.reduce((a, b) => Math.min(a, b)),
      all.reduce((a, b) => Math.max(a, b)) + 1,
    ] as const;
  };
  const [[left, right], [top, bottom]] = [extentOf("x"), extentOf("y")];
  const tileSize = WIDTH / Math.max(right - left, (bottom - top) / 1.3);
  const square = {
    x1: "x",
    y1: "y",
    x2: ({ x }: { x: number }) => x + 1,
    y2: ({ y }: { y: number }) => y + 1,
  };
  const told = ({ x, y, deaths }: (typeof spots)[number]) =>
    `${count(deaths, "death")} at ${x},${y}`;
  const description = `${count(deaths, "death")}. The worst places: ${spots.slice(0, 5).map(told).join("; ")}.`;
  return picture(description, {
    width: tileSize * (right - left),
    height: tileSize * (bottom - top),
    margin: 0,
    axis: null,
    x: { domain: [left, right] },
    y: { domain: [bottom, top] },
    color: { type: "log", domain: [1, Math.max(hottest, 2)], range: ["#c2304a", "#fff3a0"] },
    marks: [
      Plot.rect(walls, {
        ...square,
        fill: { value: "ink", scale: false },
        shapeRendering: "crispEdges",
      }),
      Plot.rect(spots, { ...square, fill: "deaths", inset: 0.5, rx: 2, title: told }),
    ],
  });
}
