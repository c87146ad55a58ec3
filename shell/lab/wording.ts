import { make } from "../base/dom";
import type { Fault } from "../public";

/** In English, as the core's verdict is, so that one number is not written in two ways. */
export function figure(number: number): string {
  const maximumFractionDigits = Math.abs(number) < 100 ? 1 : 0;
  return number.toLocaleString("en", { maximumFractionDigits });
}

export const percent = (share: number) => `${figure(100 * share)}%`;
export const count = (number: number, noun: string) =>
  `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;

/** Its place and message, the line itself, and the hint. */
export function describeFault({ message, hint, file, line, sourceLine }: Fault): Node[] {
  const place = line > 0 && !message.endsWith(file) ? ` (${file}, line ${line})` : "";
  return [
    make("strong", {}, message + place),
    ...(sourceLine ? [make("code", {}, sourceLine.trim())] : []),
    make("span", {}, hint),
  ];
}
