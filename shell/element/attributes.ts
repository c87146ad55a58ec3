// The element's attributes, each of which is also a property.
import type { NovaConsoleAttributes } from "../public";

type Read<Value> = (text: string | null) => Value;

const flag: Read<boolean> = (text) => text !== null;
const words: Read<string> = (text) => text ?? "";
const whole: Read<number | null> = (text) => {
  const number = Number.parseInt(text ?? "", 10);
  return Number.isNaN(number) ? null : number;
};

const READERS: { [Name in keyof NovaConsoleAttributes]: Read<NovaConsoleAttributes[Name]> } = {
  game: words,
  src: words,
  state: words,
  label: words,
  autoplay: flag,
  autosave: (text) => text,
  controls: flag,
  muted: flag,
  debug: flag,
  lesson: whole,
  seed: whole,
  speed: (text) => (text === "original" ? text : "full"),
};

export const ATTRIBUTE_NAMES = Object.keys(READERS) as (keyof NovaConsoleAttributes)[];

/** On a server there is nothing to extend, and the class is never used. */
const BaseElement = "HTMLElement" in globalThis ? HTMLElement : (Object as never);

class Reflecting extends BaseElement {}

for (const name of ATTRIBUTE_NAMES) {
  Object.defineProperty(Reflecting.prototype, name, {
    configurable: true,
    enumerable: true,
    get(this: HTMLElement) {
      return READERS[name](this.getAttribute(name));
    },
    set(this: HTMLElement, value: string | number | boolean | null | undefined) {
      if (READERS[name] === flag) this.toggleAttribute(name, Boolean(value));
      else if (value === null || value === undefined || value === false) this.removeAttribute(name);
      else this.setAttribute(name, value === true ? "" : String(value));
    },
  });
}

export const ElementWithAttributes = Reflecting as new () => HTMLElement & NovaConsoleAttributes;

/** A property that was set before the element was defined hides the real one, until this is called. */
export function adoptEarlyProperties(element: HTMLElement): void {
  for (const name of ATTRIBUTE_NAMES.filter((name) => Object.hasOwn(element, name))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
