// Stores each program's latest trial. docs/console/editor-and-lab.md has the format.
import { IndexedTable, type Row } from "../base/table";
import type { Report } from "../machine/headless/results";
import type { Plan } from "../runtime/trial";

const VERSION = 1;
/** A trial holds its games' whole code, so that any of them can be watched later. */
const MOST_KEPT = 10;

export interface FinishedTrial extends Row {
  plan: Plan;
  report: Report;
  /** The program's name, and the built-in game whose controls suit it. */
  name: string;
  layout: string | undefined;
  /** Of the editor's code when it began. */
  codeMark: string;
}

const table = new IndexedTable("nova-console-lab", "trials");

/** A row must survive as JSON, in which a Map would be empty. */
function rowOf({ plan, ...rest }: FinishedTrial) {
  const entrants = plan.entrants.map((entrant) => ({ ...entrant, files: [...entrant.files] }));
  return { ...rest, plan: { ...plan, entrants }, version: VERSION };
}

function trialOf({ plan, ...rest }: ReturnType<typeof rowOf>): FinishedTrial {
  const entrants = plan.entrants.map((entrant) => ({ ...entrant, files: new Map(entrant.files) }));
  return { ...rest, plan: { ...plan, entrants } };
}

/** Undefined if there is none, if it is damaged, or if storage does not answer. */
export async function keptTrial(program: string): Promise<FinishedTrial | undefined> {
  try {
    const row = (await table.read(program)) as ReturnType<typeof rowOf> | undefined;
    return row?.version === VERSION ? trialOf(row) : undefined;
  } catch {
    return undefined;
  }
}

/** False if storage is blocked or full. */
export async function keepTrial(program: string, trial: FinishedTrial): Promise<boolean> {
  const isKept = await table.write(program, rowOf(trial));
  const rows = (await table.readAll().catch(() => [])) as [string, Row][];
  const others = rows.filter(([key]) => key !== program).sort(([, a], [, b]) => b.time - a.time);
  for (const [key] of others.slice(MOST_KEPT - 1)) await table.write(key);
  return isKept;
}
