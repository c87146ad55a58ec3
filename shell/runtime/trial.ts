// Games that play themselves in workers, away from any Run.
import type { Remote } from "comlink";
import type { Bytes } from "../base/bytes";
import { Problem } from "../base/problem";
import type { HeadlessCore, Inspection, PackedGame } from "../machine/headless/headless-core";
import type { Version } from "../machine/headless/headless-core";
import type { Game, Report } from "../machine/headless/results";
import { inWorker } from "../machine/headless/workers";

export interface Entrant extends Version {
  name: string;
}

/** One or two entrants, and the games that each is to play. */
export interface Plan {
  entrants: Entrant[];
  firstSeed: number;
  games: number;
  level: number;
}

const NEVER = new AbortController().signal;

export function inspect({ main, files }: Version): Promise<Inspection> {
  return inWorker((core) => core.compile({ main, files }), NEVER);
}

/** Throws a Problem if one of them cannot play. */
async function enter(core: Remote<HeadlessCore>, { entrants, level }: Plan): Promise<void> {
  for (const entrant of entrants) {
    const { fault, refusal } = await core.compile(entrant);
    if (fault) throw Problem.inProgram(fault);
    if (refusal) throw new Problem("This program cannot be measured", refusal);
    await core.addPlayer(level);
  }
}

/**
 * Plays the plan's seeds in that many workers. After `stop`, the report is of those that every
 * entrant has finished, and there is none if no seed has got so far.
 */
export async function runTrial(
  plan: Plan,
  workers: number,
  stop: AbortSignal,
  onProgress: (finished: number) => void,
): Promise<Report | undefined> {
  const { entrants, firstSeed, games, level } = plan;
  const finished = new Map<number, PackedGame[]>();
  let taken = 0;
  const playSeeds = async (core: Remote<HeadlessCore>) => {
    await enter(core, plan);
    while (taken < games) {
      const seed = firstSeed + taken++;
      finished.set(seed, await Promise.all(entrants.map((_, side) => core.play(side, seed))));
      onProgress(finished.size);
    }
  };

  const ending = new AbortController();
  stop.addEventListener("abort", ending.abort.bind(ending, undefined));
  try {
    const places = [...Array(Math.min(workers, games)).keys()];
    await Promise.all(places.map(() => inWorker(playSeeds, ending.signal)));
  } catch (error) {
    if (!stop.aborted) throw error;
  } finally {
    ending.abort();
  }
  if (finished.size === 0) return undefined;

  const inOrder = [...finished].sort(([a], [b]) => a - b);
  const sides = entrants.map(({ name }, side) => ({
    name,
    games: inOrder.flatMap(([, played]) => played[side] ?? []),
  }));
  return inWorker((core) => core.report(sides, level), NEVER);
}

/** Plays one game of a trial again, to make its replay file. */
export function replayOf(
  plan: Plan,
  side: number,
  game: Game,
  signal: AbortSignal,
): Promise<Bytes> {
  return inWorker(async (core) => {
    await enter(core, plan);
    return core.replay(side, game.seed, game.frames);
  }, signal);
}
