// The search dialog. The manual's text is fetched when it is first opened.
import { make } from "../../base/dom";
import { find } from "../find";
import { makeFinder, WORD, type Entry, type Match } from "./search-index";

const MANUAL = new URL("manual/", import.meta.url);
const MOST_RESULTS = 20;
/** How many pieces an excerpt has, and how many come before the match. Half of them are words. */
const EXCERPT = { length: 50, lead: 12 };

const dialog = find("#Manual-search", HTMLDialogElement);
const field = find("#Manual-search input", HTMLInputElement);
const status = find("#Manual-search [role=status]", HTMLElement);
const list = find("#Manual-search ul", HTMLElement);

let finder: Promise<(query: string) => Match[]> | undefined;

async function fetchFinder(): NonNullable<typeof finder> {
  const reply = await fetch(new URL("search.json", MANUAL));
  return makeFinder((await reply.json()) as Entry[]);
}

/** The text around the first of `terms`, with each of them marked. */
function excerptOf(text: string, terms: string[]): (Node | string)[] {
  const pieces = text.split(WORD);
  const isTerm = (piece: string) => terms.includes(piece.toLowerCase());
  const start = Math.max(pieces.findIndex(isTerm) - EXCERPT.lead, 0);
  const end = start + EXCERPT.length;
  const shown = pieces.slice(start, end).map((it) => (isTerm(it) ? make("mark", {}, it) : it));
  return [start > 1 ? "…" : "", ...shown, end < pieces.length ? "…" : ""];
}

function resultOf({ place, page, word, title, text, terms }: Match): HTMLElement {
  const link = make(
    "a",
    { href: new URL(place, MANUAL).href },
    make(word ? "code" : "strong", {}, title),
    make("small", {}, page === title ? "" : page),
    make("span", {}, ...excerptOf(text, terms)),
  );
  return make("li", {}, link);
}

function describeCount(count: number): string {
  if (count === 0) return "Nothing in the manual matches that.";
  if (count > MOST_RESULTS) return `The best ${MOST_RESULTS} of ${count} results`;
  return count === 1 ? "1 result" : `${count} results`;
}

async function showResults(): Promise<void> {
  try {
    const matches = (await (finder ??= fetchFinder()))(field.value);
    list.replaceChildren(...matches.slice(0, MOST_RESULTS).map(resultOf));
    list.scrollTop = 0;
    status.textContent = field.value.trim() && describeCount(matches.length);
  } catch {
    finder = undefined;
    status.textContent = "Search could not be fetched. Connect to the network, and type again.";
  }
}

function open(): void {
  dialog.showModal();
  field.select();
  void showResults();
}

function onDialogKey(event: KeyboardEvent): void {
  const stops: HTMLElement[] = [field, ...list.querySelectorAll("a")];
  const at = stops.findIndex((stop) => stop === event.target);
  if (event.isComposing) return;
  if (event.key === "ArrowDown") stops[at + 1]?.focus();
  else if (event.key === "ArrowUp") stops[at - 1]?.focus();
  // A search field would only empty itself.
  else if (event.key === "Escape") dialog.close();
  else if (event.key === "Enter" && event.target === field)
    void showResults().then(() => list.querySelector("a")?.click());
  else return;
  event.preventDefault();
}

export function offerSearch(): void {
  find("#Manual-find", HTMLElement).addEventListener("click", open);
  document.addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey ? event.key === "k" : event.key === "/";
    if (!isShortcut || dialog.open) return;
    event.preventDefault();
    open();
  });
  field.addEventListener("input", () => void showResults());
  dialog.addEventListener("keydown", onDialogKey);
  // A click on the backdrop has the dialog as its target. A result on this page loads no other.
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target instanceof Element && target.closest("a"))) dialog.close();
  });
}
