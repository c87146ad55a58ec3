// The editor's bundle, which the play page fetches when Edit is first pressed.
import { readStored, storageKey, writeStored } from "../base/local-storage";
import { originOf, type Cartridge, type Sources } from "../cartridge/cartridge";
import { hasHome } from "../cartridge/shelf/entry";
import { UNSAVED } from "../cartridge/shelf/shelf";
import { doorOf, type EditorHooks } from "../element/door";
import type { NovaConsoleElement } from "../public";
import type { Workshop } from "../runtime/workshop";
import { findCode } from "./code-probe";
import { Commands } from "./commands";
import { Diagnosis } from "./diagnosis";
import { experimentCards, experimentsFor } from "./experiment-list";
import { Studio } from "./painter/studio";
import { Panel, type RunState } from "./panel";
import { soundTools } from "./sound/sound-tools";
import { Workspace } from "./workspace";

const KEEP_PLAYING_KEY = storageKey("editor", "keepPlaying");

/** What the editor needs of the page. */
export interface EditorOwner {
  console: NovaConsoleElement;
  hooks: EditorHooks;
  workshop: Workshop;
  close(): void;
  /** The painter has opened, closed or gone to another block. */
  moved(): void;
}

/** A program is still the same one when its first edit puts it on the shelf. */
function isSameProgram(before: Cartridge | undefined, now: Cartridge): boolean {
  if (before?.originalId !== now.originalId) return false;
  return hasHome({ from: now.originalId }) || (before.shelfKey ?? now.shelfKey) === now.shelfKey;
}

/** Shows the draft of whichever program the console runs. */
export class Editor {
  readonly studio: Studio;
  readonly #owner: EditorOwner;
  readonly #workshop: Workshop;
  readonly #panel: Panel;
  readonly #workspace: Workspace;
  readonly #diagnosis: Diagnosis;
  readonly #commands: Commands;
  #shown: Cartridge | undefined;
  /** Comparing the draft with the running code takes too long to do at each frame. */
  #compared: { draft: Cartridge; code: Sources; isApplied: boolean } | undefined;
  #hasOpenedDebugger = false;

  constructor(owner: EditorOwner) {
    const { console, workshop } = (this.#owner = owner);
    this.#workshop = workshop;
    this.#panel = new Panel({
      apply: () => {
        this.#commands.apply();
      },
      replay: () => {
        this.#commands.replay();
      },
      restart: () => void this.#commands.restart(),
      revert: () => {
        this.#commands.revert();
      },
      close: owner.close.bind(owner),
      find: () => {
        this.#panel.showExperiments();
        this.#workspace.view.openSearch();
      },
      openFile: (path) => {
        this.#workspace.show({ path });
      },
      toggleChanges: () => {
        this.#panel.showExperiments();
        this.#workspace.showChanges(!this.#workspace.view.showsChanges);
      },
      toggleExperiments: () => {
        this.#showExperiments(!this.#panel.showsExperiments);
      },
    });
    this.#workspace = new Workspace(this.#panel, workshop, console.focus.bind(console), {
      open: (spot) => {
        this.studio.open(spot);
      },
      putAway: () => {
        this.studio.putAway();
      },
    });
    const openDebugger = () => (console.debug = true);
    this.#diagnosis = new Diagnosis(workshop, this.#workspace, () => {
      openDebugger();
      workshop.run.play();
      workshop.run.control((machine) => {
        machine.goBeforeTrouble();
      });
    });
    this.#commands = new Commands(workshop, this.#workspace, this.#diagnosis, {
      handOver: this.#handOver.bind(this),
      openDebugger,
    });
    this.studio = new Studio(workshop, this.#panel, this.#workspace, this.#commands, owner);
    this.#offerToKeepPlaying();
    this.#offerSoundTools();
    this.root.addEventListener("focusin", this.#uncoverGame.bind(this));
    workshop.events.on("change", this.#followDraft.bind(this));
    workshop.run.events.on("change", this.#followRun.bind(this));
  }

  get root(): HTMLElement {
    return this.#panel.root;
  }

  setOpen(isOpen: boolean): void {
    this.root.hidden = !isOpen;
    this.#owner.hooks.showsErrors = isOpen;
    this.#followDraft();
    if (isOpen) this.#workspace.view.open(this.#workspace.view.path);
  }

  /** Takes the focus. If the program shows its actors' rules on the maze, they come into view. */
  greet(): void {
    if (this.studio.greet()) return;
    const { console } = this.#owner;
    this.#hasOpenedDebugger = !console.debug && this.#firstActorsCode() !== undefined;
    console.debug ||= this.#hasOpenedDebugger;
    this.#workspace.focus();
  }

  /** Puts away the debugger if greet() brought it, and leaves a paused game paused. */
  takeLeave(): void {
    const { console } = this.#owner;
    const { run } = this.#workshop;
    const { paused } = run;
    if (this.#hasOpenedDebugger && !console.lesson) console.debug = false;
    this.#hasOpenedDebugger = false;
    if (paused && !run.hasPrompt) run.interrupt();
  }

  /** Goes to the line that an actor's `code` probe names. */
  showCode(code: string): void {
    const place = this.#shown && findCode(this.#shown.files, code);
    const text = `Could not find this rule, because no line starts with ${code}.`;
    if (place) this.#workspace.visit(place);
    else this.#workspace.messages.say("outcome", { tone: "note", text });
  }

  #followDraft(): void {
    const { draft, canRevert, shelf } = this.#workshop;
    const [before, { messages }] = [this.#shown, this.#workspace];
    if (this.root.hidden) return;
    if (draft && draft !== before) {
      this.#shown = draft;
      if (!isSameProgram(before, draft)) {
        this.#diagnosis.begin();
        this.studio.begin();
        this.#workspace.begin(draft, this.#firstActorsCode());
      }
      this.#workspace.refresh(draft);
      this.studio.refresh(draft);
      this.#panel.offerExperiments(experimentsFor(draft).length > 0);
      if (this.#panel.showsExperiments) this.#showExperiments(true);
      this.#diagnosis.checkSoon();
    }
    this.#panel.offerRevert(canRevert);
    this.#commands.makeOffers();
    messages.say("storage", ...(shelf.isSaved ? [] : [{ tone: "note", text: UNSAVED } as const]));
    this.#followRun();
  }

  #followRun(): void {
    const { status } = this.#workshop.run;
    if (this.root.hidden) return;
    if (status && this.#shown === this.#workshop.draft) {
      this.#diagnosis.follow(status);
      this.#commands.follow(status);
    }
    this.#panel.showState(this.#state);
  }

  get #state(): RunState {
    const { draft, run } = this.#workshop;
    const { code, status } = run;
    if (!draft || !code || !status) return "off";
    if (this.#compared?.draft !== draft || this.#compared.code !== code) {
      this.#compared = { draft, code, isApplied: this.#workshop.isApplied };
    }
    if (!this.#compared.isApplied) return "unapplied";
    if (status.trouble) return "trouble";
    if (!status.underWay) return "idle";
    if (draft.edits.size > 0) return "edited";
    return originOf(draft.originalId) === "shared" ? "shared" : "original";
  }

  #firstActorsCode(): string | undefined {
    const actors = Object.values(this.#owner.console.probes()?.actors ?? {});
    const code = actors.find((actor) => actor.code)?.code as string | number | string[] | undefined;
    return code?.toString();
  }

  /** The pause menu would hide the game that is being edited, and its Restart runs the old code. */
  #uncoverGame(): void {
    const { run } = this.#workshop;
    if (run.standstill === "player") run.pause("page");
  }

  #offerToKeepPlaying(): void {
    const { keepPlaying, root } = this.#panel;
    const { run } = this.#workshop;
    keepPlaying.checked = readStored(KEEP_PLAYING_KEY) === true;
    keepPlaying.addEventListener("change", () => {
      writeStored(KEEP_PLAYING_KEY, keepPlaying.checked);
      if (keepPlaying.checked) run.play();
      else run.interrupt();
      this.#uncoverGame();
    });
    this.#owner.hooks.keepsPlaying = (target) =>
      keepPlaying.checked && target instanceof Node && root.contains(target);
  }

  #offerSoundTools(): void {
    const { view, messages } = this.#workspace;
    const tools = soundTools(this.#workshop, {
      gain: () => doorOf(this.#owner.console).sound.gain,
      say: (text) => {
        messages.say("sound", ...(text ? [{ tone: "note", text } as const] : []));
      },
      isInView: () => this.#panel.code.offsetParent !== null && !document.hidden,
      apply: () => {
        if (!this.#diagnosis.check()) this.#commands.applyInPassing();
      },
    });
    view.addTool(tools);
  }

  #showExperiments(shows: boolean): void {
    const draft = shows ? this.#shown : undefined;
    const toggle = this.#commands.experiment.bind(this.#commands);
    this.#panel.showExperiments(draft && experimentCards(draft, toggle));
  }

  /** The game goes on, so it needs the keys, unless the user has chosen to type through it. */
  #handOver(): void {
    if (!this.#panel.keepPlaying.checked) this.#owner.console.focus();
    this.#workshop.run.play();
  }
}
