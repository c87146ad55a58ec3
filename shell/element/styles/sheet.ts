import inquest from "../inquest/inquest.css";
import saves from "../saves/saves.css";
import settings from "../settings/settings.css";
import theme from "../../base/theme.css";
import access from "./access.css";
import bar from "./bar.css";
import buttons from "./buttons.css";
import cover from "./cover.css";
import dialog from "./dialog.css";
import layout from "./layout.css";
import more from "./more.css";
import poster from "./poster.css";
import report from "./report.css";
import screen from "./screen.css";
import signs from "./signs.css";
import touch from "./touch.css";
import twoPlayers from "./two-players.css";

/** In the order of the cascade. */
const PARTS = [
  theme,
  layout,
  screen,
  buttons,
  cover,
  poster,
  report,
  bar,
  touch,
  twoPlayers,
  dialog,
  more,
  signs,
  saves,
  settings,
  inquest,
  access,
];

/** A constructed sheet, unlike a style element, passes a strict Content-Security-Policy. */
export function makeStyleSheet(): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(PARTS.join(""));
  return sheet;
}
