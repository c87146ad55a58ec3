// A markdown-it plugin that lets tables fit a phone. shell/pages/manual/text.css does the rest.
import { textOf } from "./outline.js";

/** A cell with more characters than this is prose, and not a figure or a name. */
const LONGEST_FIGURE = 24;

/** Each table's opening token, with its rows of cells. The first row has the headings. */
function tablesIn(tokens) {
  const tables = [];
  for (const [at, token] of tokens.entries()) {
    if (token.type === "table_open") tables.push({ table: token, rows: [] });
    if (token.type === "tr_open") tables.at(-1).rows.push([]);
    if (token.type === "th_open" || token.type === "td_open") {
      const cell = { open: token, text: textOf(tokens[at + 1]), close: tokens[at + 2] };
      tables.at(-1).rows.at(-1).push(cell);
    }
  }
  return tables;
}

/** A phone stacks the cells of a row of prose. If there are several, each needs its heading. */
function markProse({ table, rows: [headings, ...body] }) {
  const isProse = ({ text }, column) => column > 0 && text.length > LONGEST_FIGURE;
  if (!body.some((row) => row.some(isProse))) return;
  table.attrSet("class", "prose");
  if (headings.length < 3) return;
  for (const row of body) {
    for (const [column, { open }] of row.entries()) {
      if (column > 0) open.attrSet("data-heading", headings[column].text);
    }
  }
}

/** Markdown demands a heading for each column, but an empty one only puzzles a screen reader. */
function dropEmptyHeadings({ rows: [headings] }) {
  for (const { open, text, close } of headings) if (text === "") open.tag = close.tag = "td";
}

export function fittedTables({ core, renderer: { rules } }) {
  core.ruler.push("fitted_tables", ({ tokens }) => {
    for (const table of tablesIn(tokens)) {
      markProse(table);
      dropEmptyHeadings(table);
    }
  });
  // A wide table scrolls in its own box, which the keyboard can reach.
  rules.table_open = (tokens, at, options, page, renderer) =>
    `<div class="table" tabindex="0">${renderer.renderToken(tokens, at, options)}`;
  rules.table_close = () => "</table></div>";
}
