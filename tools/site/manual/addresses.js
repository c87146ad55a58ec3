// Where each of the project's files stands in the manual, and how one page links to another. Every
// link is relative, so the site works from any folder.
import { posix } from "node:path";

/** The site has these as pages of its own. */
const SITE_PAGES = new Map([
  ["shell/pages/play/index.html", "../index.html"],
  ["shell/pages/article/ghosts.html", "../ghosts.html"],
]);

export const isSitePage = (file) => SITE_PAGES.has(file);
export const isPicture = (file) => /\.(png|svg|gif|jpe?g|webp)$/.test(file);
export const isElsewhere = (href) => /^([a-z][a-z+]*:|\/\/)/i.test(href);

/** The path within dist/manual/ of what shows `file`, which is a path within the project. */
export function pathOf(file) {
  if (isSitePage(file)) return SITE_PAGES.get(file);
  if (file === "CHANGELOG.md") return "changelog.html";
  if (file.startsWith("docs/") && (file.endsWith(".md") || isPicture(file)))
    return file.slice("docs/".length).replace(/\.md$/, ".html");
  // GitHub Pages leaves out names that start with a dot.
  const path = `source/${file.replace(/(^|\/)\./g, "$1dot-")}`;
  return isPicture(file) ? path : `${path}.html`;
}

/** What a link that is written in the file `from` names. */
export function targetOf(href, from) {
  const [path, anchor = ""] = href.split("#").map(decodeURIComponent);
  const folder = path.startsWith("/") ? "." : posix.dirname(from);
  return { file: path ? posix.join(folder, path).replace(/\/$/, "") : from, anchor };
}

/** The address of `file`'s place in the manual, as seen from that of `from`. */
export function addressOf(file, from) {
  const [start, end] = [from, file].map((it) => posix.join("/manual", pathOf(it)));
  return encodeURI(posix.relative(posix.dirname(start), end));
}

/** The address of the site's own folder. */
export const siteAddressFrom = (file) => "../".repeat(pathOf(file).split("/").length);
