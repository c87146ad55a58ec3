import { defaultGame, PROMPT } from "../catalogue";
import { BREAK } from "../input/key-codes";
import type { Launch, Settings } from "../machine/machine";
import { fetchGame, fetchProgram, programOfSource, type Source } from "../program/program";
import type { Probes } from "../public";
import { applyFocusRules } from "./focus-rules";
import { Player } from "./player";
import { View } from "./view";

/** It types nothing, so it works at the prompt too. */
const DEBUGGER_KEY = "F2";

/** On a server there is nothing to extend, and the class is never used. */
const BaseElement = "HTMLElement" in globalThis ? HTMLElement : (Object as never);

/** `<nova-console>`. Its members are described in ../public.ts. */
export class ConsoleElement extends BaseElement {
  static readonly observedAttributes = [
    "game",
    "src",
    "autoplay",
    "muted",
    "speed",
    "debug",
    "lesson",
  ];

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
      else this.pause();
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

  readonly #player: Player = new Player(this.#view, {
    settings: () => this.#settings(),
    debugging: () => this.hasAttribute("debug"),
    teach: (lesson) => {
      if (lesson === 0) this.removeAttribute("lesson");
      else this.setAttribute("lesson", String(lesson));
    },
    launch: () => this.#launch(),
    emit: (type, detail) => this.dispatchEvent(new CustomEvent(type, { detail })),
  });

  #connection: AbortController | undefined;
  /** The attributes name another program, which has yet to be started. */
  #stale = false;

  get paused(): boolean {
    return this.#player.state !== "running";
  }

  async play(): Promise<boolean> {
    if (!this.#stale) this.#player.resume();
    return this.#stale || this.paused ? this.#start() : true;
  }

  pause(): void {
    this.#player.pause();
  }

  reset(): Promise<boolean> {
    return this.#stale ? this.#start() : this.#player.restart();
  }

  load(source: Source): Promise<boolean> {
    const atPrompt = this.#wantsPrompt();
    return this.#start(async () => ({ program: await programOfSource(source), atPrompt }));
  }

  saveState(): Blob | null {
    const bytes = this.#player.machine?.states.save();
    return bytes ? new Blob([bytes]) : null;
  }

  async loadState(file: Blob): Promise<boolean> {
    await (this.#stale || this.#player.state === "off" ? this.#start() : this.#player.started);
    return this.#player.saves.importFile(file);
  }

  break(): void {
    if (this.#player.atPrompt) this.#player.controls.type([BREAK]);
    else this.pause();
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

  connectedCallback(): void {
    if (this.#connection) return;
    this.#connection = new AbortController();
    applyFocusRules(this.#view, this.#player, this.#connection.signal);
    this.#player.settings.connect(this.#connection.signal);
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== DEBUGGER_KEY || event.repeat) return;
      event.preventDefault();
      this.#toggleDebugger();
    };
    this.addEventListener("keydown", onKey, { capture: true, signal: this.#connection.signal });
    this.#followAttributes();
  }

  disconnectedCallback(): void {
    // A move within the document disconnects too, but is over by now, and keeps the game.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection?.abort();
      this.#connection = undefined;
      this.#player.switchOff();
    });
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (name === "muted") {
      this.#player.settings.apply();
    } else if (name === "speed") {
      this.#player.machine?.setSpeed(this.#settings().speed);
    } else if (name === "debug") {
      this.#view.bar.showDebugging(now !== null);
      this.#player.updateDebugger();
    } else if (name === "lesson") {
      if (before !== now && !this.#stale && this.#player.machine) void this.#player.relaunch();
    } else if (name === "autoplay") {
      if (this.#player.state === "off") this.#followAttributes();
    } else if (before !== now) {
      this.#followAttributes();
    }
  }

  /** A lesson makes no sense without the debugger, and so ends with it. */
  #toggleDebugger(): void {
    if (!this.toggleAttribute("debug")) this.removeAttribute("lesson");
    this.focus();
  }

  /** Waits for the script to finish, so that setting several attributes loads one program. */
  #followAttributes(): void {
    this.#stale = true;
    queueMicrotask(() => {
      if (!this.#stale || !this.isConnected) return;
      this.#stale = false;
      if (this.hasAttribute("autoplay")) void this.#start();
      else this.#player.switchOff();
    });
  }

  #start(fetchLaunch?: () => Promise<Launch>): Promise<boolean> {
    this.#stale = false;
    return this.#player.start(fetchLaunch);
  }

  #wantsPrompt(): boolean {
    return this.getAttribute("game") === PROMPT;
  }

  async #launch(): Promise<Launch> {
    const src = this.getAttribute("src");
    if (src !== null) return { atPrompt: this.#wantsPrompt(), program: await fetchProgram(src) };
    const game = this.getAttribute("game") ?? defaultGame;
    return game === PROMPT
      ? { atPrompt: true }
      : { atPrompt: false, program: await fetchGame(game) };
  }

  #settings(): Settings {
    const seed = Number.parseInt(this.getAttribute("seed") ?? "", 10);
    return {
      seed: Number.isNaN(seed) ? Math.floor(Math.random() * 2 ** 31) : seed,
      speed: this.getAttribute("speed") === "original" ? "original" : "full",
      lesson: Number.parseInt(this.getAttribute("lesson") ?? "", 10) || 0,
    };
  }
}
