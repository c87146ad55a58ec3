import { games, PROMPT } from "../catalogue";
import type { Launch } from "../machine/machine";
import { identityOf, type Parcel } from "./parcel";

const SHARED = "shared:";

export const isSharedId = (id: string) => id.startsWith(SHARED);

/** The built-in game that it was made from, if this release has it. */
const gameOf = ({ game }: Parcel) => games.find(({ name }) => name === game)?.name;

/** It has no `base`, so it is run from its own files alone, and can fetch nothing. */
export function launchOf(parcel: Parcel, packed: Uint8Array): Launch {
  const encoder = new TextEncoder();
  const program = {
    id: SHARED + identityOf(packed),
    game: gameOf(parcel),
    main: parcel.main,
    files: new Map([...parcel.files].map(([path, text]) => [path, encoder.encode(text)])),
  };
  return { program, atPrompt: parcel.prompt };
}

/** What the element should say of it. */
export function attributesOf(parcel: Parcel): { game: string; label: string; speed: string } {
  const game = parcel.prompt ? PROMPT : (gameOf(parcel) ?? "");
  return { game, label: parcel.title, speed: parcel.speed };
}
