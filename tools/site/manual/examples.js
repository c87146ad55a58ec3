// The complete programs among a page's fences. tests/docs/pages_test.cpp describes each kind of fence.
import { importShell } from "../shell-module.js";
import { textOf } from "./outline.js";

const { gatherFiles, makeFragment, openingCommentOf } = await importShell([
  "cartridge/text",
  "cartridge/links/link",
]);

const MAIN = "example.bas";
/** A link that builds on no edition needs nothing more to be fetched, and so works offline. */
const NO_EDITIONS = { newest: 0, read: () => Promise.reject(new Error("There is no edition.")) };

/** For "basic file=a.bas", this gives { kind: "basic", file: "a.bas" }. */
export function describeFence({ info }) {
  const [kind, ...attributes] = info.trim().split(/\s+/);
  return { kind, ...Object.fromEntries(attributes.map((attribute) => attribute.split("="))) };
}

/**
 * For each program, by the line of its fence, the `#program=` fragment that holds it and all that it
 * includes. `readProjectFile` gives undefined for a file that is not there.
 */
export async function fragmentsOf(tokens, readProjectFile) {
  const fragments = {};
  const pageFiles = new Map();
  let heading = "";
  for (const [at, token] of tokens.entries()) {
    if (token.type === "heading_open") heading = textOf(tokens[at + 1]);
    if (token.type !== "fence") continue;
    const { kind, file, from } = describeFence(token);
    if (kind !== "basic" || from) continue;
    pageFiles.set(file ?? MAIN, token.content);
    if (file) continue;
    const parcel = {
      title: openingCommentOf(token.content) || `Example: ${heading}`,
      game: "",
      prompt: false,
      speed: "full",
      main: MAIN,
      files: gatherFiles(MAIN, (path) => pageFiles.get(path) ?? readProjectFile(path)),
    };
    fragments[token.map[0]] = await makeFragment(parcel, NO_EDITIONS);
  }
  return fragments;
}
