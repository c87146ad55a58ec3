// The manual's sections and their order, which docs/index.md alone decides.
import { posix } from "node:path";
import { textOf } from "./outline.js";

export const CONTENTS_FILE = "docs/index.md";

/**
 * Each `##` heading starts a section, and each list item that begins with a link is one of its pages.
 * @returns {{ title: string, files: string[] }[]}
 */
export function sectionsOf(tokens) {
  const sections = [];
  for (const [at, token] of tokens.entries()) {
    if (token.type === "heading_open" && token.tag === "h2") {
      sections.push({ title: textOf(tokens[at + 1]), files: [] });
    } else if (token.type === "list_item_open") {
      const href = tokens[at + 2].children?.[0]?.attrGet("href");
      if (href?.endsWith(".md"))
        sections.at(-1)?.files.push(posix.join(posix.dirname(CONTENTS_FILE), href));
    }
  }
  return sections;
}
