// Has Eleventy write the manual's pages, in the layout of shell/pages/manual/layouts/page.njk.
import Eleventy from "@11ty/eleventy";
import { cp, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { importShell } from "../shell-module.js";
import { addressOf, pathOf, siteAddressFrom } from "./addresses.js";
import { searchEntriesOf } from "./search-entries.js";

const { exampleAddress, gameAddress } = await importShell("pages/play/route");

const INPUT = fileURLToPath(new URL("../../../shell/pages/manual", import.meta.url));

/** The play page's query for a game's or an example's main file. */
function queryOf(file, { games, examples }) {
  const isIt = (entry) => `basic/${entry.file}` === file;
  const [game, example] = [games.find(isIt), examples.find(isIt)];
  return game ? gameAddress(game.name) : example && exampleAddress(example.name);
}

/** What the layout and markdown.js know of a page. */
function dataOf(page, { sections, chapters }, catalogue) {
  const { file, path, title, parts, fragments } = page;
  const linkTo = (other) =>
    other && { title: other.title, href: addressOf(other.file, file), isCurrent: other === page };
  const at = chapters.indexOf(page);
  return {
    layout: "page.njk",
    permalink: path,
    file,
    title,
    fragments,
    site: siteAddressFrom(file),
    isSource: at < 0,
    playQuery: queryOf(file, catalogue),
    sections: sections.map(({ title, pages }) => ({ title, links: pages.map(linkTo) })),
    outline: parts.filter(({ level }) => level === 2 || level === 3),
    previous: at > 0 && linkTo(chapters[at - 1]),
    next: at >= 0 && linkTo(chapters[at + 1]),
  };
}

/** `manual` comes from readManual. */
export async function writeManual(manual, catalogue, output) {
  // Eleventy takes its folders from the current one.
  const eleventy = new Eleventy(relative(".", INPUT), relative(".", output), {
    configPath: false,
    quietMode: true,
    config(config) {
      config.setLayoutsDirectory("layouts");
      config.setTemplateFormats("md");
      config.setLibrary("md", manual.markdown);
      for (const page of manual.pages) {
        // The override keeps `{{` in a page from being read as a template's.
        const data = { ...dataOf(page, manual, catalogue), templateEngineOverride: "md" };
        config.addTemplate(`${page.path}.md`, page.text, data);
      }
    },
  });
  eleventy.disableLogger();
  await eleventy.write();

  for (const file of manual.pictures) await cp(join(manual.root, file), join(output, pathOf(file)));
  await writeFile(join(output, "search.json"), JSON.stringify(searchEntriesOf(manual)));
}
