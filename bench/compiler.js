// How the time to compile a program grows with its length.
import { mkdirSync, writeFileSync } from "node:fs";
import { NOVA, timeProcess } from "./support/processes.js";
import { printTable } from "./support/report.js";

const STANZA_LINES = 10;

/** Each stanza has names and jumps of its own, so that the compiler's tables grow too. */
const FORMS = {
  Structured: {
    lines: 10_000,
    stanza: (n) => `' Part ${n}
DIM total${n}
Count${n} ${n}
SUB Count${n} (limit)
  FOR i = 1 TO limit
    IF i MOD 3 = 0 THEN
      total${n} = total${n} + i
    END IF
  NEXT
END SUB
`,
  },
  // Line numbers end at 63999.
  Numbered: {
    lines: 6000,
    stanza: (n) => `${n}0 REM PART ${n}
${n}1 GOSUB ${n}3
${n}2 GOTO ${n}9
${n}3 FOR I=1 TO ${n}
${n}4 IF I>3 THEN ${n}6
${n}5 T=T+I
${n}6 NEXT I
${n}7 PRINT "PART ${n}";T
${n}8 RETURN
${n}9 T=0
`,
  },
};

function millisecondsFor(stanza, lines) {
  const file = "build/bench/long.bas";
  const stanzas = Array.from({ length: lines / STANZA_LINES }, (_, index) => stanza(index + 1));
  writeFileSync(file, stanzas.join(""));
  const times = Array.from({ length: 5 }, () => timeProcess(NOVA, "check", file).seconds);
  return 1000 * Math.min(...times);
}

mkdirSync("build/bench", { recursive: true });
const rows = Object.entries(FORMS).map(([form, { lines, stanza }]) => {
  const [short, long] = [lines, 10 * lines].map((length) => millisecondsFor(stanza, length));
  return [form, lines, short.toFixed(0), 10 * lines, long.toFixed(0), (long / short).toFixed(1)];
});
printTable([["", "Lines", "ms", "Lines", "ms", "Growth"], ...rows]);
