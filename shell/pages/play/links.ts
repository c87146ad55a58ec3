// The page's own links: those whose address is only a query.

const OWN_LINKS = "a[href^='?']";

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
