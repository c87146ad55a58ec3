// The dialog of the Share button.
import { make, makeButton } from "../../base/dom";
import { fileNameOf, offerDownload } from "../../base/files";
import { showSheet } from "./sheet";
import { Problem } from "../../base/problem";
import { editions } from "../../cartridge/links/editions";
import { exportedPage } from "./export";
import { makeFragment } from "../../cartridge/links/link";
import type { Parcel } from "../../cartridge/links/parcel";
import { LONGEST_NAME } from "../../cartridge/text";

const TITLE = "Share this program";
/** What a message may have in the stricter chat programs. */
const CHAT_CHARACTERS = 2000;

/** One way to send the program: a heading with its button, a line of advice, and what happened. */
class Way {
  readonly root: HTMLElement;
  readonly button: HTMLButtonElement;
  readonly #status = make("p", { role: "status" });

  constructor(title: string, action: string, advice: string, act: () => Promise<void> | void) {
    this.button = makeButton(
      action,
      () => void Promise.resolve(act()).catch(this.complain.bind(this)),
    );
    const heading = make("div", {}, make("h3", {}, title), this.button);
    this.root = make("section", {}, heading, make("p", {}, advice), this.#status);
  }

  say(text: string, kind: "news" | "success" | "problem" = "news"): void {
    this.#status.textContent = text;
    this.#status.className = kind;
  }

  complain(error: unknown): void {
    const { title, message } = Problem.from(error);
    this.say(`${title}. ${message}`, "problem");
  }
}

async function linkTo(parcel: Parcel): Promise<string> {
  return location.origin + location.pathname + (await makeFragment(parcel, editions));
}

function describeLength({ length }: string): string {
  const size = `${length.toLocaleString("en")} characters`;
  return length <= CHAT_CHARACTERS
    ? `${size}: short enough for a chat message.`
    : `${size}. Chat programs may cut it off, so a file is safer.`;
}

function embedding(showSnippets: () => void): HTMLElement {
  const advice = "A few lines of HTML that put the console on a web page of your own.";
  return new Way("On your page", "Embed", advice, showSnippets).root;
}

export function showNothingToShare(embed: () => void): void {
  const news = make("p", {}, "There is no program to share yet. Type one, or open one.");
  showSheet("share", TITLE, news, embedding(embed));
}

export class ShareDialog {
  readonly #name = make("input", { maxlength: String(LONGEST_NAME), autocomplete: "off" });
  readonly #address = make("input", { readonly: "", "aria-label": "Link" });
  readonly #link = new Way(
    "As a link",
    "Copy link",
    "The program is in the link itself. Nothing is uploaded.",
    this.#copy.bind(this),
  );
  readonly #file = new Way(
    "As a file",
    "Export file",
    "One HTML file that plays offline, on any web host or on a game site.",
    this.#export.bind(this),
  );
  readonly #parcel: Parcel;
  #making = Promise.resolve("");

  constructor(parcel: Parcel) {
    this.#parcel = parcel;
    this.#name.value = this.#name.placeholder = parcel.title;
    this.#name.addEventListener("input", () => void this.#makeLink());
    this.#address.addEventListener("focus", this.#address.select.bind(this.#address));
    this.#link.root.lastElementChild?.before(this.#address);
  }

  /** `caveat` is something that the sender should know first. `embed` shows the snippets. */
  show(caveat: string, embed?: () => void): void {
    const warning = caveat && make("p", { class: "caveat" }, caveat);
    const name = make("label", {}, "Name", this.#name);
    const ways = [this.#link.root, this.#file.root, embed ? embedding(embed) : ""];
    showSheet("share", TITLE, warning, name, ...ways);
    this.#link.button.focus();
    this.#link.say("Making the link…");
    void this.#makeLink();
  }

  get #named(): Parcel {
    return { ...this.#parcel, title: this.#name.value.trim() || this.#parcel.title };
  }

  async #makeLink(): Promise<void> {
    const making = (this.#making = linkTo(this.#named));
    try {
      const link = await making;
      if (making !== this.#making) return;
      this.#address.value = link;
      this.#link.say(describeLength(link));
    } catch (error) {
      this.#address.value = "";
      this.#link.complain(error);
    }
  }

  async #copy(): Promise<void> {
    const link = await this.#making;
    try {
      await navigator.clipboard.writeText(link);
      this.#link.say(`Copied. ${describeLength(link)}`, "success");
    } catch {
      // There is no clipboard on plain http, or where permission is refused.
      this.#address.focus();
      this.#link.say("Selected: now copy it.");
    }
  }

  async #export(): Promise<void> {
    const parcel = this.#named;
    const name = `${fileNameOf(parcel.title)}.html`;
    this.#file.say("Making the file…");
    offerDownload(name, await exportedPage(parcel));
    this.#file.say(`Exported as ${name}`, "success");
  }
}
