// The shelf, as this browser keeps it: in IndexedDB, and the same in every tab.
import { IndexedTable } from "../../base/table";
import { editions } from "../../cartridge/links/editions";
import { adoptFirstReleaseDrafts } from "../../cartridge/shelf/first-release";
import { Shelf, type ShelfNews } from "../../cartridge/shelf/shelf";

export const shelf = new Shelf(
  new IndexedTable("nova-console-programs", "programs"),
  new IndexedTable("nova-console-pictures", "pictures"),
);

/** Settles once the shelf has been read, or has been given up on. */
export const shelfIsReady = shelf.read().then(() => adoptFirstReleaseDrafts(shelf, editions));

const otherTabs = new BroadcastChannel("nova-console-programs");
let hasAskedToPersist = false;

otherTabs.onmessage = ({ data }: MessageEvent<ShelfNews>) => {
  shelf.hear(data);
};
shelf.events.on("change", (news, isOurs) => {
  if (!isOurs) return;
  otherTabs.postMessage(news);
  // Not before there is something to keep, since Firefox puts the question to the user.
  if (!hasAskedToPersist && "storage" in navigator) navigator.storage.persist().catch(() => false);
  hasAskedToPersist = true;
});
// A tab that the browser has frozen hears nothing.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) void shelf.read();
});
addEventListener("beforeunload", (event) => {
  if (!shelf.isSaved) event.preventDefault();
});
