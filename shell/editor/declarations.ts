// What a structured program declares. It is read from the text and not by the compiler, since help
// is wanted most while the code is half typed.
import type { Files } from "../cartridge/cartridge";

export interface Place {
  path: string;
  line: number;
}

export interface Declaration extends Place {
  name: string;
  kind: "constant" | "variable" | "function" | "type" | "property";
  /** As it was written. */
  text: string;
  comment: string;
  /** The name after AS, in capitals. */
  type?: string | undefined;
  /** The TYPE of a field, in capitals. */
  owner?: string | undefined;
  /** The lines of a local's routine. */
  scope?: { first: number; last: number } | undefined;
}

/** Splits at the commas outside brackets. */
function itemsOf(list: string): string[] {
  const items = [""];
  let depth = 0;
  for (const piece of list.match(/"[^"]*"?|./g) ?? []) {
    depth += Number("({".includes(piece)) - Number(")}".includes(piece));
    if (piece === ":") break;
    items.push(piece === "," && depth === 0 ? "" : (items.pop() ?? "") + piece);
  }
  return items.map((item) => item.trim());
}

function declarationsIn(path: string, source: string): Declaration[] {
  const found: Declaration[] = [];
  let above: string[] = [];
  let block: { isEnum: boolean; name: string } | undefined;
  let scope: Declaration["scope"];

  source.split("\n").forEach((text, index) => {
    const [, code = "", remark] = /^\s*((?:[^'"]|"[^"]*"?)*)(?:'(.*))?/.exec(text) ?? [];
    if (code === "") {
      above = remark === undefined || /^\s*@/.test(remark) ? [] : [...above, remark.trim()];
      return;
    }
    const line = index + 1;
    const comment = remark?.trim() ?? above.join(" ");
    above = [];
    const add = (item: string, kind: Declaration["kind"], rest: Partial<Declaration> = {}) => {
      const name = /^(?:BY(?:REF|VAL) +)?([a-z]\w*\$?)/i.exec(item)?.[1];
      const type = /\bAS\s+(\w+)\s*(=.*)?$/i.exec(item)?.[1]?.toUpperCase();
      if (name) found.push({ name, kind, text: item, comment, type, scope, path, line, ...rest });
    };
    const [, first = "", rest = ""] = /^(\w*)\s*(.*?)\s*$/.exec(code) ?? [];
    const word = first.toUpperCase();

    if (word === "END") {
      block = undefined;
      if (scope && /^(SUB|FUNCTION)/i.test(rest)) [scope.last, scope] = [line, undefined];
    } else if (block) {
      const [kind, owner] = block.isEnum
        ? ["constant" as const]
        : ["property" as const, block.name];
      for (const item of itemsOf(code)) add(item, kind, { owner });
    } else if (word === "TYPE" || word === "ENUM") {
      add(rest, "type", { text: code.trim() });
      block = { isEnum: word === "ENUM", name: rest.toUpperCase() };
    } else if (word === "SUB" || word === "FUNCTION") {
      add(rest, "function", { text: code.trim(), scope: undefined });
      scope = { first: line, last: Infinity };
      const parameters = /\((.*)\)/.exec(rest)?.[1] ?? "";
      for (const item of itemsOf(parameters)) add(item, "variable", { comment: "" });
    } else if (["CONST", "DIM", "LOCAL", "FOR"].includes(word)) {
      for (const item of itemsOf(rest)) add(item, word === "CONST" ? "constant" : "variable");
    }
  });
  return found;
}

const isNamed = (name: string) => (declaration: Declaration) =>
  declaration.name.toUpperCase() === name.toUpperCase();

export class Declarations {
  readonly #all: Declaration[];

  constructor(files: Files) {
    this.#all = [...files].flatMap(([path, text]) => declarationsIn(path, text));
  }

  /** What can be written at a place, after the text `before` on its line. Locals come first. */
  offeredAt(place: Place, before: string): Declaration[] {
    const visible = this.#visibleAt(place);
    if (!before.endsWith(".")) return visible;

    let bare = before;
    while (/\([^()]*\)/.test(bare)) bare = bare.replace(/\([^()]*\)/g, "");
    let candidates = visible;
    for (const name of /[\w.]*$/.exec(bare)?.[0].split(".").slice(0, -1) ?? []) {
      const type = candidates.find(isNamed(name))?.type;
      candidates = this.#all.filter(({ owner }) => owner !== undefined && owner === type);
    }
    return candidates;
  }

  find(name: string, place: Place, before: string): Declaration | undefined {
    return this.offeredAt(place, before).find(isNamed(name));
  }

  #visibleAt(place: Place): Declaration[] {
    const isLocalHere = ({ path, scope }: Declaration) =>
      scope && path === place.path && scope.first <= place.line && place.line <= scope.last;
    const globals = this.#all.filter(({ owner, scope }) => !owner && !scope);
    return [...this.#all.filter(isLocalHere), ...globals];
  }
}
