// The play page. Its title, address and layout all follow from the cartridge that is running.
import { Problem } from "../../base/problem";
import { isEdited, originOf, type Cartridge } from "../../cartridge/cartridge";
import { defaultGame, PROMPT } from "../../cartridge/catalogue";
import { sourceOfExample } from "../../cartridge/examples";
import { editions } from "../../cartridge/links/editions";
import { holdsProgram, readFragment } from "../../cartridge/links/link";
import { cartridgeOfParcel } from "../../cartridge/links/parcel";
import { sourceOf, type Source } from "../../cartridge/resolve";
import { UNSAVED } from "../../cartridge/shelf/shelf";
import { doorOf } from "../../element/door";
import { NovaConsoleElement } from "../../element/nova-console";
import { Workshop } from "../../runtime/workshop";
import { find } from "../find";
import { AddressBar } from "./address-bar";
import { offerBackups, restore } from "./backups";
import { Chooser } from "./chooser";
import { acceptDrops } from "./drop";
import { Editing } from "./editing";
import { kindOfFile } from "./files";
import { noteLink } from "./guest-note";
import { suitHints } from "./hints";
import { LabButton } from "./lab-button";
import { shelf, shelfIsReady } from "./library";
import { followLinks, markCurrentLinks } from "./links";
import { MyPrograms } from "./my-programs";
import { workOffline } from "./offline";
import { listPrograms } from "./program-cards";
import {
  CHOOSER_ADDRESS,
  gameAddress,
  layoutOf,
  NEW_MAZE_ADDRESS,
  placeOfCartridge,
  routeOf,
  type Route,
} from "./route";
import { offerSharing } from "./sharing";
import { offerWorkbench } from "./workbench";

const SITE_TITLE = "Nova Console";

const playView = find("#play", HTMLElement);
const nova = find("nova-console", NovaConsoleElement);
const door = doorOf(nova);
const { run } = door;
const addressBar = new AddressBar();
/** Whether the load under way is the one that the address has asked for. */
let isFromAddress = false;

run.events.on("request", () => (isFromAddress = false));
run.events.on("arrive", () => {
  noteInAddress(!isFromAddress);
  isFromAddress = false;
});
run.events.on("revise", () => {
  if (run.cartridge) followCartridge(run.cartridge);
});

const workshop = new Workshop(run, shelf, shelfIsReady);
const chooser = new Chooser(new MyPrograms(shelf, shelfIsReady));
const editing = new Editing(nova, workshop, noteInAddress);
const lab = new LabButton(nova, workshop, noteInAddress);

function noteInAddress(isStep = false): void {
  if (playView.hidden) return;
  const [debug, lesson] = [nova.getAttribute("debug"), nova.getAttribute("lesson")];
  const open = { edit: editing.state, lab: lab.isOpen ? "" : null };
  addressBar.show(run.cartridge, { debug, lesson, ...open }, isStep);
}

function describe(title: string, game: string, place: string): void {
  document.title = `${title} · ${SITE_TITLE}`;
  find("#playing", HTMLElement).textContent = title;
  find("#workbench", HTMLElement).hidden = game !== PROMPT;
  door.describeAs(game);
  markCurrentLinks(game ? [gameAddress(game), place] : []);
}

function followCartridge(cartridge: Cartridge): void {
  const isLink = originOf(cartridge.originalId) === "shared";
  describe(cartridge.name, layoutOf(cartridge), placeOfCartridge(cartridge));
  if (isLink) markCurrentLinks([]);
  noteLink(isLink && cartridge);
  editing.showEdited(isEdited(cartridge));
  noteInAddress();
}

function enterPlay(query: URLSearchParams, speed = query.get("speed")): void {
  chooser.hide();
  playView.hidden = false;
  if (!nova.isConnected) find("#playing", HTMLElement).after(nova);
  const debug = query.has("debug") || query.has("lesson");
  const [seed, lesson] = [query.get("seed"), query.get("lesson")];
  Object.assign(nova, { seed, speed, debug, lesson, autoplay: true });
  editing.setOpen(query.has("edit"));
  const painted = query.get("edit");
  if (painted) void editing.paintOnArrival(painted);
  lab.setOpen(query.has("lab"));
  playView.scrollTo(0, 0);
  nova.focus();
}

function leavePlay(): void {
  document.title = SITE_TITLE;
  markCurrentLinks([]);
  playView.hidden = true;
  lab.setOpen(false);
  run.switchOff();
  nova.remove();
}

function showChooser(complaint?: string): void {
  leavePlay();
  noteLink(false);
  chooser.show(complaint);
}

function play(source: Source, wantsDraft: boolean): void {
  void run.load(wantsDraft ? workshop.sourceOfDraft(source) : source);
  isFromAddress = true;
}

function playRoute(
  { game, example, starter, key, place }: Route & { view: "play" },
  query: URLSearchParams,
): void {
  enterPlay(query);
  describe(example?.title ?? game.title, game.name, place);
  noteLink(false);
  if (place === NEW_MAZE_ADDRESS) {
    play(editing.sourceOfNewMaze(), false);
    void editing.paintOnArrival();
  } else if (starter) {
    editing.setOpen(true);
    play(workshop.sourceOfNew(starter), false);
  } else if (key !== undefined) play(workshop.sourceOfEntry(key), false);
  else if (example) play(sourceOfExample(example), query.has("edited"));
  // The prompt waits for the shelf, which may already have the program that was left there.
  else
    play(
      { kind: "game", game: game.name, name: game.title },
      query.has("edited") || game.name === PROMPT,
    );
}

async function playLink(hash: string, query: URLSearchParams): Promise<void> {
  leavePlay();
  chooser.hide();
  noteLink("opening");
  try {
    const { parcel, packed } = await readFragment(hash, editions);
    if (location.hash !== hash) return;
    const cartridge = cartridgeOfParcel(parcel, packed);
    addressBar.link = { id: cartridge.originalId, hash };
    enterPlay(query, parcel.speed);
    describe(cartridge.name, layoutOf(cartridge), "");
    noteLink(cartridge);
    play(sourceOf(cartridge), query.has("edited"));
  } catch (error) {
    const { title, message } = Problem.from(error);
    if (location.hash === hash) showChooser(`${title}. ${message}`);
  }
}

function showAddress(): void {
  const query = new URLSearchParams(location.search);
  const route = routeOf(query);
  if (holdsProgram(location.hash)) void playLink(location.hash, query);
  else if (route.view === "play") playRoute(route, query);
  else showChooser(route.complaint);
}

function go(address: string): void {
  if (address !== location.search + location.hash) history.pushState(null, "", address);
  showAddress();
}

async function openFile(file: File): Promise<void> {
  const kind = await kindOfFile(file);
  if (kind === "backup") {
    go(CHOOSER_ADDRESS);
    await restore(file, shelf);
    return;
  }
  const leavesChooser = playView.hidden === true;
  if (leavesChooser) go(gameAddress(kind === "state" ? defaultGame : PROMPT));
  nova.focus();
  if (kind === "state") {
    void nova.loadState(file);
  } else {
    // A lesson, and the debugger that came with it, belong to the game.
    if (nova.lesson) Object.assign(nova, { lesson: null, debug: false });
    void run.load(workshop.sourceOfFile(file));
  }
  isFromAddress = leavesChooser;
}

listPrograms();
suitHints(nova);
followLinks(go);
acceptDrops((file) => void openFile(file));
offerWorkbench(nova, (file) => void openFile(file));
offerBackups(shelf);
offerSharing(nova, workshop);
new MutationObserver(noteInAddress.bind(null, false)).observe(nova, {
  attributeFilter: ["debug", "lesson"],
});
shelf.events.on("change", () => {
  if (!shelf.isSaved && !editing.isOpen) run.events.emit("storageTrouble", UNSAVED);
});
// It also comes when only the fragment has changed, as when a link is pasted.
addEventListener("popstate", showAddress);
nova.addEventListener("quit", go.bind(null, CHOOSER_ADDRESS));
// After a click on nothing in particular, the next key belongs to the console again.
document.body.addEventListener("keydown", ({ target, key, ctrlKey, metaKey }) => {
  if (target !== document.body || key === "Tab" || ctrlKey || metaKey) return;
  const { top, height } = nova.getBoundingClientRect();
  if (top + height / 2 > 0) nova.focus();
});
showAddress();
workOffline(run.settled());
