// Programs that try to stall a frame, or to use up memory or the stack. Each has a `source`, perhaps
// `files` to include, and either the `error` that must stop it or nothing if it must keep running.
// `mostTurns` is how often its loop may go round in a frame.

const times = (count, make, separator = "\n") =>
  Array.from({ length: count }, (_, i) => make(i)).join(separator);

/** A numbered program that repeats `body` for ever, and counts the turns. */
const loop = (mostTurns, body, setUp = "REM") => ({
  mostTurns,
  source: `1 REM @value turns: N\n2 ${setUp}\n3 VSYNC\n10 N=N+1\n20 ${body}\n30 GOTO 10`,
});

const structuredLoop = (mostTurns, body, rest = "") => ({
  mostTurns,
  source: `' @value turns: n\nDIM n, x\n${rest}\nVSYNC\nDO\nINC n\n${body}\nLOOP`,
});

/** Sets A$ to the longest string of one character. */
const longString = (code) => `FOR I=1 TO 255:A$=A$+CHR$(${code}):NEXT`;
const longName = "n".repeat(2000);
const outOfMemory = /Out of memory Error/;
const forEver = "DO: VSYNC: LOOP";

const drawing = {
  "clearing text": loop(1000, "CLS", "SCREEN 1"),
  "clearing the bitmap": loop(100, "GCLS"),
  "changing the screen": loop(100, "SCREEN N AND 1"),
  fills: loop(100, "FILL 0,0,65535,65535"),
  "flood fills": loop(15, "GCOLOR 1+(N AND 1):PAINT 0,0"),
  "huge circles": loop(100, "CIRCLE 160,32000,31900,65535"),
  "long lines": loop(100, "LINE 0,0,65535,40000"),
  "huge text": loop(100, 'GTEXT 0,0,0,255,"MMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMM"'),
};

const fullCopper = "COPPER ON:FOR I=0 TO 255:COPPER ADD I,I/2,MODE,I AND 7:NEXT";
const devices = {
  "DMA into XRAM": loop(100, "XBANK N AND 7:DMAFILL 5,0,65535,N AND 255"),
  "DMA that repeats one byte": loop(100, "DMACOPY 5,0,5,1,65535"),
  "blits of one column": loop(4, "BLITCOPY 5,0,1,5,1,1,1,65535"),
  "blits onto the same text": loop(2, "BLITFILL 2,0,0,2000,262,N AND 255"),
  "a blit of four thousand million bytes": {
    source: "10 BLITFILL 5,0,0,65535,65535,1",
    error: /more than 524288/,
  },
  "keyed blits by POKE": loop(13, "POKE 47747,1", "BLITCOPY 5,0,320,3,0,320,320,200:POKE 47766,2"),
  "filling the largest map": loop(100, "TFILL 0,N AND 255", "MAPSIZE 256,256"),
  "making the largest map": loop(100, "MAPSIZE 256,256:TMIRROR 2"),
  "rows of a map": loop(800, "MAPROW 0,A$,A$", `MAPSIZE 256,256:${longString(65)}`),
  "defining every tile": loop(25, "TDEF 0,255,N AND 255", "TILESIZE 16"),
  "a full copper list": loop(30_000, "COPPER ADD 0,0,BGCOL,1", fullCopper),
  "named blocks": loop(100, 'STASH "A",0,65535:XDIR'),
  "saving and loading blocks": loop(2, 'XSAVE "A",0,65535:XLOAD "A",9'),
  "blocks under new names": { source: "10 N=N+1:XSAVE STR$(N),0,9999:GOTO 10", error: outOfMemory },
};

const printing = {
  printing: loop(1000, "PRINT N", "SCREEN 1:LOCATE 0,49"),
  "printing by POKE": loop(1000, "POKE 40974,12"),
  "a PRINT of 300,000 form feeds": {
    source: `10 ${longString(12)}\n20 PRINT ${"A$;".repeat(1300)}`,
    error: outOfMemory,
  },
  "listing a long program": { source: `0 LIST:GOTO 0\n${times(60_000, (i) => `${i + 1} REM`)}` },
};

const memory = {
  "making arrays": { source: "10 CLEAR:DIM A(32767,30),B$(255,254):GOTO 10" },
  "clearing many variables": {
    source: `1 CLEAR:GOTO 1\n${times(26 * 26, (i) => {
      const name = String.fromCharCode(65 + (i % 26), 65 + Math.floor(i / 26));
      return `${i + 2} ${name}$=${name}$(${name}(${name}))`;
    })}`,
  },
  "copying arrays": structuredLoop(7, "a = b", "DIM a(499999), b(499999)"),
  "every string at its longest": {
    source: `10 DIM B$(255,255):${longString(65)}
      20 FOR I=0 TO 255:FOR J=0 TO 255:B$(I,J)=A$:NEXT J,I\n30 GOTO 20\n40 REM @value i: I`,
  },
  "too large an array": { source: "10 DIM A(32767,32767)", error: outOfMemory },
  "a string that doubles": { source: '10 A$=A$+A$+"X":GOTO 10', error: /String too long/ },
  stores: loop(2000, 'STORE "key"+STR$(N AND 255),N'),
  "stores under new names": { source: "10 N=N+1:STORE STR$(N),N:GOTO 10", error: outOfMemory },
};

const recursion = {
  "runaway GOSUB": { source: "10 GOSUB 10", error: outOfMemory },
  "runaway DEF FN": { source: "10 DEF FN A(X)=FN A(X):PRINT FN A(1)", error: outOfMemory },
  "runaway SUB": { source: "S\nSUB S\nS\nEND SUB", error: outOfMemory },
  "runaway SUB with large locals": {
    source: "S\nSUB S\nDIM a(9999), b$(99)\nS\nEND SUB",
    error: outOfMemory,
  },
  "a FUNCTION that branches": {
    source: "PRINT F(99)\nFUNCTION F (n)\nIF n THEN F = F(n - 1) + F(n - 1)\nEND FUNCTION",
    error: /run for too long/,
  },
  "recursion that sets many constants aside": {
    source: `S 0\nSUB S (d)\nIF d THEN EXIT SUB\nDO: S 1: LOOP\n${times(20_000, (i) => `d = ${i}`)}\nEND SUB`,
  },
  "recursion that sets many strings aside": {
    source: `S 0\nSUB S (d)\nIF d THEN EXIT SUB\nDO: S 1: LOOP\n${times(62, (i) => `PRINT "${i}${"s".repeat(250)}"`)}\nEND SUB`,
  },
  "a deep stack in a long program": {
    source: `${times(20_000, (i) => `${i} A=1:A=2`)}\n30000 N=N+1:IF N<4000 THEN GOSUB 30000\n30001 VSYNC:GOTO 30001`,
  },
  "a deep stack of record parameters": {
    source: `TYPE T\nx\nEND TYPE\nDIM g AS T\nS 4000, ${times(8, () => "g", ",")}
      SUB S (d, ${times(8, (i) => `r${i} AS T`, ",")})
      IF d THEN S d - 1, ${times(8, (i) => `r${i}`, ",")}\n${forEver}\nEND SUB`,
  },
};

const music = {
  "nested music repeats": {
    source: `10 MUSIC 1,"${"[".repeat(16)}C${"]999".repeat(16)}"`,
    error: /more than 65536 commands/,
  },
  "nested repeats of nothing": {
    source: `10 MUSIC 1,"${"[".repeat(16)}${"]999999999".repeat(16)}C":MUSIC PLAY\n20 GOTO 20`,
  },
  "music nested too deep": { source: `10 MUSIC 1,"${"[".repeat(200)}"`, error: /16 deep/ },
  "endless music": { source: '10 MUSIC 1,"CDEFGAB":GOTO 10', error: /65536 characters/ },
  "restarting long music": loop(
    2,
    'FOR V=1 TO 14:MUSIC V,"[[C64]250]120":NEXT:MUSIC PLAY:MUSIC STOP',
  ),
  "music at the highest tempo": loop(
    70_000,
    "MUSIC TEMPO 65535",
    'MUSIC 1,"L384[[C]250]120":MUSIC PLAY',
  ),
  "writes to the sound chip": loop(70_000, "DOKE 54276,N*257"),
  "sound effects": loop(30_000, "SOUND 107,1"),
};

const longStatements = {
  "MAX of 2,000 numbers": loop(7000, `X=MAX(${times(2000, () => "N", ",")})`),
  "a long sum of sines": loop(10_000, `X=${times(250, () => "SIN(N)", "+")}`),
  "a long sum of powers": loop(20_000, `X=${times(125, () => "N^.3", "+")}`),
  "the most powers for the price of one": loop(
    2000,
    times(100, () => `X=${times(5, () => "N^.3", "+")}`, ":"),
  ),
  "a FUNCTION that overdraws in every frame": structuredLoop(
    1,
    "x = Slow()",
    `FUNCTION Slow\nFOR i = 1 TO 21000\n${times(100, () => `x = ${times(5, () => "i^.3", "+")}`)}\nNEXT\nEND FUNCTION`,
  ),
  "a FUNCTION that overdraws with long READs": structuredLoop(
    1,
    "x = Slow()",
    `DATA ${"1,".repeat(2000)}\nFUNCTION Slow\nFOR i = 1 TO 30000\nRESTORE: READ ${times(2000, () => "x", ",")}\nNEXT\nEND FUNCTION`,
  ),
  "numbers to text and back": loop(
    2000,
    times(100, () => "X=VAL(STR$(VAL(STR$(N/7E30))))", ":"),
  ),
  "a long INC": loop(7000, `INC ${times(2000, () => "X", ",")}`),
  "a long PRINT of nothing": loop(9000, `PRINT ${"A$;".repeat(1300)}`),
  "a long READ": loop(
    7000,
    `RESTORE:READ ${times(2000, () => "X", ",")}`,
    `DATA ${"1,".repeat(2000)}`,
  ),
  "comparing long strings": loop(
    14_000,
    `X=${times(200, () => "(A$=B$)", "+")}`,
    `${longString(65)}:B$=A$`,
  ),
  "60,000 lines of ELSE": { source: `${times(60_000, (i) => `${i} ELSE`)}\n60000 GOTO 0` },
  "a SELECT of 20,000 cases": structuredLoop(
    700,
    `SELECT CASE x\n${times(20_000, (i) => `CASE ${i + 1}`)}\nEND SELECT`,
  ),
  "a call with 600 arguments": structuredLoop(
    20_000,
    `S ${times(600, () => "x", ",")}`,
    `SUB S (${times(600, (i) => `p${i}`, ",")})\nEND SUB`,
  ),
};

const sources = {
  "a 100,000-deep expression": {
    source: `10 PRINT ${"(".repeat(100_000)}1${")".repeat(100_000)}`,
    error: /line is too long/,
  },
  "a 100,000-deep expression on joined lines": {
    source: `PRINT ${"( _\n".repeat(100_000)}1${") _\n".repeat(100_000)}`,
    error: outOfMemory,
  },
  "2,000 brackets on a line": { source: `10 PRINT ${"(".repeat(2000)}`, error: outOfMemory },
  "4,000 signs on a line": { source: `PRINT ${"-".repeat(4000)}1`, error: outOfMemory },
  "100,000 nested blocks": { source: "DO\n".repeat(100_000), error: outOfMemory },
  "a file that includes itself": { source: 'INCLUDE "main.bas"', error: /would include itself/ },
  "files that each include the next twice": {
    source: `INCLUDE "0"\n${forEver}`,
    files: Object.fromEntries(
      Array.from({ length: 255 }, (_, i) => [i, i < 254 ? `INCLUDE "${i + 1}"\n`.repeat(2) : ""]),
    ),
  },
  "the deepest nesting in the deepest include": {
    source: `INCLUDE "0"\n${forEver}`,
    files: Object.fromEntries(
      Array.from({ length: 255 }, (_, i) => [
        i,
        i < 254
          ? `INCLUDE "${i + 1}"`
          : `DIM x\n${"IF 1 THEN ".repeat(64)}x = ${"ABS(".repeat(255)}x${")".repeat(255)}`,
      ]),
    ),
  },
  "a binary file included 100,000 times": {
    source: 'INCLUDE "a"\n'.repeat(100_000),
    files: { a: "\0".repeat(1_000_000) },
    error: /binary file/,
  },
  "4 MB of short statements": { source: `DIM a\n${"a=1\n".repeat(1_000_000)}`, error: outOfMemory },
  "4 MB of short numbered statements": {
    source: times(1000, (i) => `${i} ${"?:".repeat(2000)}`),
    error: outOfMemory,
  },
  "the most statements that fit": { source: `${forEver}\n${"CLS\n".repeat(499_000)}` },
  "the most numbered statements that fit": {
    source: `0 VSYNC:GOTO 0\n${times(124, (i) => `${i + 1} ${"?:".repeat(2000)}`)}`,
  },
  "4 MB of DATA": {
    source: `${forEver}\n${`DATA ${",".repeat(4000)}\n`.repeat(1000)}`,
    error: outOfMemory,
  },
  "4 MB of empty lines": { source: `${forEver}${"\n".repeat(4_000_000)}` },
  "4 MB of mistakes": { source: ")\n".repeat(2_000_000), error: /Syntax Error/ },
  "mistakes that each quote a long name": {
    source: `DIM ${longName}\nTYPE t${longName}\nx\nEND TYPE\nDIM a AS t${longName}\n${"a=1\n".repeat(80_000)}`,
    error: /Type mismatch/,
  },
  "a TYPE of 40,000 fields": {
    source: `TYPE T\n${times(40_000, (i) => `f${i}`)}\nEND TYPE\nDIM a AS T\n${"INC a.f39999\n".repeat(40_000)}`,
    error: outOfMemory,
  },
  "TYPEs 20,000 deep": {
    source: `TYPE T0\nx\nEND TYPE\n${times(20_000, (i) => `TYPE T${i + 1}\nx AS T${i}\nEND TYPE`)}`,
    error: /64 deep/,
  },
  "many calls with 2,000 arguments": {
    source: `DIM x\n${forEver}\n${`x=MAX(${times(2000, () => "x", ",")})\n`.repeat(60)}`,
  },
};

const spinner = "FUNCTION Spin\nDO: LOOP\nEND FUNCTION";
const slowFunction = `FUNCTION Slow\nDIM x\nFOR i = 1 TO 9000\nx = ${times(5, () => "i^.3", "+")}\nNEXT\nEND FUNCTION`;

const probes = {
  "2,000 probes that never finish": {
    source: `${times(2000, (i) => `' @value v${i}: Spin()`)}\n${forEver}\n${spinner}`,
  },
  "2,000 slow probes that the timeline watches": {
    source: `${times(2000, (i) => `' @actor a${i}\n' @ state: Slow()`)}\n${forEver}\n${slowFunction}`,
  },
  "2,000 slow probes that the look-ahead reads": {
    source: `${times(2000, (i) => `' @actor a${i}\n' @ pos: Slow()`)}\n${forEver}\n${slowFunction}`,
  },
  "2,000 probes among many numbered variables": {
    source: `0 VSYNC:GOTO 0\n${times(26 * 26, (i) => {
      const name = String.fromCharCode(65 + (i % 26), 65 + Math.floor(i / 26));
      return `${i + 1} ${name}$=${name}$(${name}(${name}))`;
    })}\n${times(2000, (i) => `${i + 1000} REM @value v${i}: AA`)}`,
  },
  "probes that multiply": {
    source: `' @names big: ${times(2000, () => "a", ",")}
      ' @actor ${times(700, (i) => `a${i}`, ",")}
      ${times(900, (i) => `' @ f${i}: MAX(${times(2000, () => "x", ",")}) AS big`)}
      DIM x\n${forEver}`,
  },
  "200,000 faulty probes": { source: `${"'@\n".repeat(200_000)}${forEver}` },
};

export const programs = {
  ...drawing,
  ...devices,
  ...printing,
  ...memory,
  ...recursion,
  ...music,
  ...longStatements,
  ...sources,
  ...probes,
};
