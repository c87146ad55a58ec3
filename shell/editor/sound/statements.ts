// Reads a line of BASIC as far as the sound tools need to, in either source form.

export type Kind =
  | "instrument"
  | "effect" // SOUND
  | "volume"
  | "notes" // MUSIC voice, text
  | "tempo"
  | "loop"
  | "transport" // MUSIC PLAY, STOP or CLEAR
  | "assignment"
  | "data"
  | "leap" // the next statement does not follow on from this one
  | "control" // the next statement may not run just once after this one
  | "other";

/** A piece of a line. `start` is an index into the line. */
export interface Span {
  text: string;
  start: number;
}

export interface Statement extends Span {
  kind: Kind;
  /** From 1. */
  line: number;
  /** A command's arguments. */
  values: Span[];
  /** Whether it stands behind an IF or the like on its own line. */
  isGuarded: boolean;
  isNumbered: boolean;
}

export interface Line {
  /** It is 0 in the numbered form. */
  depth: number;
  statements: Statement[];
  comment: string;
}

const COMMAND = "INSTRUMENT|SOUND|VOLUME|MUSIC";
const ASSIGNMENT = /^[a-z_][\w.]*\$?\s*(\(.*\))?\s*[-+*/]?=/i;
const LEAP = "GOTO|RETURN|END(?! *(?:IF|SELECT))|STOP|EXIT|SUB|FUNCTION";
const CONTROL = "IF|ELSEIF|END(?:IF)?|SELECT|CASE|FOR|NEXT|DO|LOOP|WHILE|WEND|ON|GOSUB|VSYNC";

/** The numbered form needs no spaces round a keyword. */
function wordsOf(edge: string) {
  const starting = (words: string) => new RegExp(`^(${words})${edge}`, "i");
  return {
    comment: new RegExp(`${edge && "'|"}${edge}REM${edge}`, "i"),
    separator: new RegExp(`:|${edge}(?:THEN|ELSE)${edge}|$`, "gi"),
    command: starting(COMMAND),
    leap: starting(LEAP),
    control: starting(CONTROL),
    data: starting("DATA"),
    declaration: starting("LET|DIM|LOCAL"),
  };
}
const [NUMBERED, STRUCTURED] = [wordsOf(""), wordsOf("\\b")];

/** The same length, with nothing in a string that could be taken for code. */
export function withoutStrings(text: string): string {
  return text.replace(/"[^"]*"?/g, (string) => '"'.repeat(string.length));
}

function spanOf(line: string, from: number, to: number): Span {
  const text = line.slice(from, to);
  return { text: text.trim(), start: from + text.length - text.trimStart().length };
}

function valuesIn(line: string, code: string, from: number, to: number): Span[] {
  const values = [];
  let [start, depth] = [from, 0];
  for (let at = from; at <= to; at++) {
    depth += Number(code[at] === "(") - Number(code[at] === ")");
    if (at < to && (code[at] !== "," || depth > 0)) continue;
    values.push(spanOf(line, start, at));
    start = at + 1;
  }
  return values;
}

function kindOfCommand(command: string, values: Span[]): Kind {
  const first = values[0]?.text.toUpperCase() ?? "";
  if (command === "INSTRUMENT") return values.length === 6 ? "instrument" : "other";
  if (command === "SOUND") return values.length > 1 ? "effect" : "other";
  if (command === "VOLUME") return "volume";
  if (values.length > 1)
    return values.length === 2 && !first.startsWith("PRIORITY") ? "notes" : "other";
  if (first.startsWith("TEMPO")) return "tempo";
  return first.startsWith("LOOP") ? "loop" : "transport";
}

export function readLine(text: string, line: number): Line {
  const numberLength = /^\s*\d+/.exec(text)?.[0].length ?? 0;
  const isNumbered = numberLength > 0;
  const words = isNumbered ? NUMBERED : STRUCTURED;
  const masked = withoutStrings(text);
  const remark = words.comment.exec(masked);
  const code = masked.slice(0, remark?.index);

  const statements: Statement[] = [];
  let [from, isGuarded] = [numberLength, false];
  for (const { index: to, 0: separator } of code.matchAll(words.separator)) {
    let span = spanOf(text, from, to);
    const declaration = words.declaration.exec(span.text)?.[0];
    if (declaration) span = spanOf(text, span.start + declaration.length, to);
    const piece = code.slice(span.start, to);
    const command = words.command.exec(piece)?.[0];
    let values: Span[] = [];
    let kind: Kind = "other";
    if (words.leap.test(piece)) kind = "leap";
    else if (words.control.test(piece) || (/^(THEN|ELSE)$/i.test(separator) && !piece))
      kind = "control";
    else if (words.data.test(piece)) kind = "data";
    else if (ASSIGNMENT.test(piece)) kind = "assignment";
    else if (command && !declaration) {
      values = valuesIn(text, code, span.start + command.length, to);
      kind = kindOfCommand(command.toUpperCase(), values);
    }
    if (span.text || kind === "control")
      statements.push({ ...span, kind, line, values, isGuarded, isNumbered });
    isGuarded ||=
      separator.length > 1 || (/^(FOR|CASE|WHILE|DO)/i.test(piece) && kind === "control");
    from = to + separator.length;
  }
  const comment = remark ? text.slice(remark.index + remark[0].length).trim() : "";
  return { depth: isNumbered ? 0 : text.search(/\S|$/), statements, comment };
}

/** Whether it has no variable. In the structured form, constants are by custom in capitals. */
export function isFixed({ text }: Span, isNumbered: boolean): boolean {
  const code = withoutStrings(text).replace(/(\$|&H)[\dA-F]+/gi, "");
  return !(isNumbered ? /[a-z]/i : /[a-z]/).test(code);
}
