import { NovaConsoleElement, type Probes } from "nova-console";

const nova = document.createElement("nova-console");
export const started: Promise<boolean> = nova.play();
export const probes: Probes | null = nova.probes();
export const isPaused = (node: Node): boolean => node instanceof NovaConsoleElement && node.paused;
nova.addEventListener("error", ({ detail }) => detail.line.toFixed());

// @ts-expect-error: a number is no program, which shows that the types are not `any`.
void nova.load(1);
