/** Makes an element. Strings among `children` become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function makeButton(label: string, action: () => void): HTMLButtonElement {
  const button = make("button", { type: "button" }, label);
  button.addEventListener("click", action);
  return button;
}

/** Adds a late bundle's CSS to the page. */
export function adoptStyles(css: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/** A click on `element` then leaves the focus on the game, which would otherwise pause. */
export function takeNoFocus(element: HTMLElement): void {
  element.addEventListener("mousedown", (event) => {
    event.preventDefault();
  });
}

/** In the reader's own manner, such as "25 Dec, 10:04". */
export function describeTime(time: number): string {
  const date = new Date(time);
  return date.toLocaleString([], {
    year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

export function makeTime(time: number): HTMLTimeElement {
  return make("time", { datetime: new Date(time).toISOString() }, describeTime(time));
}
