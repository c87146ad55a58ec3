import assert from "node:assert/strict";
import { test } from "node:test";
import { importShell } from "../../tools/site/shell-module.js";

const { cuesIn } = await importShell("editor/sound/cues.ts");
const { stepsFor } = await importShell("editor/sound/steps.ts");
const { spellWave } = await importShell("editor/sound/instrument.ts");

const buttonsOf = (source) =>
  cuesIn(source.split("\n"))
    .map(({ line, kind }) => `${line} ${kind}`)
    .sort();

function stepsOf(source, line, kind) {
  const cue = cuesIn(source.split("\n")).find((it) => it.line === line && it.kind === kind);
  const steps = stepsFor(new Map([["a.bas", source]]), "a.bas", cue);
  return steps
    .filter(({ role }) => role !== "fallback")
    .map(({ role, text }) => `${role}: ${text}`);
}

const TUNES = `SUB Play(which)
  INSTRUMENT LEAD, PULSE, 0, 8, 6, 4: MUSIC LEAD, "I1 @FB"
  IF which THEN
    VOLUME 3: MUSIC 2, "C"
  ELSE
    MUSIC TEMPO 90: MUSIC LEAD, "D"
    MUSIC 2, "E"
    MUSIC LEAD, "F" ' MUSIC 3, "G"
  END IF`;

test("each branch is a tune, with the settings above it and not those of another branch", () => {
  assert.deepEqual(buttonsOf(TUNES), [
    "2 instrument",
    "4 tune",
    "6 part",
    "6 tune",
    "7 part",
    "8 part",
  ]);
  assert.deepEqual(stepsOf(TUNES, 6, "tune"), [
    "setting: INSTRUMENT LEAD, PULSE, 0, 8, 6, 4",
    'tune: MUSIC LEAD, "I1 @FB"',
    "tune: MUSIC TEMPO 90",
    'tune: MUSIC LEAD, "D"',
    'tune: MUSIC 2, "E"',
    'tune: MUSIC LEAD, "F"',
  ]);
  assert.deepEqual(stepsOf(TUNES, 8, "part").slice(-3), [
    'leadIn: MUSIC LEAD, "I1 @FB"',
    'leadIn: MUSIC LEAD, "D"',
    'tune: MUSIC LEAD, "F"',
  ]);
});

test("a numbered program needs no spaces, and its variables are traced back", () => {
  const source = `10 VOLUME 0:RETURN
20 B$="C:D":Z=1:A$=B$+"E":IFDTHENVOLUME1
30 MUSIC1,A$:MUSICPLAY
40 FORN=2TO5:IFN>1THENSOUND60+N,MAX(1,2)ELSESOUND1,1
50 READW:INSTRUMENT1,W,0,0,0,0:INSTRUMENT2,$40,1,2,3,4`;
  assert.deepEqual(buttonsOf(source), ["3 tune", "4 effect", "4 effect", "5 instrument"]);
  assert.deepEqual(stepsOf(source, 3, "tune"), [
    'setting: B$="C:D"',
    'setting: A$=B$+"E"',
    "tune: MUSIC1,A$",
  ]);
  assert.deepEqual(stepsOf(source, 4, "effect"), ["setting: N=2", "effect: SOUND60+N,MAX(1,2)"]);
});

test("words in strings, comments, DATA and names have no button", () => {
  const source = `PRINT "SOUND 1,2": sound = MAX(1, 2): Sounds 1, 2
REM SOUND 1,2
10 DATA SOUND 1,2:SOUND(1,2)=3:MUSIC PRIORITY 1,2:REM:SOUND 1,2`;
  assert.deepEqual(buttonsOf(source), []);
});

test("a play: comment has a button, or with # gives one to each row of the DATA below", () => {
  const source = `' play: Start #, "#"
' each frame: Run #
Rows:
DATA 1 ' low
' high:
DATA 2
x = 1
DATA 3
90 REM Play: GOSUB 100`;
  assert.deepEqual(buttonsOf(source), ["4 command", "6 command", "9 command"]);
  assert.deepEqual(stepsOf(source, 6, "command"), ['command: Start 2, "#"', "eachFrame: Run 2"]);
  assert.deepEqual(stepsOf(source, 9, "command"), ["command: GOSUB 100"]);
});

test("a wave is spelt with the program's own constant, if that has the right value", () => {
  const files = new Map([
    ["a.bas", "CONST SIZE = 32, SAWTOOTH = 32, NOISE = 1280, PULSE = 64 / 2"],
  ]);
  assert.deepEqual(
    [32, 64, 128].map((wave) => spellWave(files, wave)),
    ["SAWTOOTH", "64", "128"],
  );
});
