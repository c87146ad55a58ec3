// What the editor knows of the language and its experiments.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findBots } from "./catalogue.js";

/** The web build writes it from the core's own tables. */
const WORDS = new URL("../../build/web/web/words/editor-words.json", import.meta.url);

/**
 * docs/console/editor-and-lab.md has the format.
 * @param {string} text
 * @param {string} name
 * @returns {import("../../shell/editor/experiments").Experiment}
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

export const readWords = () => JSON.parse(readFileSync(WORDS, "utf8"));

/**
 * What editor/built.ts declares.
 * @param {string} basicFolder
 * @param {object} [words] those of the manual also have their places in it
 */
export function editorData(basicFolder, words = readWords()) {
  return {
    ...words,
    experiments: findExperiments(basicFolder),
    bots: findBots(basicFolder),
  };
}
