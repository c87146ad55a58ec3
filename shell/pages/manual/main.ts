// What the manual's pages do besides being read. tools/site/manual/ writes the pages themselves.
import { find } from "../find";
import { ALL_KEPT } from "../offline/protocol";
import { startWorker } from "../start-worker";
import { offerExamples } from "./examples";
import { offerSearch } from "./search";

/** The list is longer than most windows, and each page starts with it scrolled to the top. */
function revealCurrentPage(): void {
  const list = find("#Manual-pages", HTMLElement);
  const reveal = () => {
    const link = list.querySelector<HTMLElement>("[aria-current]");
    if (link) list.scrollTop = link.offsetTop - list.clientHeight / 2;
  };
  list.addEventListener("toggle", reveal);
  reveal();
}

revealCurrentPage();
offerSearch();
offerExamples();
startWorker((news) => {
  if (news === ALL_KEPT) find("#Manual-offline", HTMLElement).hidden = false;
});
