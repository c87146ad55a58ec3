import type { CoreOptions } from "nova-core";

/** A new instance of a compiled module. `create` is the script that Emscripten made for it. */
export function instantiate<Instance>(
  create: (options: CoreOptions) => Promise<Instance>,
  module: WebAssembly.Module,
): Promise<Instance> {
  return new Promise((resolve, reject) => {
    create({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports).then((instance) => {
          receive(instance, module);
        }, reject);
      },
    }).then(resolve, reject);
  });
}
