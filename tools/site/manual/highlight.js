// Code as coloured HTML. BASIC is coloured by the editor's own rules and word list.
import hljs from "highlight.js/lib/core";
import MarkdownIt from "markdown-it";
import { importShell } from "../shell-module.js";

const LANGUAGES = "bash cmake cpp css javascript json python typescript xml yaml";
for (const name of LANGUAGES.split(" ")) {
  hljs.registerLanguage(name, (await import(`highlight.js/lib/languages/${name}`)).default);
}

const { escapeHtml } = new MarkdownIt().utils;

const markUp = ({ text, colour }) =>
  colour ? `<span class="${colour}">${escapeHtml(text)}</span>` : escapeHtml(text);

/** The manual's diffs are all of BASIC. The sign stands apart, so that a copy can leave it out. */
function diffLine(line, basic) {
  const [, sign, code] = /^([-+ ]?)([^]*)/.exec(line);
  const tag = { "+": "ins", "-": "del" }[sign] ?? "span";
  return `<${tag} class="line"><span class="sign">${sign}</span>${basic(code)}</${tag}>`;
}

/** Gives a function from code and its language to HTML. An unknown language is left plain. */
export async function makeHighlighter(words) {
  const define = { BUILT_EDITOR_DATA: JSON.stringify(words) };
  const { colouredPieces } = await importShell("editor/highlighting", { define });
  const basic = (code) => colouredPieces(code).map(markUp).join("");
  return (code, language) => {
    if (language === "basic") return basic(code);
    if (language === "diff") return code.replace(/.*\n/g, (line) => diffLine(line, basic));
    return hljs.getLanguage(language) ? hljs.highlight(code, { language }).value : escapeHtml(code);
  };
}
