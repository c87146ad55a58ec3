' A program with probes whose every value a test can foresee. The rat decides every tenth frame:
' a plain choice, a corridor, a tie, a corridor, and so on.
' @names ways: up, left, down, right
' @names moods: calm, wild
' @board
' @  columns: 40
' @  rows: 25
' @  tile: 8
' @  zones.mud: 2, 2, 3, 1
' @value ticks: ticks
' @value pad: pad0
' @value starts: starts
' @actor rat, twin
' @  pos: (290 + ticks) MOD 320, 100
' @  tile: 20, 12
' @  target: 50 - 40 * #, 12
' @  speed: 75
' @  whiskers: 6
' @  circles.nose: 20, 12, 3
' @  decision.count: turn
' @  decision.tile: 20, 12
' @  decision.exits.left: 145
' @  decision.exits.down: 169 - 12 * (turn MOD 4) IF turn MOD 2 = 0
' @  decision.barred.up: "wall"
' @  decision.chosen: 1 AS ways
' @timer mood
' @  state: (ticks \ 60) MOD 2 AS moods
' @  value: ticks MOD 60
' @  limit: 60
' @counter cheese
' @  value: 12
' @  limit: 30
' @  active: 1
' @  note: "waits for 30"
DIM ticks, turn, pad0, starts, crumbs(2)
SPRITE 0, ON
DO
  INC ticks
  Listen
  STOREMAX "ticks", ticks
  VSYNC
LOOP

SUB Listen
  turn = ticks \ 10
  IF PAD(0) THEN pad0 = PAD(0)
  IF PAD(0) AND 64 THEN INC starts
  IF ticks = 1 THEN SOUND 69, 255
END SUB
