import { examples, games, mazeMaker } from "../../cartridge/catalogue";
import { starters } from "../../cartridge/starters";
import { make } from "../../base/dom";
import { find } from "../find";
import {
  destinations,
  exampleAddress,
  gameAddress,
  lessonAddress,
  NEW_MAZE_ADDRESS,
  newAddress,
  type Destination,
} from "./route";

const OWN_LINKS = "a[href^='?']";

function card(href: string, { title, description }: Destination): HTMLElement {
  const sentence = description.charAt(0).toUpperCase() + description.slice(1);
  return make("a", { href }, make("strong", {}, title), make("span", {}, sentence));
}

/** Fills the header, the chooser and the workbench with links to all that the catalogue holds. */
export function listPrograms(): void {
  for (const { name, title } of games) {
    find("#tabs", HTMLElement).append(make("a", { href: gameAddress(name) }, title));
  }
  for (const game of destinations) {
    find("#chooser-games", HTMLElement).append(card(gameAddress(game.name), game));
  }
  const teacher = games.find((game) => game.lessons);
  if (teacher?.lessons) {
    const href = lessonAddress(teacher.name);
    const learn = { name: teacher.name, title: "Learn", description: teacher.lessons };
    find("#chooser-games", HTMLElement).append(card(href, learn));
  }
  if (mazeMaker?.mazes) {
    const maker = { name: mazeMaker.name, title: "Make a maze", description: mazeMaker.mazes };
    find("#chooser-games", HTMLElement).append(card(NEW_MAZE_ADDRESS, maker));
  }
  for (const list of document.querySelectorAll("#chooser-new, #workbench-new")) {
    list.append(...starters.map((starter) => card(newAddress(starter.name), starter)));
  }
  for (const list of document.querySelectorAll("#chooser-examples, #workbench-examples")) {
    list.append(...examples.map((example) => card(exampleAddress(example.name), example)));
  }
}

export function markCurrentLinks(current: string[]): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>(OWN_LINKS)) {
    link.ariaCurrent = current.includes(link.search) ? "page" : null;
  }
}

/** Follows the page's own links without a reload, which would lock the sound again. */
export function followLinks(go: (address: string) => void): void {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest(OWN_LINKS) : null;
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!(link instanceof HTMLAnchorElement) || opensElsewhere) return;
    event.preventDefault();
    go(link.search);
  });
}
