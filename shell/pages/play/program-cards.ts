import { make } from "../../base/dom";
import {
  examples,
  games,
  mazeMaker,
  pictureOf,
  previewPathOf,
  type CatalogueEntry,
} from "../../cartridge/catalogue";
import { starters } from "../../cartridge/starters";
import { find } from "../find";
import {
  exampleAddress,
  gameAddress,
  lessonAddress,
  NEW_MAZE_ADDRESS,
  newAddress,
  PROMPT_ENTRY,
} from "./route";

function card(href: string, title: string, description: string): HTMLElement {
  const sentence = description.charAt(0).toUpperCase() + description.slice(1);
  return make("a", { href }, make("strong", {}, title), make("span", {}, sentence));
}

/** The picture is fetched only when the card comes into view. */
function picturedCard(href: string, entry: CatalogueEntry): HTMLElement {
  const link = card(href, entry.title, entry.description);
  const { width, height } = pictureOf(entry.name);
  link.style.setProperty("--shape", String(width / height));
  link.prepend(make("img", { loading: "lazy", alt: "", src: previewPathOf(entry) }));
  return link;
}

function otherWaysIn(): HTMLElement[] {
  const teacher = games.find((game) => game.lessons);
  return [
    teacher?.lessons && card(lessonAddress(teacher.name), "Learn", teacher.lessons),
    mazeMaker?.mazes && card(NEW_MAZE_ADDRESS, "Make a maze", mazeMaker.mazes),
    card(gameAddress(PROMPT_ENTRY.name), PROMPT_ENTRY.title, PROMPT_ENTRY.description),
  ].filter((link) => link instanceof HTMLElement);
}

/** Fills the header, the chooser and the workbench with links to all that the catalogue holds. */
export function listPrograms(): void {
  const add = (list: string, ...links: HTMLElement[]) => {
    find(list, HTMLElement).append(...links);
  };
  for (const game of games) {
    const href = gameAddress(game.name);
    add("#tabs", make("a", { href }, game.title));
    add("#chooser-games", picturedCard(href, game));
  }
  add("#chooser-ways", ...otherWaysIn());
  for (const { name, title, description } of starters) {
    add("#chooser-new", card(newAddress(name), title, description));
    add("#workbench-new", card(newAddress(name), title, description));
  }
  for (const example of examples) {
    const href = exampleAddress(example.name);
    add("#chooser-examples", picturedCard(href, example));
    add("#workbench-examples", card(href, example.title, example.description));
  }
}
