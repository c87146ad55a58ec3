// Long lines in a narrow editor. A comment that is lined up far to the right moves in, and what
// still does not fit goes on below, indented. The text itself never changes. code.css has the rest.
import type { Range } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const GAP_BEFORE_COMMENT = /^(\s*(?:[^'"\s]|"[^"]*"|\s(?! *'))+)( {3,})'/;
const DEEPEST_INDENT = 12;
/** Longer lines are no use to line up, and would only slow the pattern. */
const LONGEST_LINE = 200;

function layOut({ state, viewport }: EditorView): Range<Decoration>[] {
  const ranges: Range<Decoration>[] = [];
  const last = state.doc.lineAt(viewport.to).number;
  for (let number = state.doc.lineAt(viewport.from).number; number <= last; number++) {
    const { from, text } = state.doc.line(number);
    const margin = /^ *(\d+ +)?/.exec(text)?.[0].length ?? 0;
    const style = `--hang: ${Math.min(margin, DEEPEST_INDENT) + 2}ch`;
    ranges.push(Decoration.line({ attributes: { style } }).range(from));

    if (text.length > LONGEST_LINE) continue;
    const [, code, gap] = GAP_BEFORE_COMMENT.exec(text) ?? [];
    if (!code || !gap) continue;
    const attributes = { style: `--gap: ${gap.length}; --rest: ${text.length - gap.length}` };
    const start = from + code.length;
    ranges.push(
      Decoration.mark({ class: "basic-gap", attributes }).range(start, start + gap.length),
    );
  }
  return ranges;
}

export const wrapping = [
  EditorView.lineWrapping,
  EditorView.decorations.of((view) => Decoration.set(layOut(view), true)),
];
