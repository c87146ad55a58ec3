import { wrap, type ProxyMarked, type Remote } from "comlink";
import { assetUrl } from "../../base/assets";
import { download } from "../../base/download";
import { unlessAborted } from "../../base/patience";
import { Problem } from "../../base/problem";
import type { HeadlessCore } from "./headless-core";

type Open = (module: WebAssembly.Module) => Promise<HeadlessCore & ProxyMarked>;

let compiled: WebAssembly.Module | undefined;

/** Gives `work` a core in a worker of its own, which ends with the work or at `signal`. */
export async function inWorker<Value>(
  work: (core: Remote<HeadlessCore>) => Promise<Value>,
  signal: AbortSignal,
): Promise<Value> {
  const module = (compiled ??= await WebAssembly.compile(
    await download(assetUrl("headless.wasm"), "the Lab"),
  ));
  const worker = new Worker(assetUrl("lab-worker.js"), { type: "module" });
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => {
      reject(new Problem("Could not load the Lab", "Check your connection, then try again."));
    };
  });
  try {
    const working = wrap<Open>(worker)(module).then(work);
    return await unlessAborted(Promise.race([working, failure]), signal);
  } finally {
    worker.terminate();
  }
}
