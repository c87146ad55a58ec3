import assert from "node:assert/strict";

export const LAPTOP = { viewport: { width: 1100, height: 560 } };

/** The editor of a Tab, worked as a user would. */
export class Editor {
  constructor(tab) {
    this.tab = tab;
    this.keyboard = tab.keyboard;
    this.root = tab.page.locator("#editor");
    this.code = this.root.locator(".cm-content");
    this.files = this.root.getByLabel("File", { exact: true });
    this.activeLine = this.root.locator(".cm-activeLine");
  }

  static async open(tab) {
    await tab.page.locator("#edit").click();
    return Editor.of(tab);
  }

  /** Waits for it to open by other means. */
  static async of(tab) {
    const editor = new Editor(tab);
    await editor.root.getByText(/is running$|^Not applied yet$|is stuck$/).waitFor();
    await editor.settle();
    return editor;
  }

  /** CodeMirror lays itself out when the display refreshes. */
  settle(refreshes = 2) {
    return this.tab.refresh(refreshes);
  }

  /** Its buttons are found in the order of the page, so a message's comes before the bar's. */
  async press(name) {
    // Finding by role would take a good part of these tests' time.
    await this.root
      .locator(`button:is(:text-is("${name}"), [aria-label="${name}"]):visible`)
      .first()
      .click();
  }

  async says(text) {
    await this.root.getByText(text).first().waitFor();
  }

  async openFile(path) {
    await this.files.selectOption(path);
    await this.settle();
  }

  /** Selects `text`, which may have several lines, by way of Find. */
  async select(text) {
    await this.code.focus();
    await this.keyboard.press("Control+f");
    await this.keyboard.insertText(text.replaceAll("\n", "\\n"));
    // The search takes its words when a key comes up.
    for (const key of ["End", "Enter", "Escape"]) await this.keyboard.press(key);
    await this.settle(1);
    const selected = await this.code.evaluate(() => getSelection().getRangeAt(0).toString());
    assert.equal(selected, text.replaceAll("\n", ""));
  }

  async replace(before, after) {
    await this.select(before);
    await this.#insert(after);
  }

  async append(text) {
    await this.code.focus();
    await this.keyboard.press("Control+End");
    await this.settle();
    await this.#insert(`\n${text}\n`);
  }

  /** Types the diffs in a piece of a tutorial. One that only adds lines goes at the end. */
  async follow(markdown) {
    for (const [, diff] of markdown.matchAll(/```diff\n(.*?)```/gs)) {
      const side = (mark) =>
        diff.split("\n").flatMap((line) => ([mark, " "].includes(line[0]) ? line.slice(1) : []));
      const [before, after] = [side("-").join("\n"), side("+").join("\n")];
      await (before ? this.replace(before, after) : this.append(after));
    }
  }

  /** Makes or undoes an experiment. */
  async experiment(title, verb = "Try it") {
    await this.press("Experiments");
    await this.press(`${verb}: ${title}`);
  }

  async apply() {
    await this.press("Apply");
    await this.says("Your code is running");
  }

  async #insert(text) {
    await this.keyboard.insertText(text);
    await this.settle(1);
  }
}

/** A small structured game, to stand in for Arcade where its rules do not matter. */
export const WALKER = {
  "arcade.bas": `INCLUDE "rules.bas"
DIM steps, place, best = RECALL("best"), marks(3)
DO
  INC steps
  Walk
  STOREMAX "best", place
  VSYNC
LOOP
' @value steps: steps
' @value place: place
' @value best: best
' @value stride: STRIDE
' @value name: NAME$
`,
  "rules.bas": `CONST STRIDE = 1

CONST NAME$ = "walker"

' Takes one stride.
SUB Walk
  place = place + STRIDE
END SUB
`,
};

/** Options for a visit to a site whose Arcade has these files. */
export const withArcade = (files) => ({ files: { "games/arcade.json": JSON.stringify(files) } });

export const valuesOf = async (tab) => (await tab.call("probes")).values;
