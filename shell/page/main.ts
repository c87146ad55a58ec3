// The play page. It uses <nova-console> as any other page could, but for element/editor-door.ts.
import { defaultGame, PROMPT } from "../catalogue";
import { isMediaFile, isStateFile } from "../files";
import { NovaConsoleElement } from "../nova-console";
import { Chooser } from "./chooser";
import { acceptDrops } from "./drop";
import { Editing } from "./editing";
import { showEmbedDialog } from "./embed-dialog";
import { find } from "./find";
import { followLinks, listPrograms, markCurrentLinks } from "./links";
import { workOffline } from "./offline";
import { CHOOSER_ADDRESS, gameAddress, routeOf, type Route } from "./route";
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

function showPlay({ game, example }: Route & { view: "play" }, query: URLSearchParams): void {
  const { title } = example ?? game;
  document.title = `${title} · ${SITE_TITLE}`;
  find("#playing", HTMLElement).textContent = title;
  chooser.hide();
  playView.hidden = false;
  if (!nova.isConnected) playView.prepend(nova);
  nova.removeAttribute("game"); // so that a link to where we are starts afresh, as links do
  setAttributes({
    game: game.name,
    src: example ? `basic/${example.file}` : null,
    seed: query.get("seed"),
    speed: query.get("speed"),
    debug: query.has("debug") || query.has("lesson") ? "" : null,
    lesson: query.get("lesson"),
    autoplay: "",
  });
  if (game.name === PROMPT) workbench.show(example && `${example.name}.bas`);
  else workbench.hide();
  playView.scrollTo(0, 0);
  nova.focus();
}

function showChooser(complaint?: string): void {
  document.title = SITE_TITLE;
  nova.remove();
  playView.hidden = true;
  workbench.hide();
  chooser.show(complaint);
}

function showAddress(): void {
  workbench.keepDraft();
  const query = new URLSearchParams(location.search);
  const route = routeOf(query);
  markCurrentLinks(route);
  editing.follow(query);
  if (route.view === "play") showPlay(route, query);
  else showChooser(route.complaint);
}

function go(address: string): void {
  if (address !== location.search) history.pushState(null, "", address);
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
addEventListener("popstate", showAddress);
nova.addEventListener("quit", () => {
  go(CHOOSER_ADDRESS);
});
// After a click on nothing in particular, the next key belongs to the console again.
document.body.addEventListener("keydown", ({ target, key, ctrlKey, metaKey }) => {
  if (target === document.body && key !== "Tab" && !ctrlKey && !metaKey) nova.focus();
});
workOffline();
showAddress();
