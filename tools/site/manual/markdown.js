// How GitHub Markdown becomes the manual's HTML.
import { slug } from "github-slugger";
import MarkdownIt from "markdown-it";
import anchor from "markdown-it-anchor";
import { addressOf, isElsewhere, siteAddressFrom, targetOf } from "./addresses.js";
import { describeFence } from "./examples.js";
import { makeHighlighter } from "./highlight.js";
import { fittedTables } from "./tables.js";
import { wordRows } from "./word-rows.js";

const CAPTIONS = new Map([
  ["input", "You type"],
  ["output", "It prints"],
  ["report", "The console reports"],
  ["session", "At the Ready prompt"],
]);

// In each rule, `page` is the data that write.js gives to the page's template.

function relativeLinks({ renderer: { rules } }) {
  const relink = (token, attribute, page) => {
    const href = token.attrGet(attribute);
    if (isElsewhere(href) || href.startsWith("#")) return;
    const { file, anchor } = targetOf(href, page.file);
    token.attrSet(attribute, addressOf(file, page.file) + (anchor && `#${anchor}`));
  };
  const renderImage = rules.image;
  rules.image = (tokens, at, options, page, renderer) => {
    relink(tokens[at], "src", page);
    return renderImage(tokens, at, options, page, renderer);
  };
  rules.link_open = (tokens, at, options, page, renderer) => {
    relink(tokens[at], "href", page);
    return renderer.renderToken(tokens, at, options);
  };
}

function codeFigures({ renderer: { rules }, utils: { escapeHtml } }, highlight) {
  const captionOf = ({ kind, file, from }, page) => {
    if (file) return escapeHtml(file);
    if (!from || from === page.file) return CAPTIONS.get(kind);
    return `From <a href="${addressOf(from, page.file)}">${escapeHtml(from)}</a>`;
  };
  // shell/pages/manual/examples.ts finds the program to run in the editor's link.
  const buttonsOf = (fragment, page) => `<div class="example">
<button type="button">Run</button>
<a href="${siteAddressFrom(page.file)}?edit${fragment}">Open in the editor</a></div>`;

  rules.fence = rules.code_block = (tokens, at, options, page) => {
    const { content, map } = tokens[at];
    const fence = describeFence(tokens[at]);
    const [caption, fragment] = [captionOf(fence, page), page.fragments[map[0]]];
    return `<figure class="code" data-kind="${escapeHtml(fence.kind)}">
${caption ? `<figcaption>${caption}</figcaption>` : ""}
<pre tabindex="0"><code>${highlight(content, fence.kind)}</code></pre>
${fragment ? buttonsOf(fragment, page) : ""}</figure>`;
  };
}

export async function makeMarkdown(words) {
  return new MarkdownIt()
    .use(anchor, { slugify: slug, tabIndex: false, permalink: anchor.permalink.headerLink() })
    .use(wordRows, words)
    .use(relativeLinks)
    .use(fittedTables)
    .use(codeFigures, await makeHighlighter(words));
}
