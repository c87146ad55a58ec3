import createCore from "nova-core";
import { assetUrl } from "../base/assets";
import { download } from "../base/download";
import { Problem } from "../base/problem";
import { instantiate } from "./instantiate";
import { Machine } from "./machine";

/** Filled in by tools/site/bundles.js. core-mark.js marks the WebAssembly with the same. */
declare const BUILT_CORE_MARK: string;

const CANNOT_START = "Could not start the console";

/** Every console on a page shares one download and one compilation. */
let compiled: Promise<WebAssembly.Module> | undefined;
/** After a failure, what the browser has cached is suspect. */
let cache: RequestCache = "default";

// Compiling from bytes works whatever MIME type the server gives, which streaming does not.
async function fetchModule(url: URL): Promise<WebAssembly.Module> {
  const bytes = await download(url, "the console", cache);
  return WebAssembly.compile(bytes).catch(() => {
    throw new Problem(
      CANNOT_START,
      WebAssembly.validate(bytes)
        ? "The browser refused to compile it. Add 'wasm-unsafe-eval' to the script-src of this page's Content-Security-Policy."
        : `${url.href} is damaged, or this browser is too old to run it. Upload it again as a binary file, or update the browser.`,
    );
  });
}

function isOurRelease(module: WebAssembly.Module): boolean {
  const [mark] = WebAssembly.Module.customSections(module, "release");
  return new TextDecoder().decode(mark) === BUILT_CORE_MARK;
}

async function compile(): Promise<WebAssembly.Module> {
  if (!("WebAssembly" in globalThis)) {
    const remedy = "Switch it on, or try another.";
    throw new Problem(CANNOT_START, `This browser has WebAssembly switched off. ${remedy}`);
  }
  const url = assetUrl("nova-core.wasm");
  const module = await fetchModule(url);
  if (isOurRelease(module)) return module;
  if (cache === "default") {
    cache = "reload";
    return compile();
  }
  throw new Problem(
    CANNOT_START,
    `${url.href} is from another release than nova-console.js. Reload the page. If that does not help, upload all the files of one release.`,
  );
}

/** A new instance of the compiled core. It needs no page until it is given a canvas. */
export async function createMachine(module: WebAssembly.Module): Promise<Machine> {
  return new Machine(await instantiate(createCore, module), module);
}

export async function loadMachine(): Promise<Machine> {
  const module = await (compiled ??= compile()).catch((error: unknown) => {
    compiled = undefined; // The next attempt starts afresh.
    cache = "reload";
    throw error;
  });
  return createMachine(module);
}
