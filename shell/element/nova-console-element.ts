import { PROMPT } from "../catalogue";
import { BREAK } from "../input/key-codes";
import type { Launch, Settings } from "../machine/machine";
import { programOfSource, type Source } from "../program/program";
import type { ButtonName, Probes } from "../public";
import { adoptEarlyProperties, ATTRIBUTE_NAMES, ElementWithAttributes } from "./attributes";
import { describeChoice, fetchChoice, inlineSourceOf } from "./choice";
import { EDITOR_DOOR } from "./editor-door";
import { applyFocusRules } from "./focus-rules";
import { Player, type Emit } from "./player";
import { watchPresence } from "./presence";
import { ProbeWatch } from "./probe-watch";
import { encodePng } from "./screenshot";
import { View } from "./view";

/** It types nothing, so it works at the prompt too. */
const DEBUGGER_KEY = "F2";

/** `<nova-console>`. Its members are described in ../public.ts. */
export class ConsoleElement extends ElementWithAttributes {
  static readonly observedAttributes = ATTRIBUTE_NAMES;

  readonly #view: View = new View(this, {
    toggleDebugger: () => {
      this.#toggleDebugger();
    },
    quickSave: () => void this.#player.saves.save("quick"),
    quickLoad: () => void this.#player.saves.quickLoad(),
    showSaves: () => void this.#player.saves.showDialog(),
    takeOver: () => {
      this.#player.takeOver();
      this.focus();
    },
    togglePause: () => {
      if (this.paused) void this.play();
      else this.#player.interrupt();
      this.focus();
    },
    toggleSlowMotion: () => {
      this.#player.toggleSlowMotion();
    },
    toggleMute: () => {
      this.#player.settings.toggleMute();
    },
    showSettings: () => {
      this.#player.settings.showDialog();
    },
    toggleFullscreen: () => {
      const change = this.matches(":fullscreen")
        ? document.exitFullscreen()
        : this.requestFullscreen();
      change.catch(() => {
        this.#view.report.showNotice("The browser did not allow fullscreen.");
      });
    },
  });

  readonly #emit: Emit = (type, detail) => this.dispatchEvent(new CustomEvent(type, { detail }));

  readonly #player: Player = new Player(this.#view, {
    settings: () => this.#settings(),
    debugging: () => this.debug,
    teach: (lesson) => (this.lesson = lesson || null),
    launch: async () => this.#player.door.hooks.launch?.() ?? fetchChoice(this),
    title: () => describeChoice(this).title,
    autosave: () => this.autosave,
    connected: async () => {
      if (!this.isConnected) await new Promise<void>((resolve) => this.#onConnected.push(resolve));
    },
    changed: () => {
      this.#announcePause();
      this.#probeWatch.check();
    },
    emit: this.#emit,
  });

  readonly [EDITOR_DOOR] = this.#player.door;

  readonly #probeWatch = new ProbeWatch(
    () => (this.#player.isLive ? this.probes()?.values : undefined),
    this.#emit.bind(this, "probechange"),
  );

  #connection: AbortController | undefined;
  readonly #onConnected: (() => void)[] = [];
  /** The markup names another program, which has yet to be started. */
  #stale = true;
  #inlineSource: string | undefined;
  #announcedPaused = true;
  #isSeen = false;

  get ready(): Promise<boolean> {
    if (this.#awaitsStart) {
      const runs = this.#stale && this.autoplay;
      void this.#start();
      if (!runs) this.#player.hold();
    }
    return this.#player.settled();
  }

  get paused(): boolean {
    return this.#player.paused;
  }

  async play(): Promise<boolean> {
    if (this.#awaitsStart || this.#player.state === "failed") void this.#start();
    this.#player.play();
    return this.#player.settled();
  }

  pause(): void {
    if (this.#stale && this.autoplay) void this.#start();
    this.#player.hold();
  }

  step(frames = 1): Probes | null {
    if (!Number.isInteger(frames) || frames < 0) {
      throw new RangeError(`step takes a whole number of frames, 0 or more, and not ${frames}.`);
    }
    this.#player.driver.step(frames);
    return this.#player.isLive ? this.probes() : null;
  }

  reset(): Promise<boolean> {
    return this.#stale ? this.#start() : this.#player.restart();
  }

  load(source: Source): Promise<boolean> {
    const atPrompt = this.game === PROMPT;
    return this.#start(async () => ({ program: await programOfSource(source), atPrompt }));
  }

  press(...buttons: ButtonName[]): void {
    this.#player.driver.scriptButtons.press(buttons);
  }

  release(...buttons: ButtonName[]): void {
    this.#player.driver.scriptButtons.release(buttons);
  }

  saveState(): Blob | null {
    const bytes = this.#player.machine?.states.save();
    return bytes ? new Blob([bytes]) : null;
  }

  async loadState(file: Blob | BufferSource): Promise<boolean> {
    const contents = new Blob([file]);
    await this.ready;
    return this.#player.saves.importFile(contents);
  }

  async screenshot(): Promise<Blob | null> {
    const picture = this.#player.machine?.states.picture();
    return picture ? encodePng(picture) : null;
  }

  break(): void {
    if (this.#player.atPrompt) this.#player.controls.type([BREAK]);
    else this.#player.pause();
  }

  listing(): string {
    return this.#player.machine?.listing() ?? "";
  }

  screenText(): string {
    return this.#player.machine?.screenText() ?? "";
  }

  probes(): Probes | null {
    return this.#player.machine?.probes() ?? null;
  }

  /** Not for pages: what the debugger has drawn, and where, for the project's own tests. */
  [Symbol.for("nova-console.transcript")](): unknown {
    return this.#player.debugger.isOpen ? this.#player.machine?.overlay.transcript() : null;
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
    applyFocusRules(this.#view, this.#player, signal);
    this.#player.settings.connect(signal);
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== DEBUGGER_KEY || event.repeat) return;
      event.preventDefault();
      this.#toggleDebugger();
    };
    this.#view.host.addEventListener("keydown", onKey, { capture: true, signal });
    const { driver } = this.#player;
    const watcher = {
      onScreen: this.#followScreen.bind(this),
      stirred: driver.wake.bind(driver),
      rewritten: this.#followChildren.bind(this),
    };
    watchPresence(this, watcher, signal);

    this.#inlineSource = inlineSourceOf(this);
    for (const resolve of this.#onConnected.splice(0)) resolve();
    if (this.#awaitsStart) this.#followMarkup();
  }

  disconnectedCallback(): void {
    // A move within the document disconnects too, but is over by now, and keeps the game.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection?.abort();
      this.#connection = undefined;
      this.#isSeen = false;
      this.#player.switchOff();
    });
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    const player = this.#player;
    if (before === now) return;
    if (name === "muted") {
      player.settings.apply();
    } else if (name === "speed") {
      player.machine?.setSpeed(this.speed);
    } else if (name === "debug") {
      this.#view.bar.showDebugging(this.debug);
      player.updateDebugger();
    } else if (name === "lesson") {
      if (!this.#stale && player.machine) void player.relaunch();
    } else if (name === "autoplay" || name === "label") {
      if (player.state === "off") this.#followMarkup();
    } else if (name === "game" || name === "src" || name === "state") {
      this.#followMarkup();
    }
  }

  get #awaitsStart(): boolean {
    return this.#stale || this.#player.state === "off";
  }

  /** A lesson makes no sense without the debugger, and so ends with it. */
  #toggleDebugger(): void {
    if (!this.toggleAttribute("debug")) this.lesson = null;
    this.focus();
  }

  /** Waits for the script to finish, so that setting several attributes loads one program. */
  #followMarkup(): void {
    this.#stale = true;
    this.#view.setPictureShape(describeChoice(this).shape);
    queueMicrotask(() => {
      if (!this.#stale || !this.isConnected) return;
      this.#stale = false;
      if (this.autoplay || (this.state && this.#isSeen)) void this.#start();
      else this.#player.switchOff();
    });
  }

  #followChildren(): void {
    const source = inlineSourceOf(this);
    if (source === this.#inlineSource) return;
    this.#inlineSource = source;
    // A load that is under way waits for the parser, and so reads the whole text.
    const isParsing = document.readyState === "loading" && this.#player.state === "loading";
    if (!this.state && !this.src && !isParsing) this.#followMarkup();
  }

  #followScreen(onScreen: boolean): void {
    const player = this.#player;
    const leaves = this.#isSeen && !onScreen;
    if (leaves && this.#view.holdsFocus && !player.atPrompt) player.interrupt();
    this.#isSeen = onScreen;
    player.driver.setOnScreen(onScreen);
    if (onScreen && this.state && player.state === "off") void this.#start();
  }

  /** Waits for the script to finish, so that a pause which is over by then is no news. */
  #announcePause(): void {
    if (this.paused === this.#announcedPaused) return;
    queueMicrotask(() => {
      if (this.paused === this.#announcedPaused) return;
      this.#announcedPaused = this.paused;
      this.#emit(this.paused ? "pause" : "play");
    });
  }

  #start(fetchLaunch?: () => Promise<Launch>): Promise<boolean> {
    this.#stale = false;
    this.#inlineSource = inlineSourceOf(this);
    this.#view.setPictureShape(describeChoice(this).shape);
    return this.#player.start(fetchLaunch);
  }

  #settings(): Settings {
    const seed = this.seed ?? Math.floor(Math.random() * 2 ** 31);
    return { seed, speed: this.speed, lesson: this.lesson ?? 0 };
  }
}
