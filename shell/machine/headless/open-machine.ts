// The package's "nova-console/headless". ../../public-headless.ts describes it.
import { assetUrl } from "../../base/assets";
import type { Bytes } from "../../base/bytes";
import { UNNAMED_FILE, type Sources } from "../../cartridge/cartridge";
import { gameNamed, games } from "../../cartridge/catalogue";
import { fetchGameFiles } from "../../cartridge/game-files";
import type { HeadlessMachine, Observation, OpenMachine, Program } from "../../public-headless";
import { HeadlessCore } from "./headless-core";

interface NodeProcess {
  getBuiltinModule(name: "node:fs/promises"): { readFile(url: URL): Promise<Bytes> };
}

let compiled: WebAssembly.Module | undefined;

async function readAsset(url: URL, what: string, cache?: RequestCache): Promise<Bytes> {
  // Node fetches no file, and an import of its modules would trouble a bundler for the browser.
  const { process } = globalThis as { process?: NodeProcess };
  if (process && url.protocol === "file:") {
    return process.getBuiltinModule("node:fs/promises").readFile(url);
  }
  const response = await fetch(url, { cache });
  if (response.ok) return new Uint8Array(await response.arrayBuffer());
  throw new Error(
    `Could not load ${what}. The server answered ${response.status} for ${url.href}.`,
  );
}

async function sourcesOf(program: Program): Promise<Sources> {
  // A caller in plain JavaScript may have given anything.
  const { game, source, main, files } = Object(program) as Partial<Record<string, unknown>>;
  if (typeof game === "string") {
    const entry = gameNamed(game);
    if (entry)
      return { main: entry.file, files: await fetchGameFiles(entry, "default", readAsset) };
    const names = games.map(({ name }) => name).join(", ");
    throw new Error(`There is no game called "${game}". Choose one of these: ${names}.`);
  }
  if (typeof source === "string") {
    return { main: UNNAMED_FILE, files: new Map([[UNNAMED_FILE, source]]) };
  }
  const texts = new Map(Object.entries(files ?? {}));
  const areTexts = [...texts.values()].every((text) => typeof text === "string");
  if (typeof main === "string" && texts.has(main) && areTexts) return { main, files: texts };
  throw new TypeError(
    "openMachine takes { game }, { source } or { main, files }, where files has each text by its path.",
  );
}

function machineOf(core: HeadlessCore): HeadlessMachine {
  const ask = (verb: string, options: unknown, members?: object) => {
    if (typeof options !== "object" || Array.isArray(options)) {
      throw new TypeError(`${verb} takes its options as an object.`);
    }
    const answer = core.ask({ ...options, ...members, do: verb }) as { error?: string };
    if (answer.error !== undefined) throw new Error(answer.error);
    return answer;
  };
  return {
    reset: (options = {}) => ask("reset", options) as Observation,
    step: (options = {}) => ask("step", options) as Observation,
    read: (options = {}) => ask("read", options) as Observation,
    copy: () => (ask("copy", {}) as { copy: number }).copy,
    restore: (copy, options = {}) => ask("restore", options, { copy }) as Observation,
    forget(copy) {
      ask("forget", { copy });
    },
  };
}

export const openMachine: OpenMachine = async (program) => {
  const sources = await sourcesOf(program);
  compiled ??= await WebAssembly.compile(await readAsset(assetUrl("headless.wasm"), "the console"));
  const core = await HeadlessCore.create(compiled);
  const { fault } = core.compile(sources);
  if (fault) {
    const { file, line, message, hint } = fault;
    throw Object.assign(new Error(`${file}:${line}: ${message}. ${hint}`.trim()), { fault });
  }
  core.startServer();
  return machineOf(core);
};
