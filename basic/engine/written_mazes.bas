' Mazes that are written out as DATA, at the label Mazes. Each is a block of rows, and then
' NEXT_MAZE or LAST_MAZE. The levels take them in turn.

CONST MOST_MAZES = 100                 ' checking each takes about half a frame

DIM mazeCount = 1

' So that a fault in a later maze shows at once, and not after an hour's play.
SUB CheckMazes
  DIM isLast
  RESTORE Mazes
  ReadMaze isLast
  mazeCount = 1
  DO UNTIL isLast
    IF mazeCount = MOST_MAZES THEN REFUSE "A game has " + Digits$(MOST_MAZES) + " mazes at most."
    ReadMaze isLast
    INC mazeCount
  LOOP
  FOR number = 2 TO mazeCount
    level = number
    LoadMaze
  NEXT
END SUB

SUB FetchMaze
  DIM isLast
  RESTORE Mazes
  FOR number = 0 TO (level - 1) MOD mazeCount
    ReadMaze isLast
    IF isLast THEN EXIT FOR
  NEXT
  isMazeInData = TRUE
END SUB

SUB ReadMaze(BYREF isLast)
  DIM row$
  mazeHeight = 0
  DO
    READ row$
    isLast = UCASE$(row$) = "LAST_MAZE"
    IF isLast OR UCASE$(row$) = "NEXT_MAZE" THEN EXIT DO
    IF mazeHeight = MAZE_ROWS THEN
      REFUSE "Row " + Digits$(MAZE_ROWS + 1) + ", column 1: a maze has " + Digits$(MAZE_ROWS) + _
        " rows at most, and then DATA LAST_MAZE or DATA NEXT_MAZE.", 1, 1
    END IF
    INC mazeHeight
    mazeRow$(mazeHeight) = row$
  LOOP
  IF mazeHeight = 0 THEN REFUSE "This maze has no rows."
END SUB
