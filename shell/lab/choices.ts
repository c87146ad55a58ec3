// What can be entered for a trial: which versions of the game there are, and which bots.
import { stemOf, type Cartridge, type Sources } from "../cartridge/cartridge";
import type { Entrant } from "../runtime/trial";

export interface GameChoice extends Sources {
  name: string;
}

export interface BotChoice {
  name: string;
  file: string;
  text: string;
}

/** One side of a trial. A game with no bot's file plays with its own demo player. */
export interface Pick {
  game: GameChoice;
  bot: BotChoice | undefined;
}

export interface Choices {
  games: GameChoice[];
  bots: BotChoice[];
  /** What the user most likely wants to know, given what they have edited. */
  usual: [Pick] | [Pick, Pick];
}

/** Filled in by tools/site/bundles.js. */
declare const BUILT_BOTS: { name: string; text: string }[];

const BOT_PATH = /(^|\/)bots\/[^/]+$/;
const BOT_INCLUDE = /bots\/[^"\n/]+"/;

function botsFor({ files, original }: Cartridge, botFile: string): BotChoice[] {
  const bots = BUILT_BOTS.map((bot) => ({ ...bot, file: `bots/${bot.name}.bas` }));
  const add = (name: string, text: string | undefined) => {
    if (text === undefined || bots.some((bot) => bot.text === text)) return;
    const isTaken = bots.some((bot) => bot.name === name);
    bots.unshift({ name: isTaken ? `this game's ${name}` : name, file: botFile, text });
  };
  add(stemOf(botFile), original.get(botFile));
  add("your bot", files.get(botFile));
  return bots;
}

/** `botFile` is the path of the draft's bot, or empty. */
export function choicesFor(draft: Cartridge, botFile: string): Choices {
  const { main, files, original, edits, name } = draft;
  const bots = botFile ? botsFor(draft, botFile) : [];
  const botWith = (text: string | undefined) => bots.find((bot) => bot.text === text);
  const bot = botWith(files.get(botFile));

  const changesGame = ([path, text]: [string, string]) =>
    !BOT_PATH.test(path) &&
    text.replace(BOT_INCLUDE, "") !== original.get(path)?.replace(BOT_INCLUDE, "");

  // A program that was typed at the prompt has an empty original.
  const isGameEdited = [...edits].some(changesGame) && original.get(main);
  if (isGameEdited) {
    const yours = { name: "your game", main, files };
    const theirs = { name: "the original", main, files: original };
    return {
      games: [yours, theirs],
      bots,
      usual: [
        { game: yours, bot },
        { game: theirs, bot },
      ],
    };
  }
  const game = { name, main, files };
  // A bundled bot that has been changed is set against itself, and any other against the game's own.
  const before =
    botWith(original.get(botFile)) ??
    bots.find((other) => other.file === botFile && other !== bot) ??
    botWith([...original].find(([path]) => BOT_PATH.test(path))?.[1]);
  const isBotEdited = before !== undefined && before !== bot;
  return {
    games: [game],
    bots,
    usual: isBotEdited
      ? [
          { game, bot },
          { game, bot: before },
        ]
      : [{ game, bot }],
  };
}

/** Each is named by what tells it from the other. */
export function entrantsOf(picks: Pick[]): Entrant[] {
  const differIn = (part: keyof Pick) => picks.some((pick) => pick[part] !== picks[0]?.[part]);
  return picks.map(({ game, bot }, side) => {
    let name = bot ? `${game.name} with ${bot.name}` : game.name;
    if (differIn("game") !== differIn("bot"))
      name = (differIn("bot") ? bot?.name : game.name) ?? name;
    else if (side > 0 && !differIn("game")) name = "the same again";
    return { name, main: game.main, files: game.files, bot };
  });
}
