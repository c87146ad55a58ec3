// Seeded damage to bytes, text and JSON. NOVA_SEED and NOVA_ROUNDS make the tests that use it a longer run.
import { randomNumbers } from "./random.js";

export const SEED = Number(process.env.NOVA_SEED ?? 1);
export const ROUNDS = Number(process.env.NOVA_ROUNDS ?? 25);

const ODD_VALUES = [
  ...[undefined, null, true, 0, -1, 1.5, 1e308, "", "1", "__proto__", "../..", "\0", "\ud83d"],
  ...[[], [[]], ["a"], [["a", "b"]], {}, { toString: 1 }, { base64: "?" }, { base64: "AAAA" }],
];

export class Mutator {
  #random = randomNumbers(SEED);

  below(limit) {
    return Math.floor(this.#random() * limit);
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  /** Changes, removes or repeats a few bytes, or cuts the end off. */
  bytes(original) {
    const at = this.below(original.length);
    const [before, after] = [original.subarray(0, at), original.subarray(at + 1)];
    const middle = this.pick([
      [original[at] ^ (1 << this.below(8))],
      [original[at] ^ (1 << this.below(8))],
      [0xff],
      [],
      [original[at], original[at]],
    ]);
    return Uint8Array.from([...before, ...middle, ...(this.below(20) === 0 ? [] : after)]);
  }

  /** Puts a few of `words` in, or in place of what is there. */
  text(original, words) {
    let text = original;
    for (let changes = 1 + this.below(4); changes > 0; changes--) {
      const at = this.below(text.length);
      text = text.slice(0, at) + this.pick(words) + text.slice(at + this.pick([0, 0, 1, 3, 12]));
    }
    return text;
  }

  /** Gives one member, at any depth, a value that does not belong there. Undefined removes it. */
  json(original) {
    const root = JSON.parse(original);
    const placesIn = (parent) =>
      Object.entries(parent).flatMap(([key, member]) => [
        [parent, key],
        ...(member instanceof Object ? placesIn(member) : []),
      ]);
    const [parent, key] = this.pick(placesIn(root));
    parent[key] = this.pick(ODD_VALUES);
    if (parent[key] === undefined && Array.isArray(parent)) parent.splice(key, 1);
    return JSON.stringify(root);
  }
}
