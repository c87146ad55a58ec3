// The Lab: many games of the running program, played by a bot. This bundle is fetched when the Lab
// is first opened.
import { adoptStyles, describeTime, make, makeButton } from "../base/dom";
import { fileNameOf, fileStampOf, offerDownload } from "../base/files";
import { makeManualLink } from "../base/manual-link";
import { Problem } from "../base/problem";
import { codeMarkOf, uneditedId, type Cartridge } from "../cartridge/cartridge";
import type { Game, Report } from "../machine/headless/results";
import { inspect, replayOf, runTrial, type Plan } from "../runtime/trial";
import type { Workshop } from "../runtime/workshop";
import { choicesFor } from "./choices";
import { csvOf } from "./csv";
import { keepTrial, keptTrial, type FinishedTrial } from "./kept-trials";
import styles from "./lab.css";
import { Progress } from "./progress";
import { resultsOf, sidesOf } from "./results";
import { Setup } from "./setup";
import { Viewer } from "./viewer";
import { count, describeFault, figure } from "./wording";

const ABOUT =
  "A bot plays many games, each with different luck. Measure your edited game against the original, or one bot against another.";

const NOT_KEPT = "These results could not be saved in this browser, so a reload will lose them.";

/** A game and the user's edited version of it share their results, since a trial may hold both. */
const programOf = ({ originalId }: Cartridge) => uneditedId(originalId);

export class Lab {
  readonly #dialog = make("dialog", { id: "lab", "aria-labelledby": "lab-title" });
  readonly #page = make("div", { class: "lab-page" });
  readonly #setup = new Setup({
    run: (plan) => void this.#run(plan).catch(this.#complain.bind(this)),
    stop: () => this.#running?.abort(),
  });
  readonly #progress = new Progress();
  readonly #complaint = make("div", { class: "lab-fault", role: "alert" });
  readonly #results = make("div", { class: "lab-results" });
  readonly #viewer = new Viewer(this.#leaveViewer.bind(this));
  #draft: Cartridge | undefined;
  /** The trial on show. It is held here too, for a browser whose storage is blocked. */
  #shown: { program: string; trial: FinishedTrial } | undefined;
  #running: AbortController | undefined;
  #watching: { request: AbortController; opener: Element | null } | undefined;

  constructor(
    private readonly workshop: Workshop,
    closed: () => void,
  ) {
    const close = makeButton("Close", this.close.bind(this));
    this.#page.append(
      make("div", { class: "lab-bar" }, make("h2", { id: "lab-title" }, "The Lab"), close),
      make("p", { class: "lab-note" }, ABOUT),
      make(
        "p",
        { class: "lab-note" },
        "The manual explains ",
        makeManualLink("make/lab.html", "how to read the results"),
        " and ",
        makeManualLink("make/write-a-bot.html", "how to write a bot"),
        ".",
      ),
      this.#setup.root,
      this.#progress.root,
      this.#complaint,
      this.#results,
    );
    this.#dialog.append(this.#page, this.#viewer.root);
    this.#dialog.addEventListener("cancel", (event) => {
      if (!this.#watching) return;
      event.preventDefault();
      this.#leaveViewer();
    });
    this.#dialog.addEventListener("close", () => {
      this.#running?.abort();
      this.#leaveViewer();
      closed();
    });
    addEventListener("beforeunload", (event) => {
      if (this.#running) event.preventDefault();
    });
    adoptStyles(styles);
    document.body.append(this.#dialog);
  }

  open(): void {
    const { run } = this.workshop;
    if (!run.hasPrompt) run.interrupt();
    this.#complaint.replaceChildren();
    this.#setup.offer(undefined);
    this.#draft = this.workshop.draft;
    this.#dialog.showModal();
    Promise.all([this.#offerChoices(), this.#showLatest()]).catch(this.#complain.bind(this));
  }

  close(): void {
    this.#dialog.close();
  }

  async #offerChoices(): Promise<void> {
    const draft = this.#draft;
    if (!draft) throw new Problem("There is nothing to measure", "Start a game, and press Lab.");
    const { botFile, fault, refusal } = await inspect(draft);
    if (draft !== this.#draft) return;
    if (fault) throw Problem.inProgram(fault);
    if (refusal) {
      throw new Problem("This program cannot be measured", `${refusal} Try a built-in game.`);
    }
    this.#setup.offer(choicesFor(draft, botFile));
  }

  /** Shows the program's last results, from this tab or any other. */
  async #showLatest(): Promise<void> {
    const draft = this.#draft;
    const program = draft && programOf(draft);
    if (program !== this.#shown?.program) {
      this.#shown = undefined;
      this.#results.replaceChildren();
      this.#progress.say("");
    }
    if (!draft || !program) return;
    const kept = await keptTrial(program);
    if (draft !== this.#draft || this.#running) return;
    if (kept && kept.time > (this.#shown?.trial.time ?? 0)) this.#show(program, kept);
    if (!this.#shown) return;
    const { time, report, codeMark } = this.#shown.trial;
    const change = codeMark === codeMarkOf(draft.files) ? "" : " The code has changed since then.";
    this.#progress.say(`Results of ${gamesOf(report)}, from ${describeTime(time)}.${change}`);
  }

  async #run(plan: Plan): Promise<void> {
    const draft = this.#draft;
    if (!draft) return;
    const started = performance.now();
    const report = await this.#play(plan);
    if (!report) {
      this.#progress.say("Stopped before any game had finished.");
      return;
    }
    const { name, game: layout, files } = draft;
    const trial = { time: Date.now(), plan, report, name, layout, codeMark: codeMarkOf(files) };
    const keeping = keepTrial(programOf(draft), trial);
    // Closing the Lab stops a trial, and it may have been opened on another program since.
    if (!this.#draft || programOf(this.#draft) !== programOf(draft)) return;
    const seconds = figure((performance.now() - started) / 1000);
    const outcome = report.games.length < plan.games ? "stopped after" : "played";
    const news = `${name}: ${outcome} ${gamesOf(report)} in ${seconds} s.`;
    this.#progress.say(news);
    this.#show(programOf(draft), trial);
    if (!(await keeping) && !this.#running) this.#progress.say(`${news} ${NOT_KEPT}`);
  }

  async #play(plan: Plan): Promise<Report | undefined> {
    const showProgress = (finished: number) => {
      this.#progress.count(finished, plan.games);
    };
    const { signal } = (this.#running = new AbortController());
    this.#complaint.replaceChildren();
    this.#setup.showRunning(true);
    showProgress(0);
    try {
      return await runTrial(plan, navigator.hardwareConcurrency || 1, signal, showProgress);
    } finally {
      this.#running = undefined;
      this.#setup.showRunning(false);
      this.#progress.say("");
    }
  }

  #show(program: string, trial: FinishedTrial): void {
    this.#results.replaceChildren(
      ...resultsOf(trial.report, {
        watch: (side, game) => {
          this.#watch(trial, side, game).catch(this.#complain.bind(this));
        },
        exportCsv: exportCsv.bind(null, trial),
      }),
    );
    this.#shown = { program, trial };
  }

  async #watch({ plan, layout }: FinishedTrial, side: number, game: Game): Promise<void> {
    this.#watching?.request.abort();
    const { request } = (this.#watching = {
      request: new AbortController(),
      opener: document.activeElement,
    });
    this.#dialog.classList.add("lab-waits");
    try {
      const replay = await replayOf(plan, side, game, request.signal);
      const title = `Seed ${game.seed} of ${plan.entrants[side]?.name ?? ""}`;
      // Out of sight but still laid out, so that it keeps its place.
      this.#page.inert = true;
      await this.#viewer.show(title, game, replay, layout);
    } catch (error) {
      if (request.signal.aborted) return;
      this.#leaveViewer();
      throw error;
    } finally {
      this.#dialog.classList.remove("lab-waits");
    }
  }

  #leaveViewer(): void {
    const { request, opener } = this.#watching ?? {};
    this.#watching = undefined;
    request?.abort();
    this.#viewer.hide();
    this.#page.inert = false;
    if (opener instanceof HTMLElement) opener.focus();
  }

  #complain(error: unknown): void {
    this.#complaint.replaceChildren(...describeFault(Problem.from(error).fault));
    this.#complaint.scrollIntoView({ block: "nearest" });
  }
}

function gamesOf({ games, against }: Report): string {
  return count(games.length, "game") + (against ? " each" : "");
}

function exportCsv({ name, time, report }: FinishedTrial): void {
  offerDownload(`${fileNameOf(name)}-lab-${fileStampOf(time)}.csv`, csvOf(sidesOf(report)));
}
