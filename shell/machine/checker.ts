import { addressOf } from "../base/download";
import type { Sources } from "../cartridge/cartridge";
import type { Findings } from "../cartridge/resolve";
import type { Fault } from "../public";
import type { Art } from "./reports";

export interface CheckRequest extends Sources {
  module: WebAssembly.Module;
  isDryRun: boolean;
}

/** How a program's first moments went. */
export interface DryRun {
  fault: Fault | undefined;
  /** How long it was given to start, and the art that it had loaded by then. */
  frames: number;
  art: Art;
}

/** Checks code in a worker with a machine of its own, since a long program takes many frames' time. */
export class Checker {
  #worker: Worker | undefined;
  #lastCheck: Promise<unknown> = Promise.resolve();

  /** Rejects if the worker cannot be had. */
  check(module: WebAssembly.Module, { main, files }: Sources): Promise<Findings> {
    return this.#ask({ module, main, files, isDryRun: false });
  }

  /** Runs the program unseen for long enough to check its own data. It rejects likewise. */
  try(module: WebAssembly.Module, { main, files }: Sources): Promise<DryRun> {
    return this.#ask({ module, main, files, isDryRun: true });
  }

  #ask<Reply>(request: CheckRequest): Promise<Reply> {
    const ask = (resolve: (reply: Reply) => void, reject: () => void) => {
      const worker = (this.#worker ??= new Worker(addressOf("editor-checker.js", ""), {
        type: "module",
      }));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        resolve(data);
      };
      worker.onerror = () => {
        worker.terminate();
        this.#worker = undefined;
        reject();
      };
      worker.postMessage(request);
    };
    const checking = this.#lastCheck.then(() => new Promise(ask));
    this.#lastCheck = checking.catch(() => undefined);
    return checking;
  }
}
