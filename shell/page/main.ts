// The play page. It uses <nova-console> as any other page could, but for element/editor-door.ts.
import { defaultGame, PROMPT } from "../catalogue";
import { doorOf } from "../element/editor-door";
import { isMediaFile, isStateFile } from "../files";
import { NovaConsoleElement } from "../nova-console";
import { holdsProgram } from "../share/link";
import { Chooser } from "./chooser";
import { acceptDrops } from "./drop";
import { Editing } from "./editing";
import { showEmbedDialog } from "./embed-dialog";
import { find } from "./find";
import { followLinks, listPrograms, markCurrentLinks } from "./links";
import { workOffline } from "./offline";
import {
  CHOOSER_ADDRESS,
  gameAddress,
  routeOf,
  routeOfLink,
  programOf,
  type Route,
  type PageProgram,
} from "./route";
import { noteGuest, offerSharing } from "./sharing";
import { Workbench } from "./workbench";

const SITE_TITLE = "Nova Console";

const playView = find("#play", HTMLElement);
const nova = find("nova-console", NovaConsoleElement);
const chooser = new Chooser();
const workbench = new Workbench(nova, (file) => void openFile(file));
const editing = new Editing(nova, noteToolsInAddress);

function setAttributes(attributes: Record<string, string | null>): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) nova.removeAttribute(name);
    else nova.setAttribute(name, value);
  }
}

function showPlay(
  { title, attributes, fileName, launch }: PageProgram,
  query: URLSearchParams,
): void {
  doorOf(nova).hooks.launch = launch && (() => launch);
  document.title = `${title} · ${SITE_TITLE}`;
  find("#playing", HTMLElement).textContent = title;
  chooser.hide();
  playView.hidden = false;
  if (!nova.isConnected) playView.prepend(nova);
  nova.removeAttribute("game"); // so that a link to where we are starts afresh, as links do
  setAttributes({
    src: null,
    label: null,
    seed: query.get("seed"),
    speed: query.get("speed"),
    debug: query.has("debug") || query.has("lesson") ? "" : null,
    lesson: query.get("lesson"),
    autoplay: "",
    ...attributes,
  });
  if (nova.game === PROMPT) workbench.show(fileName);
  else workbench.hide();
  playView.scrollTo(0, 0);
  nova.focus();
}

function leavePlay(): void {
  document.title = SITE_TITLE;
  nova.remove();
  playView.hidden = true;
  workbench.hide();
}

function show(route: Route, query: URLSearchParams): void {
  markCurrentLinks(route);
  noteGuest(route);
  if (route.view === "play" || route.view === "guest") {
    showPlay(programOf(route), query);
  } else {
    leavePlay();
    if (route.view === "chooser") chooser.show(route.complaint);
    else chooser.hide();
  }
}

function showAddress(): void {
  workbench.keepDraft();
  const { search, hash } = location;
  const query = new URLSearchParams(search);
  editing.follow(query);
  if (!holdsProgram(hash)) {
    show(routeOf(query), query);
    return;
  }
  show({ view: "opening" }, query);
  void routeOfLink(hash).then((route) => {
    if (location.hash === hash) show(route, query);
  });
}

function go(address: string): void {
  if (address !== location.search + location.hash) history.pushState(null, "", address);
  showAddress();
}

/** Keeps the address true to the debugger and the editor, so that a reload shows the same. */
function noteToolsInAddress(): void {
  const others = location.search
    .slice(1)
    .split("&")
    .filter((part) => part !== "" && !/^(debug|lesson|edit|edited)(=|$)/.test(part));
  const lesson = nova.getAttribute("lesson");
  if (nova.hasAttribute("debug")) others.push("debug");
  if (lesson !== null) others.push(`lesson=${encodeURIComponent(lesson)}`);
  if (editing.isOpen) others.push("edit");
  if (editing.runsDraft) others.push("edited");
  const address = others.length > 0 ? `?${others.join("&")}` : location.pathname;
  history.replaceState(null, "", address + location.hash);
}

async function openFile(file: File): Promise<void> {
  // A stray picture is refused where it falls, and does not lead away from the game.
  const isStray = !playView.hidden && nova.getAttribute("game") !== PROMPT && isMediaFile(file);
  if (isStray || (await isStateFile(file))) {
    if (playView.hidden) go(gameAddress(defaultGame));
    nova.focus();
    await nova.loadState(file);
    return;
  }
  // A speed that was chosen for old programs is meant for this one too.
  const speed = nova.getAttribute("speed") === "original" ? "&speed=original" : "";
  go(gameAddress(PROMPT) + speed);
  await workbench.open(file);
}

listPrograms();
followLinks(go);
acceptDrops((file) => void openFile(file));
new MutationObserver(noteToolsInAddress).observe(nova, { attributeFilter: ["debug", "lesson"] });
find("#embed", HTMLButtonElement).addEventListener("click", () => {
  showEmbedDialog(nova);
});
offerSharing(nova, () => editing.hasUnappliedChanges);
// It also comes when only the fragment has changed, as when a link is pasted.
addEventListener("popstate", showAddress);
nova.addEventListener("quit", () => {
  go(CHOOSER_ADDRESS);
});
// Each game has its own address, under which the title, Restart and a reload all mean that game.
doorOf(nova).hooks.importedOther = (file, game = PROMPT) => {
  go(gameAddress(game));
  void nova.loadState(file);
};
// After a click on nothing in particular, the next key belongs to the console again.
document.body.addEventListener("keydown", ({ target, key, ctrlKey, metaKey }) => {
  if (target === document.body && key !== "Tab" && !ctrlKey && !metaKey) nova.focus();
});
workOffline();
showAddress();
