import { openMachine, type ProbeValue } from "nova-console/headless";

const nova = await openMachine({ game: "dash" });
export const phase: ProbeValue | undefined = nova.step({ frames: 60 }).values.phase;

// @ts-expect-error: there is no such button, which shows that the types are not `any`.
export const fire = () => nova.step({ buttons: ["fire"] });
