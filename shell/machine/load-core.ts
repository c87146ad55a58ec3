import createCore, { type Core } from "nova-core";
import { assetUrl } from "../assets";
import { download } from "../download";
import { Problem } from "../problem";

/** Every console on a page shares one download and one compilation. */
let compiled: Promise<WebAssembly.Module> | undefined;

// Compiling from bytes works whatever MIME type the server gives, which streaming does not.
async function compile(): Promise<WebAssembly.Module> {
  const title = "Could not start the console";
  if (!("WebAssembly" in globalThis)) {
    throw new Problem(
      title,
      "This browser has WebAssembly switched off. Switch it on, or try another.",
    );
  }
  const url = assetUrl("nova-core.wasm");
  const bytes = await download(url, "the console");
  if (!WebAssembly.validate(bytes)) {
    throw new Problem(title, `${url.href} is damaged, or this browser is too old to run it.`);
  }
  return WebAssembly.compile(bytes).catch((error: unknown) => {
    const remedy = "A Content-Security-Policy must have 'wasm-unsafe-eval' in its script-src.";
    throw new Problem(title, `The browser refused to compile it. ${remedy} (${String(error)})`);
  });
}

/** A new instance of the WebAssembly core, which draws on `canvas`. */
export async function loadCore(canvas: HTMLCanvasElement): Promise<Core> {
  const module = await (compiled ??= compile()).catch((error: unknown) => {
    compiled = undefined; // The next attempt starts afresh.
    throw error;
  });
  return new Promise((resolve, reject) => {
    createCore({
      canvas,
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports).then((instance) => {
          receive(instance, module);
        }, reject);
      },
    }).then(resolve, reject);
  });
}
