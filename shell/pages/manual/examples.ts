// The Run button of each example. There is one console at most, so two examples never sound at once.
import { make } from "../../base/dom";
import { PROMPT } from "../../cartridge/catalogue";
import { editions } from "../../cartridge/links/editions";
import { readFragment } from "../../cartridge/links/link";
import { cartridgeOfParcel } from "../../cartridge/links/parcel";
import { sourceOf } from "../../cartridge/resolve";
import { doorOf } from "../../element/door";

const NO_CONSOLE = "The console could not be fetched. Connect to the network, and reload the page.";
const TAP_FIRST = "To steer or to type, tap the picture first.";

/** The example that is running, and the box under it that holds its console. */
let current: { button: HTMLButtonElement; stage: HTMLElement } | undefined;

function stop(): void {
  if (!current) return;
  current.stage.remove();
  current.button.textContent = "Run";
  current = undefined;
}

/** The link to the editor holds the whole program, with the files that it includes. */
async function start(stage: HTMLElement, link: HTMLAnchorElement): Promise<void> {
  const [{ parcel, packed }] = await Promise.all([
    readFragment(link.hash, editions),
    import("../../element/nova-console"),
  ]);
  if (!stage.isConnected) return;
  const nova = make("nova-console", { controls: "" });
  stage.append(nova);
  const door = doorOf(nova);
  door.describeAs(PROMPT);
  const loading = door.run.load(sourceOf(cartridgeOfParcel(parcel, packed)));
  nova.addEventListener("quit", () => {
    current?.button.focus();
    stop();
  });
  // With the focus it would take every swipe, even in an example that is only there to be watched.
  if (matchMedia("(pointer: coarse)").matches) stage.append(make("p", { class: "tap" }, TAP_FIRST));
  else nova.focus();
  stage.scrollIntoView({ block: "nearest" });
  // The report of an error makes it taller.
  if (!(await loading)) stage.scrollIntoView({ block: "nearest" });
}

export function offerExamples(): void {
  for (const bar of document.querySelectorAll(".example")) {
    const [button, link] = [bar.querySelector("button"), bar.querySelector("a")];
    if (!button || !link) continue;
    button.addEventListener("click", () => {
      const wasRunning = current?.button === button;
      stop();
      if (wasRunning) return;
      const stage = make("div", { class: "stage" });
      current = { button, stage };
      button.textContent = "Stop";
      bar.after(stage);
      start(stage, link).catch(() => {
        stage.replaceChildren(make("p", { role: "alert" }, NO_CONSOLE));
      });
    });
  }
}
