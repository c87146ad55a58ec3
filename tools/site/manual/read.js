// Reads the manual: the pages that docs/index.md lists, and every file that they link to.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { isElsewhere, isPicture, isSitePage, pathOf, targetOf } from "./addresses.js";
import { CONTENTS_FILE, sectionsOf } from "./contents.js";
import { describeFence, fragmentsOf } from "./examples.js";
import { makeMarkdown } from "./markdown.js";
import { partsOf } from "./outline.js";
import { markdownOfFile, markdownOfFolder } from "./source-pages.js";
import { rowsOf, withPlaces } from "./word-rows.js";

/** The files under `root`, by their paths within it. */
function projectAt(root) {
  const stat = (file) =>
    file.startsWith("..") ? undefined : statSync(join(root, file), { throwIfNoEntry: false });
  return {
    has: (file) => stat(file) !== undefined,
    text: (file) => (stat(file)?.isFile() ? readFileSync(join(root, file), "utf8") : undefined),
    names: (folder, options) => readdirSync(join(root, folder), options).sort(),
  };
}

/** Links, pictures, and the files that excerpts come from, each with the line where its block starts. */
function linksOf(tokens) {
  let line = 0;
  return tokens.flatMap((token) => {
    if (token.map) line = token.map[0] + 1;
    const from = token.type === "fence" && describeFence(token).from;
    if (from) return { line, href: `/${from}` };
    return (token.children ?? []).flatMap((child) => {
      if (child.type === "image") return { line, href: child.attrGet("src"), isShown: true };
      return child.type === "link_open" ? { line, href: child.attrGet("href") } : [];
    });
  });
}

async function readPage(file, text, markdown, project) {
  const tokens = markdown.parse(text, {});
  const parts = partsOf(tokens);
  return {
    file,
    path: pathOf(file),
    text,
    title: parts[0]?.level === 1 ? parts[0].title : undefined,
    parts,
    rows: rowsOf(tokens),
    links: linksOf(tokens).map((link) => ({ ...link, ...targetOf(link.href, file) })),
    fragments: await fragmentsOf(tokens, project.text),
  };
}

/** Undefined for a file that is not text. */
function markdownOfSource(file, project) {
  const text = project.text(file);
  if (text === undefined) return markdownOfFolder(file, project.names(file));
  return text.includes("\0") ? undefined : markdownOfFile(file, text);
}

function faultOfLink({ href, file, anchor, isShown }, pages, project) {
  if (isElsewhere(href))
    return isShown && `the picture ${href} is on another host. Put it in docs/images.`;
  if (!project.has(file)) return `the link to ${href} is dead: there is no ${file}.`;
  if (isPicture(file) || isSitePage(file)) return undefined;
  const page = pages.get(file);
  if (!page) return `the link to ${href} leads to a file that is neither text nor a picture.`;
  if (anchor && !page.parts.some(({ id }) => id === anchor))
    return `the link to ${href} is dead: ${file} has no such heading.`;
  return undefined;
}

function faultsOf(pages, listed, project) {
  const unlisted = project
    .names("docs", { recursive: true })
    .map((name) => `docs/${name.replaceAll(sep, "/")}`)
    .filter((file) => file.endsWith(".md") && !listed.includes(file));
  const repeated = listed.filter((file, at) => listed.indexOf(file) < at);
  const untitled = [...pages.values()].filter(({ title }) => !title);
  return [
    ...unlisted.map((file) => `${file}: ${CONTENTS_FILE} does not list this page. Add it there.`),
    ...repeated.map((file) => `${file}: ${CONTENTS_FILE} lists this page twice.`),
    ...untitled.map(({ file }) => `${file}: the first heading must be the page's "# Title".`),
    ...[...pages.values()].flatMap(({ file, links }) =>
      links.flatMap((link) => {
        const fault = faultOfLink(link, pages, project);
        return fault ? `${file}:${link.line}: ${fault}` : [];
      }),
    ),
  ];
}

/**
 * `root` is the project's folder, and `words` are the editor's. In the result, `chapters` are the
 * listed pages in their order, `pages` has those of source files too, and `faults` are messages.
 */
export async function readManual(root, words) {
  const project = projectAt(root);
  const markdown = await makeMarkdown(words);
  const contents = sectionsOf(markdown.parse(project.text(CONTENTS_FILE), {}));
  const listed = [CONTENTS_FILE, ...contents.flatMap(({ files }) => files)];

  const pages = new Map();
  const pictures = [];
  // The loop also visits the files that it adds.
  const wanted = new Set(listed);
  for (const file of wanted) {
    if (!project.has(file) || isSitePage(file)) continue;
    if (isPicture(file)) {
      pictures.push(file);
      continue;
    }
    const isProse = listed.includes(file) || /^docs\/.*\.md$/.test(file);
    const text = isProse ? project.text(file) : markdownOfSource(file, project);
    if (text === undefined) continue;
    const page = await readPage(file, text, markdown, project);
    pages.set(file, page);
    for (const link of page.links) if (!isElsewhere(link.href)) wanted.add(link.file);
  }

  const pagesOf = (files) => files.flatMap((file) => pages.get(file) ?? []);
  const chapters = pagesOf(listed);
  return {
    root,
    markdown,
    sections: contents.map(({ title, files }) => ({ title, pages: pagesOf(files) })),
    chapters,
    pages: [...pages.values()],
    pictures,
    words: withPlaces(words, chapters),
    faults: faultsOf(pages, listed, project),
  };
}
