import { make, makeButton } from "./dom";

const SPEAKER = "M4 9.5v5h3.5L12 18.5v-13l-4.5 4z";

const TRAY = "M4.5 15v4.5h15V15";

/** Outlines on a grid of 24. */
const PATHS = {
  play: "M8 5v14l11-7z",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  sound: `${SPEAKER}M15.5 9.5a4 4 0 0 1 0 5M18 6.5a8 8 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  expand: "M4.5 9V4.5H9M15 4.5h4.5V9M19.5 15v4.5H15M9 19.5H4.5V15",
  shrink: "M9 4.5V9H4.5M19.5 9H15V4.5M15 19.5V15h4.5M4.5 15H9v4.5",
  inspect: "M12 5.5a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13M12 2.5v6M12 15.5v6M2.5 12h6M15.5 12h6",
  rewind: "M11.5 7v10L4 12zM20 7v10l-7.5-5z",
  saves: "M4.5 4.5h12l3 3v12h-15zM8.5 4.5v4.5h6v-4.5M8 19.5v-6h8v6",
  quickSave: `${TRAY}M12 4v10M8 10.5l4 4 4-4`,
  quickLoad: `${TRAY}M12 14.5v-10M8 8l4-4 4 4`,
  slow: "M3 15.5a6.5 7.5 0 0 1 13 0zM16 15.5h3a2.5 2.5 0 1 0-2.5-2.5M6 15.5v3M13 15.5v3",
  settings:
    "M4 7.5h8M17 7.5h3M4 16.5h3M12 16.5h8M14.5 5a2.5 2.5 0 1 0 .01 0M9.5 14a2.5 2.5 0 1 0 .01 0",
  more: "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
  keyboard: "M3 6.5h18v11H3zM7 10h.01M10.3 10h.01M13.7 10h.01M17 10h.01M8 14h8",
  bin: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 12.5h9l1-12.5",
  chevron: "M6 15l6-6 6 6",
  close: "M6.5 6.5l11 11M17.5 6.5l-11 11",
};

export type IconName = keyof typeof PATHS;

export const makeIcon = (name: IconName) => iconOf(PATHS[name]);

export function iconOf(outline: string): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const icon = document.createElementNS(namespace, "svg");
  icon.setAttribute("viewBox", "0 0 24 24");
  icon.setAttribute("aria-hidden", "true");
  icon.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", outline);
  return icon;
}

/** Makes `button` an icon. The label is its tooltip, and its name for screen readers. */
export function showIcon(button: HTMLButtonElement, name: IconName, label: string): void {
  button.replaceChildren(makeIcon(name));
  button.classList.add("icon");
  button.title = label;
  button.setAttribute("aria-label", label);
}

export function showIconAndLabel(button: HTMLButtonElement, name: IconName, label: string): void {
  button.replaceChildren(makeIcon(name), make("span", {}, label));
}

/** Its class is the icon's name. */
export function iconButton(
  icon: IconName,
  label: string,
  action: () => void,
  tip = label,
): HTMLButtonElement {
  const button = makeButton("", action);
  showIcon(button, icon, label);
  button.classList.add(icon);
  button.title = tip;
  return button;
}
