// The Lab: many games of the running program, played by a bot. This bundle is fetched when the Lab
// is first opened.
import { make, makeButton } from "../base/dom";
import { fileNameOf, fileStampOf, offerDownload } from "../base/files";
import { Problem } from "../base/problem";
import type { Cartridge } from "../cartridge/cartridge";
import type { Game, Report } from "../machine/headless/results";
import { inspect, replayOf, runTrial, type Plan } from "../runtime/trial";
import type { Workshop } from "../runtime/workshop";
import { choicesFor } from "./choices";
import { csvOf } from "./csv";
import styles from "./lab.css";
import { resultsOf, sidesOf } from "./results";
import { Setup } from "./setup";
import { Viewer } from "./viewer";
import { count, describeFault, figure } from "./wording";

const ABOUT =
  "A bot plays many games, each with different luck. Measure your edited game against the original, or one bot against another.";

export class Lab {
  readonly #dialog = make("dialog", { id: "lab", "aria-labelledby": "lab-title" });
  readonly #page = make("div", { class: "lab-page" });
  readonly #setup = new Setup({
    run: (plan) => void this.#run(plan).catch(this.#complain.bind(this)),
    stop: () => this.#running?.abort(),
  });
  readonly #progress = make("progress", { "aria-label": "Games played", hidden: "" });
  /** It changes with every game, which is too often to be read out. */
  readonly #tally = make("span");
  readonly #status = make("span", { role: "status" });
  readonly #complaint = make("div", { class: "lab-fault", role: "alert" });
  readonly #results = make("div", { class: "lab-results" });
  readonly #viewer = new Viewer(this.#leaveViewer.bind(this));
  #draft: Cartridge | undefined;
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
      this.#setup.root,
      make("p", { class: "lab-note lab-progress" }, this.#progress, this.#tally, this.#status),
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
    document.head.append(make("style", {}, styles));
    document.body.append(this.#dialog);
  }

  /** The last results are still there, until the next trial replaces them. */
  open(): void {
    const { run } = this.workshop;
    if (!run.hasPrompt) run.interrupt();
    this.#complaint.replaceChildren();
    this.#setup.offer(undefined);
    this.#dialog.showModal();
    this.#offerChoices().catch(this.#complain.bind(this));
  }

  close(): void {
    this.#dialog.close();
  }

  async #offerChoices(): Promise<void> {
    const draft = (this.#draft = this.workshop.draft);
    if (!draft) throw new Problem("There is nothing to measure", "Start a game, and press Lab.");
    const { botFile, fault, refusal } = await inspect(draft);
    if (draft !== this.#draft) return;
    if (fault) throw Problem.inProgram(fault);
    if (refusal) {
      throw new Problem("This program cannot be measured", `${refusal} Try a built-in game.`);
    }
    this.#setup.offer(choicesFor(draft, botFile));
  }

  async #run(plan: Plan): Promise<void> {
    const { name = "", game: layout } = this.#draft ?? {};
    const showProgress = (finished: number) => {
      this.#progress.value = finished;
      this.#tally.textContent = `${figure(finished)} of ${figure(plan.games)}`;
    };
    const started = performance.now();
    this.#progress.max = plan.games;
    showProgress(0);
    this.#status.textContent = "";
    this.#complaint.replaceChildren();
    const { signal } = this.#setRunning(new AbortController());
    const workers = navigator.hardwareConcurrency || 1;
    const report = await runTrial(plan, workers, signal, showProgress).finally(() => {
      this.#setRunning(undefined);
    });

    if (!report) {
      this.#status.textContent = "Stopped before any game had finished.";
      return;
    }
    const games = count(report.games.length, "game") + (report.against ? " each" : "");
    const seconds = figure((performance.now() - started) / 1000);
    const outcome = report.games.length < plan.games ? "stopped after" : "played";
    this.#status.textContent = `${name}: ${outcome} ${games} in ${seconds} s.`;
    this.#results.replaceChildren(
      ...resultsOf(report, {
        watch: (side, game) => {
          this.#watch(plan, side, game, layout).catch(this.#complain.bind(this));
        },
        exportCsv: exportCsv.bind(null, name, report),
      }),
    );
  }

  #setRunning<Running extends AbortController | undefined>(running: Running): Running {
    this.#running = running;
    this.#setup.showRunning(running !== undefined);
    this.#progress.hidden = this.#tally.hidden = !running;
    return running;
  }

  async #watch(plan: Plan, side: number, game: Game, layout?: string): Promise<void> {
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

function exportCsv(name: string, report: Report): void {
  offerDownload(`${fileNameOf(name)}-lab-${fileStampOf(Date.now())}.csv`, csvOf(sidesOf(report)));
}
