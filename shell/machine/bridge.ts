import type { Core, Crossing } from "nova-core";
import { fromUtf8, toUtf8 } from "../base/bytes";

/** Carries bytes and text to and from the core, in the way that web/api/crossing.h describes. */
export class Bridge<Module extends Crossing = Core> {
  constructor(readonly core: Module) {}

  /** Gives the next call its arguments. */
  pass(...values: (string | Uint8Array)[]): void {
    for (const value of values) {
      const bytes = typeof value === "string" ? toUtf8(value) : value;
      const address = this.core._nova_argument(bytes.length);
      this.core.HEAPU8.set(bytes, address);
    }
  }

  bytes(reply: number): Uint8Array<ArrayBuffer> {
    return this.core.HEAPU8.slice(reply, reply + this.core._nova_reply_size());
  }

  text(reply: number): string {
    return fromUtf8(this.bytes(reply));
  }

  json(reply: number): unknown {
    return JSON.parse(this.text(reply));
  }
}
