// A person who does things in any order. NOVA_SEED and NOVA_ROUNDS make it a longer run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { withSmallGames } from "./support/games.js";
import { randomNumbers } from "./support/random.js";
import { settle, shell, Visitor } from "./support/visitor.js";

const SEED = Number(process.env.NOVA_SEED ?? 1);
const ROUNDS = Number(process.env.NOVA_ROUNDS ?? 25);
const STEPS = 120;
const GAMES = ["arcade", "dash"];

class Walk {
  /** Every mark that has been put into any program. None is ever taken out, so none may be lost. */
  marks = [];
  /** The bytes that each slot should hold, and whose they are. */
  slots = new Map();
  /** The program that should be running: a game's name, or "basic" for one of the walker's own. */
  owner = "basic";
  log = [];

  constructor(visitor, random) {
    this.visitor = visitor;
    this.page = visitor.open();
    this.pick = (choices) => choices[Math.floor(random() * choices.length)];
  }

  mark() {
    this.marks.push(`MARK${this.marks.length}X`);
    return this.marks.at(-1);
  }

  steps = {
    open: async () => {
      this.owner = this.pick([...GAMES, "basic"]);
      await this.page.openGame(this.owner, { edited: this.pick([true, false]) });
    },
    overtake: async () => {
      const overtaken = this.page.run.load({ kind: "game", game: this.pick(GAMES) });
      await this.steps.open();
      await overtaken;
    },
    openFile: async () => {
      this.owner = "basic";
      await this.page.openFile("mine.bas", `10 REM ${this.mark()}\n`);
    },
    openEntry: async () => {
      const entry = this.pick(this.page.shelf.entries);
      if (!entry) return;
      this.owner = entry.game ?? "basic";
      await this.page.load(this.page.workshop.sourceOfEntry(entry.key));
    },
    play: () => this.page.play(this.pick([1, 20, 200]), this.page.run.hasPrompt ? 0 : 16),
    type: () => {
      if (this.page.run.hasPrompt) this.page.type(`${100 + this.marks.length} REM ${this.mark()}`);
    },
    edit: () => {
      const { draft } = this.page.workshop;
      const start = this.owner === "basic" ? `${100 + this.marks.length} REM` : "'";
      const text = `${shell.mainTextOf(draft)}${start} ${this.mark()}\n`;
      this.page.workshop.edit(new Map([[draft.main, text]]));
    },
    apply: async () => {
      const { workshop, run } = this.page;
      if (!run.status.underWay || workshop.apply().refusal) await workshop.restart();
      assert.ok(workshop.isApplied, "the draft is running");
    },
    revert: () => this.page.workshop.revert(),
    undoRevert: () => this.page.workshop.canUndoRevert && this.page.workshop.undoRevert(),
    save: async () => {
      const [game, slot] = [this.page.capture(), this.pick(["1", "2"])];
      assert.ok(await this.page.run.slots.put(game.program, slot, game));
      this.slots.set(`${game.program}/${slot}`, { game, slot, owner: this.owner });
    },
    restore: async () => {
      const saved = this.pick([...this.slots.values()]);
      if (!saved) return;
      const { game, slot, owner } = saved;
      this.owner = owner;
      assert.ok(await this.page.loadSave(await this.page.run.slots.read(game.program, slot)));
      assert.equal(this.page.id, game.program);
      assert.equal(this.page.values.score, game.score);
    },
    reset: () => this.page.run.restart(),
    reload: async () => {
      const { cartridge } = this.page.run;
      const isUnderWay = this.page.values.phase === "play";
      const { score } = this.page.values;
      await this.page.close();
      const page = (this.page = this.visitor.open());
      await page.workshop.shelfIsReady;
      // As the page's address would.
      const key = cartridge.originalId.startsWith("game:") ? undefined : cartridge.shelfKey;
      if (page.shelf.get(key)) await page.load(page.workshop.sourceOfEntry(key));
      else await page.openGame(this.owner, { edited: shell.isEdited(cartridge) });
      if (!isUnderWay) return;
      const place = shell.idOf(cartridge);
      const kept = await Promise.all(
        ["continue", "recent"].map((slot) => this.visitor.saves.read([place, slot])),
      );
      assert.ok(
        kept.some((game) => game?.score === score),
        `the game with ${score} points is kept`,
      );
    },
  };

  async check() {
    const { run, values, refusals } = this.page;
    assert.deepEqual(refusals, []);
    assert.equal(run.cartridge.game ?? "basic", this.owner, "the cartridge is what was asked for");
    assert.equal(values.game ?? "basic", this.owner, "the machine runs what was asked for");
    if (this.page.id === `game:${this.owner}`) {
      assert.doesNotMatch(
        shell.mainTextOf(run.code),
        /MARK/,
        "edited code never has the game's name",
      );
    }

    const stored = JSON.stringify([...this.visitor.programs.rows.values()]);
    assert.deepEqual(
      this.marks.filter((mark) => !stored.includes(mark)),
      [],
      "nothing typed is lost",
    );
    for (const { game, slot } of this.slots.values()) {
      const { bytes } = await run.slots.read(game.program, slot);
      assert.ok(Buffer.from(bytes).equals(game.bytes), "no slot changes by itself");
    }
  }
}

for (let seed = SEED; seed < SEED + ROUNDS; seed++) {
  test(`the run has one owner and nothing is lost, with seed ${seed}`, async () => {
    const walk = new Walk(await Visitor.arrive(withSmallGames()), randomNumbers(seed));
    await walk.page.openGame("basic");
    try {
      for (let step = 0; step < STEPS; step++) {
        const name = walk.pick(Object.keys(walk.steps));
        walk.log.push(`${name} in ${walk.page.id}`);
        await walk.steps[name]();
        await settle();
        await walk.check();
      }
    } catch (error) {
      throw new Error(`${error.message}\nafter ${walk.log.slice(-12).join(", ")}`, {
        cause: error,
      });
    }
  });
}
