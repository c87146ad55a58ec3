import { readFile } from "node:fs/promises";

const readShell = (file) => readFile(new URL(`../../shell/${file}`, import.meta.url), "utf8");

/** The types of nova-console.js: public.ts, which has nothing but types, and the one value. */
export async function declarations() {
  const types = await readShell("public.ts");
  return `${types}\nexport declare const NovaConsoleElement: new () => NovaConsoleElement;\n`;
}

/**
 * The types of headless.js. Those that it shares with the element are copied in, since the
 * element's own need the DOM, which a project for Node does not have.
 */
export async function headlessDeclarations() {
  const own = await readShell("public-headless.ts");
  const [importLine, names] = /^export type \{([^}]*)\} from "\.\/public";$/m.exec(own);
  const wanted = new RegExp(`^export (type|interface) (${names.match(/\w+/g).join("|")}) `, "m");
  const shared = (await readShell("public.ts")).split("\n\n").filter((part) => wanted.test(part));
  const types = own.replace(/^import .*\n/m, "").replace(importLine, shared.join("\n\n"));
  return `${types}\nexport declare const openMachine: OpenMachine;\n`;
}
