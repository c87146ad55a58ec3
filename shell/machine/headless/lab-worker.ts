// The other side of workers.ts.
import { expose, proxy } from "comlink";
import { HeadlessCore } from "./headless-core";

expose(async (module: WebAssembly.Module) => proxy(await HeadlessCore.create(module)));
