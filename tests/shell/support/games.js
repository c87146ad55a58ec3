/** A small game. Each frame with A held is a step, B begins a fresh game, and Start quits to a title. */
export const gameFiles = (name) => ({
  [`${name}.bas`]: `INCLUDE "rules.bas"
DIM score, phase$ = "title"
DO
  IF PAD(0) AND 32 THEN NEWGAME : score = 0
  IF PAD(0) AND 16 THEN phase$ = "play" : score = score + STRIDE
  IF PAD(0) AND 64 THEN phase$ = "title"
  STOREMAX "best", score
  STORE "last", score
  VSYNC
LOOP
' @value game: "${name}"
' @value phase: phase$
' @value score: score
' @value level: 7
' @value best: RECALL("best")
' @value stride: STRIDE
' @value name: NAME$
`,
  "rules.bas": `CONST STRIDE = 1

' Lines apart, so that changes to the two can be merged.

CONST NAME$ = "walker"
`,
});

export const [B, START] = [32, 64];

/** The files of a site whose Arcade and Dash are that game. `change` makes a later release of it. */
export function withSmallGames(change = (text) => text) {
  const packOf = (name) =>
    JSON.stringify(
      Object.fromEntries(
        Object.entries(gameFiles(name)).map(([path, text]) => [path, change(text)]),
      ),
    );
  return { "games/arcade.json": packOf("arcade"), "games/dash.json": packOf("dash") };
}
