// What core/lab reports. docs/make/lab.md describes each member.
import type { Fault } from "../../public";

export type Tile = [x: number, y: number];

export interface Game {
  seed: number;
  score: number;
  level: number;
  frames: number;
  ended: "over" | "frames" | "error";
  deaths: { frame: number; level: number; tile: Tile | null; caughtBy: string | null }[];
  error?: Fault;
}

export type Estimate = Record<"mean" | "sd" | "low" | "high" | "min" | "median" | "max", number>;

export interface MazeToll {
  deaths: number;
  levels: number[];
  places: { tile: Tile; deaths: number }[];
  map: string[];
}

export interface Summary {
  score: Estimate;
  level: Estimate;
  games: number;
  distinct: number;
  ended: Record<Game["ended"], number>;
  deaths: number;
  survival: { level: number; games: number }[];
  catches: { actor: string; label: string; deaths: number }[];
  mazes: MazeToll[];
  errors: (Fault & { seeds: number[] })[];
}

export interface Side {
  name: string;
  games: Game[];
  summary: Summary;
}

export interface Report extends Side {
  against?: Side;
  difference?: { score: Estimate; higher: number; lower: number; verdict: string; words: string };
}
