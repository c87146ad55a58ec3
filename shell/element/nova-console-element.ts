import { canvasOf } from "../base/thumbnail";
import { PROMPT } from "../cartridge/catalogue";
import { BREAK } from "../devices/input/key-codes";
import { loadFonts } from "../machine/fonts";
import { loadMachine } from "../machine/load-core";
import type { Machine } from "../machine/machine";
import type { ButtonName, Controller, Probes } from "../public";
import { Run } from "../runtime/run";
import { storedSaves } from "../runtime/saved-game";
import { actionsOf, type Actions } from "./actions";
import { adoptEarlyProperties, ATTRIBUTE_NAMES, ElementWithAttributes } from "./attributes";
import { changeEventsOf } from "./change-events";
import { inlineSourceOf, pictureShapeOf, sourceOfMarkup } from "./choice";
import { Debugger } from "./debugger/debugger";
import { DOOR, type Door, type EditorHooks } from "./door";
import { applyFocusRules } from "./focus-rules";
import { FrameDriver } from "./frame-driver";
import { reportNews, type Emit } from "./frame-news";
import { showInquests } from "./inquest/signs";
import { coverOf } from "./menus";
import { watchPresence } from "./presence";
import { ProbeWatch } from "./probe-watch";
import { Saves } from "./saves/saves";
import { ConsoleSettings } from "./settings/console-settings";
import { SoundRules } from "./sound-rules";
import { View } from "./view";

/** `<nova-console>`: attributes, events and menus over a Run. ../public.ts describes its members. */
export class ConsoleElement extends ElementWithAttributes {
  static readonly observedAttributes = ATTRIBUTE_NAMES;

  readonly #run: Run = new Run({
    openMachine: this.#openMachine.bind(this),
    settings: () => ({
      seed: this.seed ?? Math.floor(Math.random() * 2 ** 31),
      speed: this.speed,
      lesson: this.lesson ?? 0,
      autosave: this.autosave,
    }),
    saves: storedSaves,
  });
  readonly #hooks: EditorHooks = {};
  readonly #emit: Emit = (type, detail) => this.dispatchEvent(new CustomEvent(type, { detail }));
  readonly #actions: Actions = actionsOf(
    this,
    () => ({
      view: this.#view,
      run: this.#run,
      saves: this.#saves,
      settings: this.#settings,
      input: this.#driver.input,
    }),
    this.#emit,
  );
  readonly #view = new View(this, this.#actions);
  readonly #sound = new SoundRules(this.#view, this.#run);
  readonly #settings = new ConsoleSettings(this.#view, this.#run, this.#sound);
  readonly #saves = new Saves(this.#view, this.#run);
  readonly #debugger = new Debugger(this.#view, this.#run, this.#hooks, (lesson) => {
    this.lesson = lesson || null;
  });
  readonly #driver = new FrameDriver(this.#view, this.#run, this.#debugger, this.#sound);
  readonly #announceChanges = changeEventsOf(this, this.#emit);
  readonly #probeWatch = new ProbeWatch(
    () => (this.#run.isLive ? this.probes()?.values : undefined),
    this.#emit.bind(this, "probechange"),
  );

  readonly [DOOR]: Door = {
    run: this.#run,
    sound: this.#sound,
    hooks: this.#hooks,
    describeAs: (game) => {
      const unheeded = this.#unheeded;
      this.game = game;
      this.#unheeded = unheeded;
    },
  };

  readonly #player2: Controller = {
    press: (...buttons) => {
      this.#driver.input.scripts[1].press(buttons);
    },
    release: (...buttons) => {
      this.#driver.input.scripts[1].release(buttons);
    },
  };

  #connection: AbortController | undefined;
  readonly #onConnected: (() => void)[] = [];
  /** What the markup has asked for since the run's last request: another program, or this anew. */
  #unheeded: "program" | "reload" | undefined = "program";
  #inlineSource: string | undefined;
  #isSeen = false;

  constructor() {
    super();
    this.#run.events.on("request", () => {
      this.#unheeded = undefined;
      this.#inlineSource = inlineSourceOf(this);
    });
    this.#run.events.on("change", this.#showRun.bind(this));
    reportNews(this.#view, this.#run, this.#hooks, this.#emit);
    showInquests(this.#view, this.#run, this.#actions.askWhy);
  }

  get ready(): Promise<boolean> {
    const waits = this.#unheeded
      ? this.#unheeded === "program" && !this.autoplay
      : this.#run.phase === "off";
    if (this.#unheeded ?? waits) void this.#start();
    if (waits) this.#run.pause("page");
    return this.#run.settled();
  }

  get paused(): boolean {
    return this.#run.paused;
  }

  get controllers(): 1 | 2 {
    return this.#run.status?.controllers ?? 1;
  }

  get player2(): Controller {
    return this.#player2;
  }

  async play(): Promise<boolean> {
    const { phase } = this.#run;
    if (this.#unheeded ?? (phase === "off" || phase === "failed")) void this.#start();
    this.#run.play();
    return this.#run.settled();
  }

  pause(): void {
    if (this.#unheeded === "reload" || (this.#unheeded && this.autoplay)) void this.#start();
    this.#run.pause("page");
  }

  step(frames = 1): Probes | null {
    if (!Number.isInteger(frames) || frames < 0) {
      throw new RangeError(`step takes a whole number of frames, 0 or more, and not ${frames}.`);
    }
    this.#driver.step(frames);
    return this.#run.isLive ? this.probes() : null;
  }

  reset(): Promise<boolean> {
    return this.#unheeded === "program" ? this.#start() : this.#run.restart();
  }

  load(file: string | Blob): Promise<boolean> {
    return this.#run.load({ kind: "file", file, atPrompt: this.game === PROMPT });
  }

  press(...buttons: ButtonName[]): void {
    this.#driver.input.scripts[0].press(buttons);
  }

  release(...buttons: ButtonName[]): void {
    this.#driver.input.scripts[0].release(buttons);
  }

  saveState(): Blob | null {
    const bytes = this.#run.machine?.save();
    return bytes ? new Blob([bytes]) : null;
  }

  loadState(file: Blob | BufferSource): Promise<boolean> {
    void this.ready;
    return this.#saves.importFile(new Blob([file]));
  }

  async screenshot(): Promise<Blob | null> {
    const picture = this.#run.machine?.picture("full");
    if (!picture) return null;
    return new Promise((resolve) => {
      canvasOf(picture).toBlob(resolve);
    });
  }

  break(): void {
    if (this.#run.hasPrompt) this.#driver.input.type([BREAK]);
    else this.#run.pause("player");
  }

  listing(): string {
    return this.#run.machine?.listing() ?? "";
  }

  screenText(): string {
    return this.#run.machine?.screenText() ?? "";
  }

  probes(): Probes | null {
    return this.#run.machine?.probes() ?? null;
  }

  /** Not for pages: what the debugger has drawn, and where, for the project's own tests. */
  [Symbol.for("nova-console.transcript")](): unknown {
    return this.#run.overlay?.transcript() ?? null;
  }

  override focus(): void {
    this.#view.focus();
  }

  override addEventListener(...parts: Parameters<EventTarget["addEventListener"]>): void {
    const [type, listener, options] = parts;
    if (!listener) return;
    super.addEventListener(type, listener, options);
    if (type === "probechange") this.#probeWatch.add(listener, options);
  }

  override removeEventListener(...parts: Parameters<EventTarget["removeEventListener"]>): void {
    const [type, listener, options] = parts;
    if (!listener) return;
    super.removeEventListener(type, listener, options);
    if (type === "probechange") this.#probeWatch.remove(listener, options);
  }

  connectedCallback(): void {
    if (this.#connection) return;
    adoptEarlyProperties(this);
    const { signal } = (this.#connection = new AbortController());
    const [view, run, driver] = [this.#view, this.#run, this.#driver];
    const parts = { hooks: this.#hooks, sound: this.#sound, tools: this.#debugger };
    applyFocusRules({ view, run, input: driver.input, actions: this.#actions, ...parts }, signal);
    this.#settings.connect(signal);
    addEventListener("storage", run.noteStorage.bind(run), { signal });
    const watcher = {
      onScreen: this.#followScreen.bind(this),
      pictureLeft: () => {
        if (view.holdsFocus && !run.hasPrompt) run.interrupt();
        view.giveUpFocus();
      },
      stirred: driver.wake.bind(driver),
      rewritten: this.#followChildren.bind(this),
    };
    watchPresence(view, watcher, signal);

    for (const resolve of this.#onConnected.splice(0)) resolve();
    if (this.#unheeded) this.#heedSoon(this.#unheeded);
    else if (run.phase === "off" && this.autoplay) this.#heedSoon("reload");
    this.#followChildren();
  }

  disconnectedCallback(): void {
    // A move within the document disconnects too, but is over by now, and keeps the game.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection?.abort();
      this.#connection = undefined;
      this.#isSeen = false;
      for (const script of this.#driver.input.scripts) script.clear();
      const unheeded = this.#unheeded;
      this.#run.switchOff();
      this.#unheeded = unheeded;
    });
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    const run = this.#run;
    if (before === now) return;
    if (name === "muted") {
      this.#settings.apply();
    } else if (name === "speed") {
      run.machine?.setSpeed(this.speed);
    } else if (name === "debug") {
      this.#view.bar.showDebugging(this.debug);
      this.#debugger.setOpen(this.debug);
      if (this.debug && run.phase !== "off")
        void loadFonts().then(this.#driver.wake.bind(this.#driver));
      this.#driver.present();
    } else if (name === "label") {
      if (!this.#unheeded) this.#showRun();
    } else if (name === "lesson") {
      if (!this.#unheeded && run.machine) this.#heedSoon("reload");
    } else if (name === "autoplay") {
      if (!this.#unheeded && this.autoplay && run.phase === "off") this.#heedSoon("reload");
    } else if (name === "game" || name === "src" || name === "state") {
      this.#heedSoon("program");
    }
  }

  /** Nothing is opened before the element is in a page, since nothing would close it. */
  async #openMachine(closed: AbortSignal): Promise<Machine> {
    if (!this.isConnected) await new Promise<void>((resolve) => this.#onConnected.push(resolve));
    const [machine] = await Promise.all([loadMachine(), this.debug && loadFonts()]);
    closed.throwIfAborted();
    this.#driver.equip(machine, closed);
    return machine;
  }

  /** Waits for the script to finish, so that setting several attributes loads one program. */
  #heedSoon(request: "program" | "reload"): void {
    this.#unheeded = request;
    this.#view.setPictureShape(pictureShapeOf(this));
    queueMicrotask(() => {
      if (!this.#unheeded || !this.isConnected) return;
      const starts = this.autoplay || (this.state !== "" && this.#isSeen);
      if (starts || this.#unheeded === "reload") void this.#start();
      else this.#run.switchOff(sourceOfMarkup(this));
    });
  }

  #start(): Promise<boolean> {
    if (this.#unheeded !== "program") return this.#run.reload();
    this.#view.setPictureShape(pictureShapeOf(this));
    return this.#run.load(sourceOfMarkup(this));
  }

  #followChildren(): void {
    const source = inlineSourceOf(this);
    if (source === this.#inlineSource) return;
    this.#inlineSource = source;
    // A load that is under way waits for the parser, and so reads the whole text.
    const isParsing = document.readyState === "loading" && this.#run.phase === "loading";
    if (!this.state && !this.src && !isParsing) this.#heedSoon("program");
  }

  #followScreen(onScreen: boolean): void {
    const [view, run] = [this.#view, this.#run];
    this.#isSeen = view.isOnScreen = onScreen;
    this.#driver.wake();
    this.#sound.update();
    if (onScreen && this.state && run.phase === "off") void this.#start();
  }

  #showRun(): void {
    const [view, run] = [this.#view, this.#run];
    const { paintMaze } = this.#hooks;
    view.setCover(coverOf(run, { ...this.#actions, paintMaze }, this.label));
    view.bar.showRunning(!run.paused);
    view.bar.menu.showSlow(run.status?.slow === 1);
    view.signs.showRewinding(run.isRewinding);
    view.signs.showReplay(run.status?.replay);
    this.#announceChanges();
    this.#probeWatch.check();
  }
}
