// A person's browser and tabs, with no browser: the shell's runtime, the real core, and storage in memory.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { elementOptions } from "../../../tools/site/bundles.js";
import { findExamples, findGames } from "../../../tools/site/catalogue.js";
import { listAssets } from "../../../tools/site/listed-assets.js";
import { importShell } from "../../../tools/site/shell-module.js";
import { MemoryStorage, MemoryTable } from "./storage.js";

const pathOf = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
assert.ok(existsSync(pathOf("dist/index.html")), "dist/ is not built. Run: scripts/build web");

export const SITE = "http://site.test/";
const MODULES = [
  ...["cartridge", "resolve", "examples", "catalogue", "links/editions"].map(
    (name) => `cartridge/${name}`,
  ),
  ...["shelf", "entry", "first-release"].map((name) => `cartridge/shelf/${name}`),
  ...["run", "workshop", "saved-game", "backup"].map((name) => `runtime/${name}`),
  "machine/load-core",
  "base/zip",
];

let releases = 0;

/** Each call gives a shell that has fetched nothing yet. */
function importRelease() {
  const catalogue = { games: findGames(pathOf("basic")), examples: findExamples(pathOf("basic")) };
  const { alias, define } = elementOptions(pathOf("build/web/web"));
  return importShell(MODULES, {
    alias,
    define: {
      ...define,
      BUILT_CATALOGUE: JSON.stringify(catalogue),
      "import.meta.url": JSON.stringify(SITE),
    },
    plugins: [listAssets(catalogue)],
    footer: { js: `// Release ${++releases}` },
  });
}

/** For the functions that keep nothing. */
export const shell = await importRelease();
const core = await WebAssembly.compile(readFileSync(pathOf("dist/nova-core.wasm")));

const NO_INPUT = {
  keyButtons: 0,
  padButtons: 0,
  swipeButtons: 0,
  keys: new Uint8Array(),
  preferences: 0,
};

/** Lets all that waits only for memory finish. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** The play page, without its view. */
class Page {
  settings = { seed: 1, speed: "full", lesson: 0, autosave: "" };
  notices = [];
  refusals = [];

  constructor({ shell, saves, programs, pictures }) {
    this.run = new shell.Run({
      openMachine: () => shell.createMachine(core),
      settings: () => this.settings,
      saves,
    });
    this.shelf = new shell.Shelf(programs, pictures);
    const isReady = this.shelf
      .read()
      .then(() => shell.adoptFirstReleaseDrafts(this.shelf, shell.editions));
    this.workshop = new shell.Workshop(this.run, this.shelf, isReady);
    for (const event of ["notice", "storageTrouble"])
      this.run.events.on(event, (text) => this.notices.push(text));
    this.run.events.on("refuse", ({ fault }) =>
      this.refusals.push(`${fault.message}. ${fault.hint}`),
    );
  }

  get id() {
    return shell.idOf(this.run.cartridge);
  }

  get values() {
    return this.run.machine.probes().values;
  }

  /** The main text of each of the user's programs, in the order of the alphabet. */
  get shelved() {
    return this.shelf.entries.map((entry) => shell.filesOf(entry).get(entry.main)).sort();
  }

  async load(source, afresh) {
    const hasLoaded = await this.run.load(source, afresh);
    await settle();
    return hasLoaded;
  }

  async openGame(game, { edited = false } = {}) {
    await this.workshop.shelfIsReady;
    const source = { kind: "game", game };
    return this.load(edited ? this.workshop.sourceOfDraft(source) : source);
  }

  openFile(name, contents) {
    return this.load(this.workshop.sourceOfFile(new File([contents], name)));
  }

  /** `game` is a stored game, or the bytes of a file. */
  loadSave(game, isQuick) {
    const read = async () => (game instanceof Uint8Array ? { bytes: game } : game);
    return this.load({ kind: "save", read, isQuick });
  }

  /** Plays frames, with a button held unless `padButtons` is 0. */
  play(frames, padButtons = 16) {
    this.run.play();
    for (let frame = 0; frame < frames; frame++) this.run.tick({ ...NO_INPUT, padButtons });
  }

  type(line) {
    this.play(2, 0);
    this.run.tick({ ...NO_INPUT, keys: new TextEncoder().encode(`${line}\r`) });
    this.play(5, 0);
  }

  rewind(frames) {
    this.run.setRewinding(true);
    this.play(frames, 0);
    this.run.setRewinding(false);
  }

  replace(path, before, after) {
    const text = this.workshop.draft.files.get(path);
    assert.ok(text.includes(before), `${path} has no ${before}`);
    this.workshop.edit(new Map([[path, text.replace(before, after)]]));
  }

  capture() {
    return shell.captureWithPicture(this.run.machine, this.run.cartridge);
  }

  async close() {
    this.run.switchOff();
    await settle();
  }
}

/** One profile. Only the latest to be made can be used, since its storage is global. */
export class Visitor {
  saves = new MemoryTable();
  programs = new MemoryTable();
  pictures = new MemoryTable();
  /** Adds to the built site, or overrides it: a body, or a function that gives one. */
  files = {};

  static async arrive(files = {}) {
    const visitor = new Visitor();
    globalThis.localStorage = new MemoryStorage();
    globalThis.document = { baseURI: SITE };
    globalThis.fetch = visitor.#fetch.bind(visitor);
    await visitor.release(files);
    return visitor;
  }

  /** Pages that are opened from now on get these files. */
  async release(files) {
    this.files = files;
    this.shell = await importRelease();
  }

  open() {
    return new Page(this);
  }

  async #fetch(url) {
    const path = url.href.replace(SITE, "");
    const file = this.files[path];
    if (file !== undefined) return new Response(typeof file === "function" ? await file() : file);
    const built = pathOf(`dist/${path}`);
    return existsSync(built)
      ? new Response(readFileSync(built))
      : new Response("", { status: 404 });
  }
}
