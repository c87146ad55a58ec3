import { addressOf } from "../base/download";
import type { Sources } from "../cartridge/cartridge";
import type { Findings } from "../cartridge/resolve";

export interface CheckRequest extends Sources {
  module: WebAssembly.Module;
}

/** Checks code in a worker with a machine of its own, since a long program takes many frames' time. */
export class Checker {
  #worker: Worker | undefined;
  #lastCheck: Promise<unknown> = Promise.resolve();

  /** Rejects if the worker cannot be had. */
  check(module: WebAssembly.Module, { main, files }: Sources): Promise<Findings> {
    const ask = (resolve: (findings: Findings) => void, reject: () => void) => {
      const worker = (this.#worker ??= new Worker(addressOf("editor-checker.js", ""), {
        type: "module",
      }));
      worker.onmessage = ({ data }: MessageEvent<Findings>) => {
        resolve(data);
      };
      worker.onerror = () => {
        worker.terminate();
        this.#worker = undefined;
        reject();
      };
      worker.postMessage({ module, main, files } satisfies CheckRequest);
    };
    const checking = this.#lastCheck.then(() => new Promise(ask));
    this.#lastCheck = checking.catch(() => undefined);
    return checking;
  }
}
