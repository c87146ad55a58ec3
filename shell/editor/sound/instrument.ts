// What an INSTRUMENT statement's values mean.
import type { Files } from "../../cartridge/cartridge";

/** `spelling` is in the name that a program would give the wave's constant. */
export const WAVES = [
  { title: "Triangle", value: 16, spelling: "TRI" },
  { title: "Saw", value: 32, spelling: "SAW" },
  { title: "Pulse", value: 64, spelling: "PULSE|SQUARE" },
  { title: "Noise", value: 128, spelling: "NOISE" },
] as const;

export const STAGES = [
  { title: "Attack", help: "How long a note takes to swell" },
  { title: "Decay", help: "How long it then takes to fall" },
  { title: "Sustain", help: "How loud it stays" },
  { title: "Release", help: "How long it takes to die away" },
] as const;
export const HIGHEST_SETTING = 15;

/** The wave, and then the four stages. */
export type Timbre = readonly number[];

/** The program's own constant for a wave if it has one, or else the number. */
export function spellWave(files: Files, value: number): string {
  const spelling = WAVES.find((wave) => wave.value === value)?.spelling;
  const constant = new RegExp(
    `^\\s*CONST\\b[^'\\n]*?\\b(\\w*(?:${spelling})\\w*) *= *${value} *(?:[,:']|$)`,
    "m",
  );
  for (const text of spelling ? files.values() : []) {
    const name = constant.exec(text)?.[1];
    if (name) return name;
  }
  return String(value);
}

/** A statement that plays middle C for long enough to get past the attack, as far as SOUND can. */
export function sampleOf(timbre: Timbre): string[] {
  const [, attack = 0] = timbre;
  const frames = Math.min(Math.round(36 + 2 ** (attack - 5.5)), 255);
  return [`INSTRUMENT 0,${timbre.join()}`, `SOUND 60,${frames},0`];
}

/**
 * An SVG path of the loudness of a note, in a box of 100 by 100. Times run from milliseconds to
 * many seconds, so each stage is as wide as its setting, and not as its time.
 */
export function outlineOf([, attack = 0, decay = 0, sustain = 0, release = 0]: Timbre): string {
  const widthOf = (setting: number) =>
    1 + (Math.min(setting, HIGHEST_SETTING) / HIGHEST_SETTING) * 26;
  const level = 100 - (Math.min(sustain, HIGHEST_SETTING) / HIGHEST_SETTING) * 100;
  const peak = widthOf(attack);
  const settled = peak + widthOf(decay);
  const released = 100 - widthOf(HIGHEST_SETTING);
  const fall = (from: number, to: number, y: number) =>
    `Q${from + (to - from) / 5} ${y} ${to} ${y}`;
  return `M0 100L${peak} 0${fall(peak, settled, level)}H${released}${fall(released, released + widthOf(release), 100)}`;
}
