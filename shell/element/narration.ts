/** The probe values that are read out, if a program declares them. docs/make/probes.md lists them. */
const SPOKEN_VALUES = ["phase", "level", "lives", "score", "menu"];
/** These are words already. The others are read with their names. */
const WORDS = ["phase", "menu"];
/** In this phase a program plays by itself, and its numbers are nobody's news. */
const DEMO_PHASE = "demo";

/** The least time between two announcements, and before one of what changes all the time. */
const SECONDS_BETWEEN_NEWS = 2;
const SECONDS_BETWEEN_UPDATES = 10;

export interface Sight {
  seconds: number;
  values: Record<string, unknown>;
  screenText: string;
  isMidLine: boolean;
}

function phrasesOf(values: Sight["values"]): string[] {
  const names = values.phase === DEMO_PHASE ? ["phase"] : SPOKEN_VALUES;
  return names.flatMap((name) => {
    const value = values[name];
    if (typeof value !== "string" && typeof value !== "number") return [];
    return WORDS.includes(name) ? String(value) : `${name} ${value}`;
  });
}

/** The rows that were not there before, whether the screen has scrolled or been written over. */
function newRows(before: string[], now: string[]): string[] {
  for (let scrolled = 0; scrolled < before.length; scrolled++) {
    const kept = before.slice(scrolled);
    if (kept.every((row, index) => row === now[index])) return now.slice(kept.length);
  }
  return now.filter((row) => !before.includes(row));
}

/** Decides what is worth saying about a program, and when: its probes if it has any, else its text. */
export class Narration {
  #saidAt = -Infinity;
  #saidPhrases: string[] = [];
  #saidRows: string[] = [];
  #lastText = "";

  /** `news` is to be spoken, and is mostly empty. `summary` is all that there is to read. */
  look({ seconds, values, screenText, isMidLine }: Sight): { news: string; summary: string } {
    const phrases = phrasesOf(values);
    // The graphic characters have no spoken form.
    const rows = screenText
      .split("\n")
      .map((row) => row.replace(/[^!-~]+/g, " ").trim())
      .filter(Boolean);
    const silence = seconds - this.#saidAt;
    let news = "";
    if (phrases.length > 0) news = this.#newsOfValues(phrases, values.menu, silence);
    else if (!isMidLine) news = this.#newsOfText(rows, silence);
    if (news) this.#saidAt = seconds;
    const record = typeof values.highScore === "number" ? [`high score ${values.highScore}`] : [];
    return { news, summary: [phrases.join(", "), ...record, ...rows].join("\n").trim() };
  }

  #newsOfValues(phrases: string[], menu: unknown, silence: number): string {
    const fresh = phrases.filter((phrase) => !this.#saidPhrases.includes(phrase));
    const isOnlyScore = fresh.every((phrase) => phrase.startsWith("score "));
    const wait = isOnlyScore ? SECONDS_BETWEEN_UPDATES : SECONDS_BETWEEN_NEWS;
    // A menu answers a key that the player has just pressed, so it does not wait its turn.
    if (silence < wait && !fresh.some((phrase) => phrase === menu)) return "";
    this.#saidPhrases = phrases;
    return fresh.join(", ");
  }

  /** Text is read once it stands still. */
  #newsOfText(rows: string[], silence: number): string {
    const text = rows.join("\n");
    const isStill = text === this.#lastText;
    this.#lastText = text;
    if (!isStill && silence < SECONDS_BETWEEN_UPDATES) return "";
    const fresh = newRows(this.#saidRows, rows);
    this.#saidRows = rows;
    return fresh.join("\n");
  }
}
