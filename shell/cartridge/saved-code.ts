// Which program a save or a replay belongs to.
import {
  baseName,
  codeMarkOf,
  EMPTY,
  idOf,
  isTyped,
  mainTextOf,
  makeCartridge,
  originOf,
  uneditedId,
  withFiles,
  type Cartridge,
  type Sources,
} from "./cartridge";
import { gameNamed, games } from "./catalogue";
import { nameOf } from "./text";

export interface SaveContents extends Sources {
  isReplay: boolean;
  hasPrompt: boolean;
}

/** What the browser's storage knows of a save. Nothing is known of an imported file. */
export interface Filing {
  program?: string | undefined;
  shelf?: string | undefined;
}

/**
 * An imported file gets a program's stored numbers and slots only if it holds that program's code.
 * An address is the exception, since its author may have changed the file there since.
 */
function idOfImport({ main, files }: SaveContents, current?: Cartridge): string {
  const mark = codeMarkOf(files);
  const game = games.find(({ codeMarks }) => codeMarks?.includes(mark));
  const isNamesake = current?.main === baseName(main) && originOf(current.originalId) === "url";
  if (current && (isNamesake || mark === codeMarkOf(current.files))) return idOf(current);
  return game ? `game:${game.name}` : `save:${baseName(main)}`;
}

/** `current` itself if the save is of that program. Otherwise one that has the save's own code. */
export function cartridgeOfSave(
  contents: SaveContents,
  { program, shelf }: Filing,
  current?: Cartridge,
): Cartridge {
  const id = program ?? idOfImport(contents, current);
  // Typed programs share one id, so only their entries tell them apart.
  const isOther = current && isTyped(current) && program && (!shelf || shelf !== current.shelfKey);
  if (current && id === idOf(current) && !isOther) return current;
  if (id === EMPTY.originalId) {
    return withFiles({ ...EMPTY, shelfKey: shelf }, [[EMPTY.main, mainTextOf(contents)]]);
  }
  const named = gameNamed(/^game:(.*)/.exec(uneditedId(id))?.[1]);
  const game = named ?? games.find(({ file }) => file === contents.main && !contents.hasPrompt);
  return makeCartridge(id, contents, {
    name: named?.title ?? nameOf(contents),
    game: game?.name,
    atPrompt: contents.hasPrompt || (!game && current?.atPrompt === true),
    shelfKey: shelf,
  });
}
