import type { Files, Sources } from "../../cartridge/cartridge";
import { ClipPlayer } from "../../devices/audio/clip-player";
import type { AuditionStep } from "../../machine/audition";
import type { Workshop } from "../../runtime/workshop";
import type { Cue } from "./cues";
import { sampleOf, type Timbre } from "./instrument";
import { stepsFor } from "./steps";

const FRAMES_AT_A_TIME = 6;
/** A sample below this cannot be heard. */
const SILENCE = 0.001;
/** An instrument needs nothing of its program, so it is heard without the wait for that. */
const NO_PROGRAM: Sources = { main: "", files: new Map([["", "10 END"]]) };

export interface ListeningOwner {
  /** From 0, when the console is muted, to 1. */
  gain(): number;
  /** With no text, takes back the last. */
  say(text?: string): void;
  /** While it is not, nobody could stop a sound. */
  isInView(): boolean;
}

/** Plays the sounds of the draft, one at a time. The run is not touched. */
export class Listening {
  readonly #player = new ClipPlayer();

  constructor(
    private readonly workshop: Workshop,
    private readonly owner: ListeningOwner,
  ) {}

  get files(): Files {
    return this.workshop.draft?.files ?? new Map();
  }

  /** Calls `ended` when it is over, or at once if it cannot be played. */
  playCue(path: string, cue: Cue, ended: () => void): void {
    this.#play(this.workshop.draft, stepsFor(this.files, path, cue), ended);
  }

  playTimbre(timbre: Timbre): void {
    const steps = sampleOf(timbre).map(
      (text) => ({ role: "effect", text, path: "", line: 0 }) as const,
    );
    this.#play(NO_PROGRAM, steps);
  }

  /** Of an expression of constants. Undefined if it or the draft has a fault. */
  evaluate(text: string, path: string, line: number): number | undefined {
    const { draft, run } = this.workshop;
    if (!draft || !run.reader) return undefined;
    this.stop();
    run.reader.audition.begin(draft, [{ role: "value", text, path, line }], 0);
    const { values, problem } = run.reader.audition.status();
    return problem === undefined ? values[0] : undefined;
  }

  stop(): void {
    this.#player.stop();
  }

  #play(sources: Sources | undefined, steps: AuditionStep[], ended?: () => void): void {
    const { owner } = this;
    const audition = this.workshop.run.reader?.audition;
    const gain = "AudioContext" in globalThis ? owner.gain() : 0;
    owner.say(gain > 0 ? undefined : "The console's sound is off. Unmute it to hear this.");
    if (!sources || !audition || gain === 0) {
      ended?.();
      return;
    }
    this.#player.play(gain, (sampleRate) => {
      audition.begin(sources, steps, sampleRate);
      let [isHeard, isOver] = [false, false];
      return {
        take: () => {
          if (isOver || !owner.isInView()) return new Float32Array();
          const samples = audition.sound(FRAMES_AT_A_TIME);
          isHeard ||= samples.some((sample) => Math.abs(sample) > SILENCE);
          isOver = samples.length === 0;
          const problem = isOver ? audition.status().problem : undefined;
          if (problem !== undefined) owner.say(`This cannot be played. ${problem}`);
          else if (isOver && !isHeard)
            owner.say("That made no sound. It may depend on a variable that the game sets later.");
          return samples;
        },
        ended: () => ended?.(),
      };
    });
  }
}
