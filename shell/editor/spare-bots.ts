// A game comes with the one bot that it includes, which keeps its download small. The editor has
// the others, and lends one to a draft for as long as the draft includes it or has changed it.
import type { Files } from "../cartridge/cartridge";
import { gatherFiles } from "../cartridge/text";
import type { Workshop } from "../runtime/workshop";
import { bots } from "./built";

/** The bundled bots work only in a game that has this. */
const VIEW_FILE = "engine/bot_view.bas";

function sparesFor(files: Files): Files {
  const view = [...files.keys()].find((path) => `/${path}`.endsWith(`/${VIEW_FILE}`));
  if (view === undefined) return new Map();
  const folder = `${view.slice(0, -VIEW_FILE.length)}bots/`;
  const all = bots.map(({ name, text }) => [`${folder}${name}.bas`, text] as const);
  return new Map(all.filter(([path]) => !files.has(path)));
}

/** All the files that can be opened. */
export function withSpares(files: Files): Files {
  return new Map([...files, ...sparesFor(files)]);
}

/** Changes files of the draft, and lends it or takes back the spare bots to match. */
export function editWithSpares(workshop: Workshop, changed: Files): void {
  const { draft } = workshop;
  if (!draft) return;
  const spares = sparesFor(draft.original);
  const files = new Map([...spares, ...draft.files, ...changed]);
  const included = spares.size > 0 ? gatherFiles(draft.main, (path) => files.get(path)) : files;
  const unchanged = [...spares].filter(([path, text]) => files.get(path) === text);
  const unused = unchanged.map(([path]) => path).filter((path) => !included.has(path));
  workshop.edit(new Map([...changed, ...unchanged]), unused);
}
