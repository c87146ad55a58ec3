// The other side of checker.ts.
import type { CheckRequest } from "./checker";
import { createMachine } from "./load-core";
import type { Machine } from "./machine";

let opening: Promise<Machine> | undefined;

onmessage = ({ data }: MessageEvent<CheckRequest>) => {
  (opening ??= createMachine(data.module))
    .then((machine) => {
      postMessage(machine.check(data));
    })
    .catch(reportError);
};
