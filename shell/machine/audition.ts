import type { Sources } from "../cartridge/cartridge";
import type { Bridge } from "./bridge";

/** As in core/host/audition.h, which explains them. */
const ROLES = [
  "value",
  "fallback",
  "setting",
  "ensemble",
  "leadIn",
  "tune",
  "effect",
  "command",
  "eachFrame",
] as const;

/** A statement to run, and the place whose names it uses. */
export interface AuditionStep {
  role: (typeof ROLES)[number];
  text: string;
  path: string;
  line: number;
}

export interface AuditionStatus {
  values: number[];
  /** Why it has stopped early. */
  problem?: string;
}

/** Plays statements of a program, one piece at a time, on devices that the run knows nothing of. */
export class AuditionPort {
  constructor(
    private readonly bridge: Bridge,
    private readonly passSources: (sources: Sources) => void,
  ) {}

  begin(sources: Sources, steps: AuditionStep[], sampleRate: number): void {
    const { bridge } = this;
    for (const { role, text, path, line } of steps) {
      bridge.pass(text, path);
      bridge.core._nova_add_audition_step(ROLES.indexOf(role), line);
    }
    this.passSources(sources);
    bridge.core._nova_audition(sampleRate);
  }

  /** The samples of the next frames. There are none once it has ended. */
  sound(frames: number): Float32Array<ArrayBuffer> {
    const { bridge } = this;
    return new Float32Array(bridge.bytes(bridge.core._nova_audition_sound(frames)).buffer);
  }

  status(): AuditionStatus {
    return this.bridge.json(this.bridge.core._nova_audition_status()) as AuditionStatus;
  }
}
