import { readFile } from "node:fs/promises";

/** The types of nova-console.js: public.ts, which has nothing but types, and the one value. */
export async function declarations() {
  const types = await readFile(new URL("../../shell/public.ts", import.meta.url), "utf8");
  return `${types}\nexport declare const NovaConsoleElement: new () => NovaConsoleElement;\n`;
}
