// Which program an element's markup asks for: `state`, else `src`, else a script, else `game`.
import { defaultGame, gameNamed, pictureOf, PROMPT } from "../cartridge/catalogue";
import { resolve, type Source } from "../cartridge/resolve";
import type { NovaConsoleAttributes } from "../public";

type Markup = HTMLElement & NovaConsoleAttributes;

/** The text of the element's script, without the indentation that it has from the page. */
export function inlineSourceOf(element: Markup): string | undefined {
  const script = element.querySelector(':scope > script[type="text/basic" i]');
  const text = script?.textContent.replace(/^\s*\n/, "").trimEnd();
  const margin = /^[ \t]*/.exec(text ?? "")?.[0] ?? "";
  return text?.replace(new RegExp(`^${margin}`, "gm"), "");
}

/** Beside another program, `game` still describes it. */
function gameOf(element: Markup): string {
  const hasOwnProgram = element.state || element.src || inlineSourceOf(element) !== undefined;
  return element.game || (hasOwnProgram ? "" : defaultGame);
}

export function pictureShapeOf(element: Markup): number {
  const { width, height } = pictureOf(gameOf(element));
  return width / height;
}

function sourceOfParsed(element: Markup): Source {
  const { state, src } = element;
  const game = gameOf(element);
  const atPrompt = game === PROMPT;
  const kind = state ? "A saved game" : atPrompt ? "Nova BASIC" : "A BASIC program";
  const name = /([^/?#]+)(?:[?#]|$)/.exec(src)?.[1] ?? gameNamed(game)?.title ?? kind;
  if (state) return { kind: "state", address: state, name };
  if (src) return { kind: "address", address: src, atPrompt, name };
  const file = inlineSourceOf(element);
  return file === undefined ? { kind: "game", game, name } : { kind: "file", file, atPrompt, name };
}

export function sourceOfMarkup(element: Markup): Source {
  const source = sourceOfParsed(element);
  const page = element.ownerDocument;
  if (page.readyState !== "loading" || element.state || element.src) return source;
  // A script that loads early meets an element whose children the parser has yet to add.
  const parsed = new Promise((resolve) => {
    page.addEventListener("readystatechange", resolve, { once: true });
  });
  return {
    kind: "search",
    name: source.name,
    atPrompt: element.game === PROMPT,
    search: (reader) => parsed.then(() => resolve(sourceOfParsed(element), reader)),
  };
}
