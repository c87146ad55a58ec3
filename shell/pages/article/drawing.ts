// Draws an actor's probes over the maze. docs/make/probes.md describes the fields.
import type { Probes } from "../../element/nova-console";

type Tile = [x: number, y: number];

export interface Decision {
  tile: Tile;
  target: Tile | null;
  exits: Partial<Record<string, number>>;
  barred?: Partial<Record<string, string>>;
  chosen: string;
  count: number;
}

export interface Actor {
  target: Tile | null;
  decision: Decision | null;
  rule: string;
  lines?: Record<string, [...Tile, ...Tile]>;
  circles?: Record<string, [...Tile, radius: number]>;
}

const STEPS: Record<string, Tile> = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };

export function actorOf(probes: Probes, name: string): Actor {
  return probes.actors[name] as unknown as Actor;
}

function shape(tag: string, attributes: object, ...children: (Element | string)[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

function sight([x, y]: Tile): SVGElement {
  const cross = shape("path", { d: `M${x - 1.5} ${y}h.9m1.2 0h.9M${x} ${y - 1.5}v.9m0 1.2v.9` });
  return shape("g", {}, shape("circle", { cx: x, cy: y, r: 1 }), cross);
}

/** The target, and the lines and circles by which it was found. */
export function workingOf({ target, lines = {}, circles = {} }: Actor): SVGElement[] {
  return [
    ...Object.values(lines).map((ends) => shape("path", { d: `M${ends.join(" ")}` })),
    ...Object.values(circles).map(([cx, cy, r]) => shape("circle", { class: "faint", cx, cy, r })),
    ...(target ? [sight(target)] : []),
  ];
}

/** A line from each exit to the target, and the exit's score beyond it. */
export function scoresOf({ tile: [x, y], target, exits, chosen }: Decision): SVGElement[] {
  if (!target) return [];
  const marks = Object.entries(exits).map(([direction, score]) => {
    const [across, along] = STEPS[direction] ?? [0, 0];
    const [labelX, labelY] = [x + across * 2.9, y + along * 2.3];
    const look = { class: direction === chosen ? "exit chosen" : "exit" };
    const path = `M${x + across} ${y + along}L${target.join(" ")}`;
    return {
      line: shape(
        "g",
        look,
        shape("path", { d: path, class: direction === chosen ? "" : "faint" }),
        shape("circle", { cx: x + across, cy: y + along, r: 0.25, fill: "currentcolor" }),
      ),
      label: shape(
        "g",
        look,
        shape("rect", { x: labelX - 1.3, y: labelY - 0.75, width: 2.6, height: 1.5, rx: 0.4 }),
        shape("text", { x: labelX, y: labelY }, String(score)),
      ),
    };
  });
  // The labels go on top, so that no line runs through a number.
  return [...marks.map(({ line }) => line), sight(target), ...marks.map(({ label }) => label)];
}

/** Replaces the drawing. Its unit is a tile, and whole numbers are the middles of tiles. */
export function draw(svg: SVGElement, { board }: Probes, actor: string, shapes: Element[]): void {
  svg.setAttribute("viewBox", `-0.5 -0.5 ${Number(board?.columns)} ${Number(board?.rows)}`);
  svg.dataset.actor = actor;
  svg.replaceChildren(...shapes);
}
