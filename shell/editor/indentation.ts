import { indentOnInput, indentService } from "@codemirror/language";
import { EditorState } from "@codemirror/state";

const OPENS_BLOCK =
  /^\s*(SUB|FUNCTION|TYPE|ENUM|SELECT|CASE|DO|WHILE|FOR|ELSE|(ELSE)?IF\b.*\bTHEN(?=\s*('|$)))\b/i;
const CLOSES_BLOCK =
  /^\s*(END\s+(SUB|FUNCTION|TYPE|ENUM|IF|SELECT)|ENDIF|NEXT|LOOP|WEND|ELSE(IF)?|CASE)\b/i;
/** While a line's start looks like this, each key may change its indentation. */
const MAY_CLOSE_BLOCK = /^\s*(END\s+\w+|(ENDIF|NEXT|LOOP|WEND|ELSE|CASE)\w{0,2})$/i;
const ENDS_ITS_LOOP = /:\s*(NEXT|LOOP|WEND)\b/i;
const INDENT = 2;

const depthOf = (line: string) => line.search(/\S|$/);

/** A line goes under the last one with text, further in if that opens a block. */
const byBlocks = indentService.of((context, position) => {
  const { from, text } = context.lineAt(position, 1);
  // Enter asks before its line is broken, so the first piece above may be on this very line.
  let above = from === context.simulatedBreak ? context.lineAt(from, -1) : { from, text: "" };
  while (above.text.trim() === "" && above.from > 0) above = context.lineAt(above.from - 1, -1);
  const inward = OPENS_BLOCK.test(above.text) && !ENDS_ITS_LOOP.test(above.text) ? 1 : 0;
  const closes =
    CLOSES_BLOCK.test(text) && !(/^\s*SELECT/i.test(above.text) && /^\s*CASE/i.test(text));
  const outward = /^\s*END\s+SELECT/i.test(text) ? 2 : Number(closes);
  return Math.max(depthOf(above.text) + (inward - outward) * INDENT, 0);
});

export const indentation = [
  byBlocks,
  indentOnInput(),
  EditorState.languageData.of(() => [{ indentOnInput: MAY_CLOSE_BLOCK }]),
];
