// Code as coloured HTML. BASIC is coloured by the editor's own rules and word list.
import hljs from "highlight.js/lib/core";
import MarkdownIt from "markdown-it";
import { importShell } from "../shell-module.js";

const LANGUAGES = "bash cmake cpp css diff javascript json python typescript xml yaml";
for (const name of LANGUAGES.split(" ")) {
  hljs.registerLanguage(name, (await import(`highlight.js/lib/languages/${name}`)).default);
}

const { escapeHtml } = new MarkdownIt().utils;

const markUp = ({ text, colour }) =>
  colour ? `<span class="${colour}">${escapeHtml(text)}</span>` : escapeHtml(text);

/** Gives a function from code and its language to HTML. An unknown language is left plain. */
export async function makeHighlighter(words) {
  const define = { BUILT_EDITOR_DATA: JSON.stringify(words) };
  const { colouredPieces } = await importShell("editor/highlighting", { define });
  return (code, language) => {
    if (language === "basic") return colouredPieces(code).map(markUp).join("");
    return hljs.getLanguage(language) ? hljs.highlight(code, { language }).value : escapeHtml(code);
  };
}
