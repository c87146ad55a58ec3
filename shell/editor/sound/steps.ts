// Works out which statements must run for a cue to sound as it does in its program.
import type { Files } from "../../cartridge/cartridge";
import type { AuditionStep } from "../../machine/audition";
import { hasNotes, type Cue } from "./cues";
import { isFixed, readLine, withoutStrings, type Statement } from "./statements";

type Role = AuditionStep["role"];

const namesIn = (text: string) =>
  withoutStrings(text)
    .toUpperCase()
    .match(/[A-Z_]\w*\$?/g) ?? [];

/** A variable that is read from DATA in a loop holds something else by now. */
function isRepeatable({ kind, values, isNumbered }: Statement): boolean {
  return kind !== "instrument" || values.every((value) => isFixed(value, isNumbered));
}

/** The statements that are sure to have run just before `first`, the nearest first. */
function* leadingUpTo(lines: string[], first: Statement): Generator<Statement> {
  let depth = Infinity;
  for (let line = first.line; line >= 1; line--) {
    const read = readLine(lines[line - 1] ?? "", line);
    if (read.statements.length === 0 || read.depth > depth) continue;
    depth = read.depth;
    for (const statement of read.statements.reverse()) {
      if (line === first.line ? statement.start >= first.start : statement.isGuarded) continue;
      if (statement.kind === "leap" && !statement.isGuarded) return;
      yield statement;
    }
  }
}

/** What the code above does for these statements: it sets up sound, or a variable that they use. */
function settingsFor(lines: string[], statements: Statement[]): Statement[] {
  const [first] = statements;
  const wanted = new Set(statements.flatMap(({ text }) => namesIn(text.replace(/^[a-z]+ /i, ""))));
  const settings = [];
  let isSameTune = true;
  for (const statement of first ? leadingUpTo(lines, first) : []) {
    const { kind } = statement;
    // A loop's counter is taken at its first value.
    const counter =
      kind === "control" ? /^FOR\s*(.+?=.+?)TO/i.exec(statement.text)?.[1] : undefined;
    const text = counter ?? statement.text;
    const [target = "", ...sources] = namesIn(text);
    isSameTune &&= kind !== "transport";
    const isWanted =
      kind === "assignment" || counter
        ? wanted.delete(target)
        : kind === "notes"
          ? isSameTune && !hasNotes(statement)
          : ["instrument", "volume", "tempo"].includes(kind) && isRepeatable(statement);
    if (!isWanted) continue;
    settings.push({ ...statement, text });
    for (const name of sources) wanted.add(name);
  }
  return settings.reverse();
}

/** Every instrument that the program spells out, for one that defines them only once play begins. */
function fallbacksIn(files: Files): AuditionStep[] {
  const steps = new Map<string, AuditionStep>();
  for (const [path, text] of files) {
    text.split("\n").forEach((line, index) => {
      for (const statement of /INSTRUMENT/i.test(line)
        ? readLine(line, index + 1).statements
        : []) {
        const id = statement.kind === "instrument" && statement.values[0]?.text.toUpperCase();
        if (id && !steps.has(id) && isRepeatable(statement))
          steps.set(id, { role: "fallback", path, line: statement.line, text: statement.text });
      }
    });
  }
  return [...steps.values()];
}

/** One line of a tune, as its voice plays it when it gets there. */
function partOf(tune: Statement[], line: number): [Role, Statement[]][] {
  const voiceOf = ({ values }: Statement) => values[0]?.text.toUpperCase();
  const voices = tune.filter((it) => it.kind === "notes" && it.line === line).map(voiceOf);
  const own = tune.filter((it) =>
    it.kind === "notes" ? voices.includes(voiceOf(it)) : it.kind !== "loop",
  );
  const isForAll = ({ kind }: Statement) => kind !== "notes" && kind !== "assignment";
  return [
    ["ensemble", tune],
    ["leadIn", own.filter((it) => (isForAll(it) ? it.kind !== "tempo" : it.line < line))],
    ["tune", own.filter((it) => it.line === line && !isForAll(it))],
  ];
}

export function stepsFor(files: Files, path: string, cue: Cue): AuditionStep[] {
  const steps = fallbacksIn(files);
  if (cue.kind === "command") {
    const { line, command, eachFrame } = cue;
    steps.push({ role: "command", path, line, text: command });
    if (eachFrame) steps.push({ role: "eachFrame", path, line, text: eachFrame });
    return steps;
  }

  const statements = "tune" in cue ? cue.tune : [cue.statement];
  const above = settingsFor(files.get(path)?.split("\n") ?? [], statements);
  const voiceSettings = "tune" in cue ? above.filter(({ kind }) => kind === "notes") : [];
  const whole = [...voiceSettings, ...statements];
  const roles: [Role, Statement[]][] = [
    ["setting", above.filter(({ kind }) => kind !== "notes")],
    ...(cue.kind === "part" ? partOf(whole, cue.line) : []),
    [cue.kind === "tune" ? "tune" : "effect", cue.kind === "part" ? [] : whole],
  ];
  for (const [role, chosen] of roles)
    steps.push(...chosen.map(({ line, text }) => ({ role, path, line, text })));
  return steps;
}
