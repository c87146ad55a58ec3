import {
  HighlightStyle,
  StreamLanguage,
  syntaxHighlighting,
  syntaxTree,
  type StringStream,
} from "@codemirror/language";
import type { EditorState, Line } from "@codemirror/state";
import { highlightCode, tags } from "@lezer/highlight";
import { commands, numberedKeywords, structuredKeywords } from "./built";

const COMMANDS = new Set(commands.map(({ name }) => name));
const KEYWORDS = new Set(structuredKeywords);
const LONGEST_FIRST = [...numberedKeywords].sort((a, b) => b.length - a.length);
const BURIED_KEYWORD = new RegExp(`^(${LONGEST_FIRST.join("|")})`, "i");
const NUMBER = /^(\d+\.?\d*(e[-+]?\d+)?|\.\d+|(\$|&h)[\da-f]+|%[01]+)/i;

function comment(stream: StringStream): string {
  const isProbe = /^\s*@/.test(stream.string.slice(stream.pos));
  stream.skipToEnd();
  return isProbe ? "meta" : "comment";
}

/** Keywords need no spaces here, as in FORI=1TO9. */
function numberedWord(stream: StringStream): string | null {
  const whole = /^[a-z]+\$?/i.exec(stream.string.slice(stream.pos))?.[0] ?? "";
  if (COMMANDS.has(whole.toUpperCase())) {
    stream.pos += whole.length;
    return "macroName";
  }
  if (stream.match(BURIED_KEYWORD)) {
    const word = stream.current().toUpperCase();
    if (word === "REM") return comment(stream);
    return COMMANDS.has(word) ? "macroName" : "keyword";
  }
  do stream.next();
  while (stream.match(/^[a-z\d$]/i, false) && !stream.match(BURIED_KEYWORD, false));
  return null;
}

function structuredWord(stream: StringStream): string | null {
  const isField = stream.string[stream.pos - 1] === ".";
  stream.match(/^\w+\$?/);
  const spelling = stream.current();
  const word = spelling.toUpperCase();
  if (isField) return null;
  if (word === "REM") return comment(stream);
  if (KEYWORDS.has(word)) return "keyword";
  // By custom, commands and constants are in capitals, and routines and types start with one.
  if (spelling === word) return COMMANDS.has(word) ? "macroName" : "atom";
  return /^[A-Z]/.test(spelling) ? "typeName" : null;
}

/** Each line shows by its start which source form it is in, unless it goes on from the last. */
const basic = StreamLanguage.define({
  name: "basic",
  startState: () => ({ isNumbered: false, hasUnderscore: false, openBraces: 0 }),
  token(stream, line) {
    if (stream.sol()) {
      const isContinued = line.hasUnderscore || line.openBraces > 0;
      line.hasUnderscore = false;
      line.isNumbered = !isContinued && stream.match(/^\s*\d+/) !== null;
      if (line.isNumbered) return "labelName";
    }
    if (stream.eatSpace()) return null;
    const { isNumbered } = line;
    if (stream.match(/^"[^"]*"?/)) return "string";
    if (stream.match(NUMBER)) return "number";
    if (!isNumbered && stream.eat("'")) return comment(stream);
    if (stream.match(/^[a-z]/i, false)) return (isNumbered ? numberedWord : structuredWord)(stream);
    const sign = stream.next();
    if (!isNumbered) {
      line.hasUnderscore = sign === "_";
      if (sign === "{") line.openBraces++;
      if (sign === "}" && line.openBraces > 0) line.openBraces--;
    }
    return "operator";
  },
  languageData: { commentTokens: { line: "'" }, wordChars: "$" },
});

const colours = HighlightStyle.define([
  { tag: tags.keyword, class: "basic-keyword" },
  { tag: tags.macroName, class: "basic-command" },
  { tag: tags.typeName, class: "basic-routine" },
  { tag: tags.atom, class: "basic-constant" },
  { tag: tags.number, class: "basic-number" },
  { tag: tags.string, class: "basic-string" },
  { tag: [tags.comment, tags.labelName], class: "basic-comment" },
  { tag: tags.meta, class: "basic-probe" },
  { tag: tags.operator, class: "basic-operator" },
]);

export const highlighting = [basic, syntaxHighlighting(colours)];

export const hasLineNumber = (state: EditorState, { from }: Line) =>
  syntaxTree(state).resolveInner(from, 1).name === "labelName";

/** For the manual's build: the code in pieces, each with its class in basic-colours.css or "". */
export function colouredPieces(code: string): { text: string; colour: string }[] {
  const pieces: { text: string; colour: string }[] = [];
  const put = (text: string, colour: string) => pieces.push({ text, colour });
  highlightCode(code, basic.parser.parse(code), colours, put, () => put("\n", ""));
  return pieces;
}
