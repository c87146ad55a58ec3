// The other side of checker.ts.
import { makeCartridge, type Sources } from "../cartridge/cartridge";
import type { CheckRequest, DryRun } from "./checker";
import { createMachine } from "./load-core";
import type { Machine } from "./machine";

const DRY_RUN_FRAMES = 30;
const NO_INPUT = {
  keyButtons: 0,
  padButtons: 0,
  swipeButtons: 0,
  keys: new Uint8Array(),
  preferences: 0,
};

let opening: Promise<Machine> | undefined;

function tryOut(machine: Machine, sources: Sources): DryRun {
  const cartridge = makeCartridge("source", sources, { name: "", atPrompt: false });
  let fault = machine.boot(cartridge, { seed: 1, speed: "full", lesson: 0 }, []);
  for (let frame = 0; frame < DRY_RUN_FRAMES && !fault; frame++) {
    fault = machine.stepFrame(NO_INPUT).newFault;
  }
  return { fault, frames: DRY_RUN_FRAMES, art: machine.art() };
}

onmessage = ({ data }: MessageEvent<CheckRequest>) => {
  (opening ??= createMachine(data.module))
    .then((machine) => {
      postMessage(data.isDryRun ? tryOut(machine, data) : machine.check(data));
    })
    .catch(reportError);
};
