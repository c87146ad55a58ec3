// Which program an element's markup asks for: `state`, else `src`, else a script, else `game`.
import { defaultGame, games, pictureOf, PROMPT } from "../catalogue";
import { addressOf, download } from "../download";
import type { Launch } from "../machine/machine";
import { fetchGame, fetchProgram, programOfSource } from "../program/program";
import type { NovaConsoleAttributes } from "../public";

type Markup = HTMLElement & NovaConsoleAttributes;

/** The text of the element's script, without the indentation that it has from the page. */
export function inlineSourceOf(element: Markup): string | undefined {
  const script = element.querySelector(':scope > script[type="text/basic" i]');
  const text = script?.textContent.replace(/^\s*\n/, "").trimEnd();
  const margin = /^[ \t]*/.exec(text ?? "")?.[0] ?? "";
  return text?.replace(new RegExp(`^${margin}`, "gm"), "");
}

function hasOwnProgram(element: Markup): boolean {
  return element.state !== "" || element.src !== "" || inlineSourceOf(element) !== undefined;
}

/** What can be told without fetching anything. Beside another program, `game` still describes it. */
export function describeChoice(element: Markup): { title: string; shape: number } {
  const name = element.game || (hasOwnProgram(element) ? "" : defaultGame);
  const game = games.find((entry) => entry.name === name);
  const fileName = /([^/?#]+)(?:[?#]|$)/.exec(element.src)?.[1];
  const kind = element.state ? "A saved game" : name === PROMPT ? "Nova BASIC" : "A BASIC program";
  const { width, height } = pictureOf(game);
  return { title: element.label || (fileName ?? game?.title ?? kind), shape: width / height };
}

/** A script that loads early meets an element whose children the parser has yet to add. */
async function parsed(page: Document): Promise<void> {
  if (page.readyState !== "loading") return;
  await new Promise((resolve) => {
    page.addEventListener("readystatechange", resolve, { once: true });
  });
}

export async function fetchChoice(element: Markup): Promise<Launch> {
  const atPrompt = element.game === PROMPT;
  if (element.state) {
    const what = "the saved game";
    return { atPrompt, state: await download(addressOf(element.state, what), what) };
  }
  if (element.src) return { atPrompt, program: await fetchProgram(element.src) };

  await parsed(element.ownerDocument);
  const source = inlineSourceOf(element);
  if (source !== undefined) return { atPrompt, program: await programOfSource(source) };
  if (atPrompt) return { atPrompt };
  return { atPrompt, program: await fetchGame(element.game || defaultGame) };
}
