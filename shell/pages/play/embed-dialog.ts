import { make, makeButton } from "../../base/dom";
import { isEdited, originOf, uneditedId, type Cartridge } from "../../cartridge/cartridge";
import { gameNamed, pictureOf } from "../../cartridge/catalogue";
import { exampleWithId, sourceOfExample } from "../../cartridge/examples";
import { doorOf } from "../../element/door";
import type { NovaConsoleElement } from "../../public";
import { showSheet } from "./sheet";

/** In CSS pixels. */
const SNIPPET_HEIGHT = 576;

const NOT_YOUR_CODE =
  "What you have typed, opened or edited is not in these. To embed that, upload its .bas file and give its address as src, or put the page that Export file makes in a frame.";

const quoted = (text: string) => `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;
const absolute = (address: string) => new URL(address, document.baseURI).href;

/** The two ways to put on another page what this console has been asked to run. */
function snippetsFor(
  nova: NovaConsoleElement,
  cartridge?: Cartridge,
): { script: string; frame: string } {
  const game = gameNamed(nova.game);
  const example = cartridge && exampleWithId(uneditedId(cartridge.originalId));
  const { width, height } = pictureOf(nova.game);
  const widest = Math.round((SNIPPET_HEIGHT * width) / height);
  const box = `aspect-ratio: ${width} / ${height}; max-width: ${widest}px`;

  const choices = Object.entries({
    game: nova.game,
    src: example ? absolute(sourceOfExample(example).address) : "",
    seed: String(nova.seed ?? ""),
    speed: nova.speed === "full" ? "" : nova.speed,
  }).filter(([, value]) => value !== "");
  const attributes = choices.map(([name, value]) => `${name}=${quoted(value)}`).join(" ");
  const address = absolute(`embed.html?${new URLSearchParams(choices).toString()}&controls`);

  const script = [
    `<script type="module" src=${quoted(absolute("nova-console.js"))}></script>`,
    `<nova-console ${attributes} controls`,
    `  style="display: block; ${box}"></nova-console>`,
  ];
  const frame = [
    `<iframe src=${quoted(address)}`,
    `  title=${quoted(game?.title ?? "Nova Console")} allow="fullscreen; gamepad; clipboard-write" loading="lazy"`,
    `  style="width: 100%; border: 0; ${box}"></iframe>`,
  ];
  return { script: script.join("\n"), frame: frame.join("\n") };
}

function snippetSection(title: string, advice: string, snippet: string): HTMLElement {
  const code = make("code", {}, snippet);
  const status = make("span", { role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(snippet);
      status.textContent = "Copied";
    } catch {
      // There is no clipboard on plain http, or where permission is refused.
      getSelection()?.selectAllChildren(code);
      status.textContent = "Selected: now copy it";
    }
  };
  const button = makeButton("Copy", () => void copy());
  button.ariaLabel = `Copy: ${title}`;
  return make(
    "section",
    {},
    make("div", {}, make("h3", {}, title), status, button),
    make("p", {}, advice),
    make("pre", {}, code),
  );
}

export function showEmbedDialog(nova: NovaConsoleElement): void {
  const { cartridge } = doorOf(nova).run;
  const { script, frame } = snippetsFor(nova, cartridge);
  const isOwnCode =
    cartridge && (isEdited(cartridge) || !["game", "url"].includes(originOf(cartridge.originalId)));
  showSheet(
    "embed",
    "Put this on your page",
    ...(isOwnCode ? [make("p", {}, NOT_YOUR_CODE)] : []),
    snippetSection(
      "With a script",
      "Your page can then control the game. If your page is on another site, this one must send the header Access-Control-Allow-Origin.",
      script,
    ),
    snippetSection("In a frame", "For sites that allow no scripts. It needs no header.", frame),
  );
}
