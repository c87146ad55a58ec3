' The smallest game that can be searched. The mouse runs a tile a frame while a button is held.
' The cat is half as quick, but the mouse starts at the mouth of a dead end, to his left.

' @value phase: phase$
' @value paused: 1 IF isPaused
' @value caughtBy: "cat" IF phase$ = "dying"
' @actor mouse
' @  pos: x, y
' @actor cat
' @  label: "Tom"
' @  pos: catX, catY
' @  target: x, y
' @  reason: "Tom smelt cheese."

CONST FALSE = 0
CONST UP = 1, LEFT = 2, DOWN = 4, RIGHT = 8, START = 64
DIM phase$ = "play", x = 4, y, catX = 12, catY, frames, isPaused, wasHeld

' A dead end, which opens on to a ring.
FUNCTION IsOpen(column, row)
  IF column < 0 OR column > 12 OR row < 0 OR row > 4 THEN RETURN FALSE
  RETURN row = 0 OR (column >= 4 AND (row = 4 OR column = 4 OR column = 12))
END FUNCTION

SUB MoveMouse
  DIM toX = x - (PAD(0) = RIGHT) + (PAD(0) = LEFT), toY = y - (PAD(0) = DOWN) + (PAD(0) = UP)
  IF IsOpen(toX, toY) THEN x = toX: y = toY
END SUB

SUB MoveCat
  IF x <> catX AND IsOpen(catX + SGN(x - catX), catY) THEN
    catX = catX + SGN(x - catX)
  ELSEIF IsOpen(catX, catY + SGN(y - catY)) THEN
    catY = catY + SGN(y - catY)
  END IF
END SUB

SUB Pounce
  IF (x = catX AND y = catY) OR frames = RECALL("trap") THEN phase$ = "dying"
END SUB

DO
  VSYNC
  IF PAD(0) = START AND NOT wasHeld THEN isPaused = NOT isPaused
  wasHeld = PAD(0) = START
  IF phase$ = "play" AND NOT isPaused THEN
    INC frames
    MoveMouse
    Pounce
    IF frames MOD 2 = 0 THEN MoveCat
    Pounce
  END IF
LOOP
