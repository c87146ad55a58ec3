import type { Findings, Trail } from "../../machine/inquest";

function makeShape<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
): SVGElementTagNameMap[Tag] {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  return shape;
}

const linesOf = (trail: Trail) => trail.map((line) => `M${line.join("L")}`).join("");

function crossAtEnd(trail: Trail): string {
  const end = trail.at(-1)?.at(-1);
  return end ? `M${end.join()}m-3,-3l6,6m0,-6l-6,6` : "";
}

function arrowAtEnd(trail: Trail): string {
  const [from, to] = trail.at(-1)?.slice(-2) ?? [];
  if (!from || !to) return "";
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const barb = (turn: number) => [-5 * Math.cos(angle + turn), -5 * Math.sin(angle + turn)].join();
  return `M${to.join()}l${barb(0.6)}M${to.join()}l${barb(-0.6)}`;
}

/** Draws the way out, the way that the player went and the way that his catcher came. */
export class Trails {
  /** It must be laid exactly over the picture. */
  readonly root = makeShape("svg", {
    class: "trails",
    "aria-hidden": "true",
    preserveAspectRatio: "none",
  });
  #shown: Findings | undefined;

  /** With nothing, clears them. */
  show(findings: Findings | undefined): void {
    if (findings === this.#shown) return;
    this.#shown = findings;
    this.root.replaceChildren();
    if (!findings) return;
    const { screen, wayTaken, wayOut, catchersWay, catchersColour } = findings;
    this.root.setAttribute("viewBox", `0 0 ${screen.join(" ")}`);
    const catcher = makeShape("path", { class: "catcher", d: linesOf(catchersWay) });
    if (catchersColour) catcher.style.color = `rgb(${catchersColour.join(" ")})`;
    this.root.append(
      catcher,
      makeShape("path", { class: "way-taken", d: linesOf(wayTaken) }),
      makeShape("path", { class: "way-out", d: linesOf(wayOut) + arrowAtEnd(wayOut) }),
      makeShape("path", { class: "death", d: crossAtEnd(wayTaken) }),
    );
  }
}
