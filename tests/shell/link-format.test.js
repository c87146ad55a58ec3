// The format of a link, with no browser. NOVA_SEED and NOVA_ROUNDS make the random tests a longer run.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { findGames, gatherSources } from "../../tools/site/catalogue.js";
import * as links from "../browser/support/links.js";
import { ROUNDS, SEED } from "./support/mutation.js";
import { randomNumbers } from "./support/random.js";

const { editions, forge, forgeParcel, leb128, linkTo, makeFragment, parcelOf, sha256 } = links;

const BASIC = fileURLToPath(new URL("../../basic", import.meta.url));
const MEGABYTE = 1 << 20;

const CUT = "This link is cut off";
const DAMAGED = "This link is damaged";
const OVERSIZED = "This link is too large";
const NEWER = "This link is from a newer release";

const games = findGames(BASIC).map(({ name, title, file }) =>
  parcelOf(gatherSources(BASIC, file), { title, game: name }),
);

/** The parcel, or the title of the refusal. Any other failure is a fault. */
async function open(fragment, from = editions) {
  try {
    return (await links.readFragment(fragment, from)).parcel;
  } catch (error) {
    if (error.name !== "Problem") throw error;
    return error.title;
  }
}

describe("what has been published", () => {
  test("no edition has changed, and none is missing", () => {
    const listed = links.listedDigests;
    const files = readdirSync(new URL("editions", links.SHARE));
    assert.deepEqual(
      files.map((_, index) => sha256(links.editionFile(index + 1))),
      listed,
    );
    assert.equal(listed[0], "cbd7089ad65a99e6803103fd65d59d6488d5e96779e24804901f64db1a0a6334");
  });

  // Never make this link again: it stands for all that people have sent.
  test("a link of the first release opens the same program, whatever editions follow", async () => {
    const fixture = readFileSync(
      new URL("../browser/fixtures/first-release.link", import.meta.url),
      "utf8",
    );
    const later = { newest: 9, read: (number) => editions.read(number) };
    const { parcel, packed } = await links.readFragment(fixture, later);
    assert.equal(
      sha256(packed),
      "0cec7c80690b95fd4e9e45380692e2c5926866ac29e8c1a7174a402a76930ab9",
    );
    assert.equal(parcel.title, "Far-sighted Pinky");
  });
});

describe("a link's length", () => {
  for (const game of games) {
    test(`a new line in ${game.title} fits a chat message`, async () => {
      const files = new Map(game.files).set(game.main, `${game.files.get(game.main)}REM Mine\n`);
      const { length } = await makeFragment({ ...game, files }, editions);
      assert.ok(length < 1500, `${length} characters. Is it time to run "npm run cut-edition"?`);
    });
  }

  test("a program that owes nothing to the games needs no edition", async () => {
    const fragment = await linkTo({ "a.bas": "10 PRINT 7" });
    const none = { newest: 0, read: assert.fail };
    assert.deepEqual(await open(fragment, none), parcelOf({ "a.bas": "10 PRINT 7" }));
  });

  test("with the edition out of reach, a link holds the whole game", async () => {
    const offline = { newest: 1, read: () => Promise.reject(new Error("offline")) };
    assert.deepEqual(await open(await makeFragment(games[0], offline), offline), games[0]);
  });

  test("a link is made only if it can be opened", async () => {
    const tooLarge = { title: "This program is too large for a link" };
    const noise = (bytes) => ({ "a.bas": randomBytes(bytes).toString("base64") });
    const fits = noise(360_000);
    assert.deepEqual(await open(await linkTo(fits)), parcelOf(fits));
    await assert.rejects(linkTo(noise(380_000)), tooLarge);

    const spaces = { "a.bas": " ".repeat(4 * MEGABYTE - 100) };
    const nothing = { newest: 0, read: () => Promise.reject(new Error("none")) };
    assert.deepEqual(await open(await makeFragment(parcelOf(spaces), nothing)), parcelOf(spaces));
    const more = parcelOf({ "a.bas": " ".repeat(4 * MEGABYTE) });
    await assert.rejects(makeFragment(more, nothing), tooLarge);
  });
});

describe("a link that is not as it was made", () => {
  const files = { "a.bas": '10 PRINT "Hello, and good morning"' };

  test("cut anywhere, it says so", async () => {
    const fragment = await linkTo(files);
    for (let length = "#program".length; length < fragment.length; length++) {
      assert.ok(links.holdsProgram(fragment.slice(0, length)));
      assert.equal(await open(fragment.slice(0, length)), CUT, fragment.slice(0, length));
    }
  });

  test("it survives punctuation, broken lines and escapes", async () => {
    const fragment = await linkTo(files);
    for (const mangled of [
      `${fragment}).`,
      `${fragment}%3E`,
      fragment.replace(/.{30}/g, "$&%0D%0A%20"),
      fragment.replace("=", "%3D").replaceAll(".", "%2e"),
    ]) {
      assert.ok(links.holdsProgram(mangled));
      assert.deepEqual(await open(mangled), parcelOf(files), mangled);
    }
  });

  test("other fragments are no links", () => {
    assert.deepEqual(["", "#", "#programs", "#top"].filter(links.holdsProgram), []);
  });

  test("a later version or edition asks for a newer release", async () => {
    assert.equal(await open("#program=2"), NEWER);
    assert.equal(await open("#program=10~anything at all"), NEWER);
    assert.equal(await open(forge([], { edition: editions.newest + 1 })), NEWER);
    assert.equal(await open("#program=0.0.8.00000000"), DAMAGED);
  });

  test("too much is refused as it stands, once inflated, and once put together", async () => {
    assert.equal(await open(`#program=1.0.500001.${"A".repeat(500_001)}`), OVERSIZED);
    assert.equal(await open(forge(Buffer.alloc(5 * MEGABYTE))), OVERSIZED);
    const piece = [0, ...leb128(100_000), 0];
    assert.equal(await open(forge(Array(50).fill(piece).flat(), { edition: 1 })), OVERSIZED);
  });

  test("a piece must lie within the edition, and a number must end", async () => {
    const { length } = await editions.read(1);
    for (const delta of [
      [0, 2, ...leb128(length - 1)],
      [9, 65],
      [0, 1],
      [0x80],
      Array(9).fill(255),
    ]) {
      assert.equal(await open(forge(delta, { edition: 1 })), DAMAGED, String(delta));
    }
  });

  test("what it holds must be a program", async () => {
    const sound = { title: "T", main: "a", files: [["a", "END"]] };
    const many = (count) => Array.from({ length: count }, (_, at) => [at ? `f${at}` : "a", ""]);
    const openJson = (fields) => open(forgeParcel(JSON.stringify({ ...sound, ...fields })));
    assert.deepEqual(await openJson({ unknown: 1 }), parcelOf({ a: "END" }, { title: "T" }));
    assert.equal((await openJson({ title: "x".repeat(999) })).title.length, 80);
    assert.equal((await openJson({ files: many(256) })).files.size, 256);
    for (const fields of [
      { title: 7 },
      { game: {} },
      { main: "b" },
      { files: { a: "END" } },
      { files: [["a", 7]] },
      { files: many(257) },
    ]) {
      assert.equal(await openJson(fields), DAMAGED, JSON.stringify(fields));
    }
    for (const text of ["", "null", "7", "{", "[".repeat(100_000)]) {
      assert.equal(await open(forgeParcel(text)), DAMAGED);
    }
  });
});

describe(`at random, from seed ${SEED}`, () => {
  const random = randomNumbers(SEED);
  const below = (limit) => Math.floor(random() * limit);
  const pick = (choices) => choices[below(choices.length)];
  const SCRAPS = [...'\0\n\r"\\% é👻', "\ud83d", "\ufeff", "</script>", "__proto__", "PRINT X"];
  const scraps = () => Array.from({ length: below(12) }, () => pick(SCRAPS)).join("");

  /** A game after a few edits, or a program of scraps. */
  function randomParcel() {
    const original = pick([...games, parcelOf({ [scraps()]: scraps() })]);
    const files = new Map(original.files);
    for (let edits = below(6); edits > 0; edits--) {
      const [path, text] = pick([...files]);
      const at = below(text.length);
      const borrowed = pick([...pick(games).files.values()]).slice(below(500), below(2000));
      const edited = text.slice(0, at) + pick([scraps(), borrowed]) + text.slice(at + below(99));
      files.set(pick([path, path, scraps()]), edited);
      if (path !== original.main && below(5) === 0) files.delete(path);
    }
    const speed = pick(["full", "original"]);
    return { ...original, files, title: scraps().slice(0, 80), prompt: below(2) === 0, speed };
  }

  test("a program comes back exactly, and a mangled link never gives another", async () => {
    const refusals = new Set();
    for (let round = 0; round < ROUNDS; round++) {
      const parcel = randomParcel();
      const fragment = await makeFragment(parcel, editions);
      assert.match(fragment, /^#program=[\w.-]+[\da-f]$/);
      assert.deepEqual(await open(fragment), parcel, `round ${round}`);

      for (let tries = 0; tries < 5; tries++) {
        const at = "#program=".length + below(fragment.length - "#program=".length);
        const stray = pick([..."Az09-_.%+/é", ""]);
        const mangled = fragment.slice(0, at) + stray + fragment.slice(at + below(3));
        const outcome = await open(mangled);
        if (typeof outcome === "string") refusals.add(outcome);
        else assert.deepEqual(outcome, parcel, mangled);
      }
    }
    assert.ok(refusals.has(CUT) && refusals.has(DAMAGED));
  });

  test("any delta at all is refused in words", async () => {
    const number = () => pick([0, 1, below(128), below(MEGABYTE), below(2 ** 32)]);
    for (let round = 0; round < ROUNDS * 5; round++) {
      const delta = Array.from({ length: below(30) }, () => leb128(number())).flat();
      const outcome = await open(forge(delta, { edition: below(2) }));
      assert.ok([DAMAGED, OVERSIZED].includes(outcome), String(delta));
    }
  });
});
