// What the editor knows of the language and its experiments. Each fact is read from the place that
// already holds it: the command tables by way of docs/commands.md, which a test keeps true to them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The word with which each piece of code in a cell begins, unless it only closes a block. */
const FIRST_WORDS = /(?<![^ ])`(?!END )([A-Z]+)/g;

/** @param {string} path from the project's root */
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
/** @param {string} markdown */
const plain = (markdown) => markdown.replace(/\[([^\]]*)\]\([^)]*\)/g, "$1").replace(/[`\\]/g, "");

/**
 * The rows of a page's tables that start with code, as lists of cells.
 * @param {string} markdown
 */
function rowsOf(markdown) {
  return markdown
    .split("\n")
    .filter((line) => line.startsWith("| `"))
    .map((line) => line.slice(2, -2).split(" | "));
}

function commandUsages() {
  return rowsOf(read("docs/commands.md")).map(([usage, help, ranges]) => ({
    name: /[A-Z]+\$?/.exec(usage)[0],
    usage: plain(usage),
    help: ranges ? `${help} (${ranges})` : help,
  }));
}

/**
 * The statements in one section of the language guide.
 * @param {string} heading
 */
function statementUsages(heading) {
  const sections = read("docs/language.md").split(/^## /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  if (!section) throw new Error(`language.md has no section "${heading}", which the editor needs.`);
  return rowsOf(section).flatMap(([usage, help]) => {
    const names = new Set([...usage.matchAll(FIRST_WORDS)].map(([, name]) => name));
    return [...names].map((name) => ({ name, usage: plain(usage), help: plain(help) }));
  });
}

/**
 * @param {string} list
 * @returns {string[]}
 */
function reservedWords(list) {
  const header = read("core/lang/syntax/reserved_words.h");
  const words = new RegExp(`${list} =\\s*listOf\\(([^)]*)\\)`).exec(header)?.[1];
  if (!words) throw new Error(`reserved_words.h has no list ${list}, which the editor needs.`);
  return JSON.parse(`[${words}]`);
}

/**
 * docs/editor.md has the format.
 * @param {string} text
 * @param {string} name
 * @returns {import("../editor/experiments").Experiment}
 */
function parseExperiment(text, name) {
  const [head, ...sections] = text.trimEnd().split(/^--- /m);
  const [title, ...description] = head.trim().split(/\n+/);
  const hunks = sections.map((section) => {
    const [heading, ...lines] = section.trimEnd().split("\n");
    const [path, game] = heading.split(" in ");
    return { path, game, lines: lines.map((line) => line || " ") };
  });
  const isSound = ({ lines }) => lines.length > 0 && lines.every((line) => /^[-+ ]/.test(line));
  if (description.length === 0 || hunks.length === 0 || !hunks.every(isSound)) {
    throw new Error(`experiments/${name} must be a title, a description and "--- file" diffs`);
  }
  return { title, description: description.join(" "), hunks };
}

/** @param {string} basicFolder */
function findExperiments(basicFolder) {
  const folder = join(basicFolder, "experiments");
  return readdirSync(folder)
    .sort()
    .filter((name) => name.endsWith(".diff"))
    .map((name) => parseExperiment(readFileSync(join(folder, name), "utf8"), name));
}

/**
 * What editor/built.ts declares.
 * @param {string} basicFolder
 */
export function editorData(basicFolder) {
  return {
    commands: commandUsages(),
    statements: {
      both: statementUsages("Statements of both forms"),
      numbered: statementUsages("The numbered form"),
      structured: statementUsages("The structured form"),
    },
    structuredKeywords: reservedWords("kStructured"),
    numberedKeywords: reservedWords("kAnywhere"),
    experiments: findExperiments(basicFolder),
  };
}
