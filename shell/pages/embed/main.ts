// The page for an iframe: one console, with the attributes that the query names. Anybody can write
// that query, so it can set these attributes alone, and only ever as text.
import { NovaConsoleElement } from "../../element/nova-console";
import { find } from "../find";

const TEXTS = ["game", "src", "state", "label", "seed", "speed", "lesson"];
const FLAGS = ["autoplay", "controls", "muted", "debug"];

const nova = find("nova-console", NovaConsoleElement);
const query = new URLSearchParams(location.search);

for (const name of TEXTS) {
  const value = query.get(name);
  if (value !== null) nova.setAttribute(name, value);
}
for (const name of FLAGS) {
  nova.toggleAttribute(name, !["0", "false"].includes(query.get(name) ?? "false"));
}
