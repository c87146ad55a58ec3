// The table rows that describe BASIC's commands and statements. Search and the editor lead to them.
import { textOf } from "./outline.js";

const withoutMarks = (text) => text.replaceAll("`", "");

export const usagesOf = ({ commands, statements }) => [
  ...commands,
  ...Object.values(statements).flat(),
];

/**
 * A markdown-it plugin. A row that starts with a word's usage gets that word as its id, such as
 * `#SPRITESHAPE`. No heading's id has capitals, so the two cannot clash.
 */
export function wordRows(markdown, words) {
  const names = new Map(usagesOf(words).map(({ name, usage }) => [withoutMarks(usage), name]));
  markdown.core.ruler.push("word_rows", ({ tokens }) => {
    const counts = new Map();
    for (const [at, row] of tokens.entries()) {
      if (row.type !== "tr_open" || tokens[at + 4]?.type !== "td_open") continue;
      const [usage, help] = [textOf(tokens[at + 2]), textOf(tokens[at + 5])];
      const name = names.get(usage);
      if (!name) continue;
      const count = (counts.get(name) ?? 0) + 1;
      counts.set(name, count);
      row.attrSet("id", count === 1 ? name : `${name}-${count}`);
      row.meta = { usage, help };
    }
  });
}

export const rowsOf = (tokens) =>
  tokens
    .filter(({ type, meta }) => type === "tr_open" && meta)
    .map((row) => ({ ...row.meta, id: row.attrGet("id") }));

/** The words, each with its `place` in the manual. A row with the word's own help is preferred. */
export function withPlaces(words, pages) {
  const rows = pages.flatMap(({ path, rows }) =>
    rows.map((row) => ({ ...row, place: `${path}#${row.id}` })),
  );
  const placed = (word) => {
    const found = rows.filter(({ usage }) => usage === withoutMarks(word.usage));
    const own = found.find(({ help }) => withoutMarks(word.help).startsWith(help));
    return { ...word, place: (own ?? found[0])?.place };
  };
  const forms = Object.entries(words.statements).map(([form, list]) => [form, list.map(placed)]);
  return { ...words, commands: words.commands.map(placed), statements: Object.fromEntries(forms) };
}
