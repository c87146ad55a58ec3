import { make, makeButton, makeTime } from "../../base/dom";
import { canvasOf, type Thumbnail } from "../../base/thumbnail";
import { filesOf, titleOf, type Entry } from "../../cartridge/shelf/entry";
import { UNSAVED, type Shelf } from "../../cartridge/shelf/shelf";
import { LONGEST_NAME } from "../../cartridge/text";
import { find } from "../find";
import { downloadSource } from "./files";
import { programAddress } from "./route";

const UNREADABLE =
  "Your programs cannot be read: this browser's storage is blocked or does not answer.";
const NONE_YET = "Whatever you type, paste, open or edit is kept here, as you type.";
const KEPT = "They are kept in this browser until you delete them.";

/** The shelf, on the list of all programs. */
export class MyPrograms {
  readonly #list = find("#my-programs ul", HTMLElement);
  readonly #summary = find("#my-programs-summary", HTMLElement);
  /** Each keeps its place in the list, with an Undo, until the page is left. */
  readonly #deleted = new Map<string, { entry: Entry; picture: Promise<Thumbnail | undefined> }>();
  /** An item that has not changed is left alone, and so keeps its picture and the focus. */
  #items = new Map<Entry, HTMLElement>();
  #isShown = false;
  #hasAnswered = false;

  constructor(
    private readonly shelf: Shelf,
    shelfIsReady: Promise<void>,
  ) {
    shelf.events.on("change", this.#render.bind(this));
    void shelfIsReady.then(() => {
      this.#hasAnswered = true;
      this.#render();
    });
  }

  /** Pictures are read afresh each time that it is shown. */
  setShown(isShown: boolean): void {
    this.#isShown = isShown;
    this.#items.clear();
    this.#render();
  }

  #render(): void {
    if (!this.#isShown) return;
    const { shelf } = this;
    const deleted = [...this.#deleted.values()].map(({ entry }) => entry);
    const entries = [...shelf.entries, ...deleted.filter(({ key }) => !shelf.get(key))];
    entries.sort((a, b) => b.time - a.time);
    const itemOf = (entry: Entry) =>
      this.#items.get(entry) ??
      (deleted.includes(entry) ? this.#gapOf(entry) : this.#cardOf(entry));
    this.#items = new Map(entries.map((entry) => [entry, itemOf(entry)]));

    const items = [...this.#items.values()];
    for (const old of [...this.#list.children])
      if (!items.includes(old as HTMLElement)) old.remove();
    items.forEach((item, index) => {
      const occupant = this.#list.children[index] ?? null;
      if (occupant !== item) this.#list.insertBefore(item, occupant);
    });
    const news = !shelf.isSaved ? UNSAVED : this.#hasAnswered && !shelf.isRead ? UNREADABLE : "";
    this.#summary.textContent = news || (entries.length > 0 ? KEPT : NONE_YET);
    this.#summary.classList.toggle("problem", news !== "");
  }

  #cardOf(entry: Entry): HTMLElement {
    const { key, main, game, time } = entry;
    const [title, files] = [titleOf(entry), filesOf(entry)];
    const button = (verb: string, action: () => void) =>
      Object.assign(makeButton(verb, action), { ariaLabel: `${verb}: ${title}` });
    const blank = make("div", { class: "thumbnail" });
    void this.shelf.pictureOf(key).then((picture) => {
      if (picture) blank.replaceChildren(canvasOf(picture));
    });
    const size = files.size > 1 ? ` · ${files.size} files` : "";
    const link = make(
      "a",
      { href: programAddress(key, game) },
      blank,
      make("strong", {}, make("bdi", {}, title)),
      make("span", {}, makeTime(time), size),
    );
    const actions = make(
      "div",
      { class: "actions" },
      button("Rename", () => {
        this.#rename(entry, actions);
      }),
      button("Duplicate", () => {
        const suffix = " (copy)";
        const name = title.slice(0, LONGEST_NAME - suffix.length) + suffix;
        // Just after its original, so that no other program moves under the pointer.
        this.shelf.setAside(entry, { name, time: time - 1 });
      }),
      button("Download", downloadSource.bind(null, { main, files }, title)),
      button("Delete", this.#delete.bind(this, entry)),
    );
    return make("li", {}, link, actions);
  }

  #gapOf(entry: Entry): HTMLElement {
    const undo = makeButton("Undo", () => void this.#undelete(entry.key));
    undo.ariaLabel = `Undo: delete ${titleOf(entry)}`;
    const words = make("p", {}, "Deleted ", make("bdi", {}, titleOf(entry)));
    return make("li", { class: "deleted" }, words, undo);
  }

  #rename(entry: Entry, actions: HTMLElement): void {
    const field = make("input", {
      "aria-label": "Name",
      maxlength: String(LONGEST_NAME),
      autocomplete: "off",
    });
    const form = make("form", { class: "actions" }, field, make("button", {}, "Done"));
    const finish = (name: string) => {
      if (!form.isConnected) return;
      const hadFocus = form.matches(":focus-within");
      field.onblur = null;
      form.replaceWith(actions);
      // With no name of its own, it goes by its opening comment again.
      if (name !== titleOf(entry)) void this.shelf.put({ ...entry, name });
      if (hadFocus) this.#focus(entry.key);
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      finish(field.value.trim());
    };
    field.onblur = ({ relatedTarget }) => {
      if (relatedTarget !== form.lastChild) finish(field.value.trim());
    };
    field.onkeydown = ({ key }) => {
      if (key === "Escape") finish(titleOf(entry));
    };
    field.value = titleOf(entry);
    actions.replaceWith(form);
    field.focus();
    field.select();
  }

  #delete(entry: Entry): void {
    this.#deleted.set(entry.key, { entry: { ...entry }, picture: this.shelf.pictureOf(entry.key) });
    void this.shelf.remove(entry.key);
    this.#focus(entry.key);
  }

  async #undelete(key: string): Promise<void> {
    const deleted = this.#deleted.get(key);
    if (!deleted) return;
    const picture = await deleted.picture;
    this.#deleted.delete(key);
    if (picture) void this.shelf.setPicture(key, picture);
    void this.shelf.add({ ...deleted.entry });
    this.#focus(key);
  }

  #focus(key: string): void {
    const [, item] = [...this.#items].find(([entry]) => entry.key === key) ?? [];
    item?.querySelector("button")?.focus();
  }
}
