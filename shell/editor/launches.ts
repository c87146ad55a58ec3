import type { EditorDoor } from "../element/editor-door";
import type { Launch } from "../machine/machine";
import { importedIdOf } from "../program/program";
import { codeIn, type Sources } from "../program/running-program";

/** The core's name for a listing that has been typed, or typed over. */
const TYPED_LISTING = "program";

/** `launch`, with this text under this name. */
export function launchWith(launch: Launch, id: string, { main, files }: Sources): Launch {
  const encoder = new TextEncoder();
  const bytes = new Map([...files].map(([path, text]) => [path, encoder.encode(text)]));
  return { ...launch, program: { ...launch.program, id, main, files: bytes } };
}

/** What was started, unless a save has since brought a program of its own. Then it is that one. */
export function launchToEdit(door: EditorDoor): Launch | undefined {
  const [launch, bridge] = [door.launch(), door.bridge()];
  if (!launch || !bridge) return undefined;
  const running = codeIn(bridge);
  const isTyped =
    launch.atPrompt && door.atPrompt() && (!launch.program || running.main === TYPED_LISTING);
  if (isTyped || running.main === launch.program?.main) return launch;
  return launchWith({ atPrompt: door.atPrompt() }, importedIdOf(running.main), running);
}
