import { Chunk } from "@codemirror/merge";
import { Text } from "@codemirror/state";

/** Whole lines of a base text, and what replaces them. */
interface Edit {
  from: number;
  to: number;
  insert: string;
}

/** Both texts end with a line break. */
function editsBetween(base: string, changed: string): Edit[] {
  const chunks = Chunk.build(Text.of(base.split("\n")), Text.of(changed.split("\n")));
  return chunks.map(({ fromA, toA, fromB, toB }) => ({
    from: fromA,
    to: toA,
    insert: changed.slice(fromB, toB),
  }));
}

const isSame = (a: Edit, b: Edit) => a.from === b.from && a.to === b.to && a.insert === b.insert;
/** Lines added just above a changed one are no clash. Two additions in one place are. */
const clash = (a: Edit, b: Edit) =>
  (a.from === b.from && a.to === b.to) || (a.from < b.to && b.from < a.to);

/** `base` with the changes of both versions. Undefined if they change the same lines. */
export function merge(base: string, mine: string, theirs: string): string | undefined {
  const myEdits = editsBetween(`${base}\n`, `${mine}\n`);
  const theirEdits = editsBetween(`${base}\n`, `${theirs}\n`).filter(
    (edit) => !myEdits.some((other) => isSame(edit, other)),
  );
  if (theirEdits.some((edit) => myEdits.some((other) => clash(edit, other)))) return undefined;
  let text = `${base}\n`;
  for (const { from, to, insert } of [...myEdits, ...theirEdits].sort(
    (a, b) => b.from - a.from || b.to - a.to,
  )) {
    text = text.slice(0, from) + insert + text.slice(to);
  }
  return text.slice(0, -1);
}
