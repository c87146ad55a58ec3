// A page's text, cut up at its headings.

/** What a reader sees of an inline token. */
export const textOf = ({ children }) =>
  children.map(({ type, content }) => (type.endsWith("break") ? " " : content)).join("");

/** @returns {{ level: number, id: string, title: string, text: string }[]} */
export function partsOf(tokens) {
  const parts = [];
  for (const [at, token] of tokens.entries()) {
    if (token.type !== "inline") continue;
    const opener = tokens[at - 1];
    if (opener.type === "heading_open") {
      const level = Number(opener.tag.slice(1));
      parts.push({ level, id: opener.attrGet("id"), title: textOf(token), text: "" });
    } else if (parts.length > 0) {
      parts.at(-1).text += `${textOf(token)} `;
    }
  }
  return parts;
}
