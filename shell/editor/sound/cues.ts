// Finds what there is to hear in a file.
import { isFixed, readLine, withoutStrings, type Statement } from "./statements";

/** `line` counts from 1, and `start` is an index into it. */
export type Cue = { line: number; start: number } & (
  | { kind: "tune" | "part"; tune: Statement[] }
  | { kind: "effect" | "instrument"; statement: Statement }
  | { kind: "command"; command: string; eachFrame?: string | undefined }
);

const MAY_MATTER = /MUSIC|SOUND|INSTRUMENT|PLAY:/i;
const PLAY = /^play:\s*(\S.*)/i;
const EACH_FRAME = /^each frame:\s*(\S.*)/i;
const OPENS_TUNE = ["notes", "tempo", "loop"];
const JOINS_TUNE = [...OPENS_TUNE, "instrument", "volume", "assignment"];
const ENDS_TUNE = ["transport", "control", "leap"];

/** False for other statements, and for music such as "I1 V7", which only sets up its voice. */
export function hasNotes({ kind, values }: Statement): boolean {
  const literal = /^"([^"]*)"?$/.exec(values[1]?.text ?? "")?.[1];
  if (kind !== "notes" || literal === undefined) return kind === "notes";
  return /[A-GR]/i.test(literal.replace(/@(F[LBHOS]?|D)/gi, ""));
}

/** A tune is the MUSIC statements of a stretch of code that runs straight through. */
function cuesOfTune(tune: Statement[]): Cue[] {
  const parts = tune.filter(hasNotes);
  const [first] = parts;
  if (!first) return [];
  const lines = [...new Set(parts.map(({ line }) => line))];
  return [
    ...(lines.length > 1 ? lines : []).map((line): Cue => ({ kind: "part", line, start: 0, tune })),
    { kind: "tune", line: first.line, start: first.start, tune },
  ];
}

function cueOf(statement: Statement): Cue[] {
  const { kind, line, start, values, isNumbered } = statement;
  const isTunable =
    kind === "instrument" && values.slice(1).every((value) => isFixed(value, isNumbered));
  return kind === "effect" || isTunable ? [{ kind, line, start, statement }] : [];
}

/** A `play:` comment, with the `each frame:` below it. With a #, it is for the DATA rows below. */
interface Advice {
  line: number;
  command: string;
  eachFrame?: string;
  rows: number[];
}

const isForRows = ({ command }: Advice) => withoutStrings(command).includes("#");

function cuesOfAdvice(advice: Advice): Cue[] {
  const { line, command, eachFrame, rows } = advice;
  if (!isForRows(advice)) return [{ kind: "command", line, start: 0, command, eachFrame }];
  return rows.map((row, index) => {
    const fill = (text: string) =>
      text.replace(/"[^"]*"|#/g, (s) => (s === "#" ? `${index + 1}` : s));
    const texts = { command: fill(command), eachFrame: eachFrame && fill(eachFrame) };
    return { kind: "command", line: row, start: 0, ...texts };
  });
}

export function cuesIn(lines: Iterable<string>): Cue[] {
  const cues: Cue[][] = [];
  const advices: Advice[] = [];
  let tune: Statement[] = [];
  let advice: Advice | undefined;
  const endTune = () => {
    cues.push(cuesOfTune(tune));
    tune = [];
  };

  let line = 0;
  for (const text of lines) {
    line++;
    if (tune.length === 0 && !advice && !MAY_MATTER.test(text)) continue;
    const { statements, comment } = readLine(text, line);
    for (const statement of statements) {
      const { kind } = statement;
      if (ENDS_TUNE.includes(kind)) endTune();
      if ((tune.length > 0 ? JOINS_TUNE : OPENS_TUNE).includes(kind)) tune.push(statement);
      if (/^\s*ELSE/i.test(text.slice(statement.start + statement.text.length))) endTune();
      cues.push(cueOf(statement));
    }
    if (statements.at(-1)?.isGuarded) endTune();

    if (statements.at(-1)?.kind === "data") advice?.rows.push(line);
    else if (statements.length > 0 && !/:\s*$/.test(text)) advice = undefined;
    const [command, eachFrame] = [PLAY.exec(comment)?.[1], EACH_FRAME.exec(comment)?.[1]];
    if (command) advices.push((advice = { line, command, rows: [] }));
    if (eachFrame && advice) advice.eachFrame = eachFrame;
  }
  endTune();
  return [...cues.flat(), ...advices.flatMap(cuesOfAdvice)];
}
