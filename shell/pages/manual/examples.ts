// The Run button of each example. There is one console at most, so two examples never sound at once.
import { make } from "../../base/dom";
import { PROMPT } from "../../cartridge/catalogue";
import { editions } from "../../cartridge/links/editions";
import { readFragment } from "../../cartridge/links/link";
import { cartridgeOfParcel } from "../../cartridge/links/parcel";
import { sourceOf } from "../../cartridge/resolve";
import { doorOf } from "../../element/door";

const NO_CONSOLE = "The console could not be fetched. Connect to the network, and reload the page.";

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
  void door.run.load(sourceOf(cartridgeOfParcel(parcel, packed)));
  nova.addEventListener("quit", () => {
    current?.button.focus();
    stop();
  });
  stage.scrollIntoView({ block: "nearest" });
  nova.focus();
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
