' The designer's taste. Every finished plan can be played, and this says which is the better maze.

CONST DULL_STRAIGHT = 5                ' cells of corridor without a bend
CONST TRAP_LENGTH = 5                  ' corners of cells without a choice of ways

DIM isPaced(0 TO PLAN_SIZE, 0 TO PLAN_SIZE)      ' the corners that StretchFrom has counted

' The fewer, the better.
FUNCTION BlackMarks
  RETURN MarksForPieces() + MarksForJunctions() + MarksForStraights() + MarksForCombs() _
         + MarksForStart()
END FUNCTION

' Bars are only for filling in, and a maze should have some of each shape.
FUNCTION MarksForPieces
  DIM marks = 2 * plan.pieces(BAR_FAMILY)
  IF plan.pieces(L_FAMILY) = 0 THEN marks += 20
  IF plan.pieces(T_FAMILY) = 0 THEN marks += 20
  IF plan.pieces(PLUS_FAMILY) = 0 THEN marks += 3
  RETURN marks
END FUNCTION

' Crossroads make a maze look like a grid, and too few junctions make it a trap.
FUNCTION MarksForJunctions
  DIM marks, unpaced(0 TO PLAN_SIZE, 0 TO PLAN_SIZE)
  isPaced = unpaced
  FOR row = 0 TO PLAN_SIZE
    FOR column = 0 TO MIDDLE_COLUMN - 1
      IF WaysAt(column, row) = 4 THEN INC marks
      marks += 2 * MAX(0, StretchFrom(column, row) - TRAP_LENGTH) ^ 2
    NEXT
  NEXT
  RETURN marks
END FUNCTION

' How many corridors meet at a cell's lower right corner. TRUE is -1.
FUNCTION WaysAt(column, row)
  RETURN -(IsOpenBeside(column, row) + IsOpenBeside(column, row + 1) _
         + IsOpenUnder(column, row) + IsOpenUnder(column + 1, row))
END FUNCTION

' The length of the corridor through a corner, between the junctions at its ends.
FUNCTION StretchFrom(column, row)
  IF column < 0 OR column > PLAN_SIZE THEN RETURN 0
  IF isPaced(column, row) THEN RETURN 0
  isPaced(column, row) = TRUE
  IF WaysAt(column, row) <> 2 THEN RETURN 0
  DIM length = 1
  IF IsOpenBeside(column, row) THEN length += StretchFrom(column, row - 1)
  IF IsOpenBeside(column, row + 1) THEN length += StretchFrom(column, row + 1)
  IF IsOpenUnder(column, row) THEN length += StretchFrom(column - 1, row)
  IF IsOpenUnder(column + 1, row) THEN length += StretchFrom(column + 1, row)
  RETURN length
END FUNCTION

FUNCTION MarksForStraights
  DIM marks
  FOR lane = 0 TO PLAN_SIZE
    DIM across, down
    FOR cell = 1 TO PLAN_SIZE
      IF IsOpenUnder(cell, lane) THEN INC across ELSE across = 0
      IF IsOpenBeside(lane, cell) THEN INC down ELSE down = 0
      IF across > DULL_STRAIGHT THEN marks += 0.5
      IF down > DULL_STRAIGHT THEN marks += 0.5
    NEXT
  NEXT
  RETURN marks
END FUNCTION

' Four corridors side by side in the middle look like a comb.
FUNCTION MarksForCombs
  DIM marks, length
  FOR row = 1 TO PLAN_SIZE
    DIM isComb = IsOpenBeside(MIDDLE_COLUMN - 2, row) AND IsOpenBeside(MIDDLE_COLUMN - 1, row)
    IF isComb THEN INC length ELSE length = 0
    IF length > 2 THEN marks += 3
  NEXT
  RETURN marks
END FUNCTION

' Pac-Man should not start with his back to the frame.
FUNCTION MarksForStart
  RETURN (StartRow() - HIGHEST_START_ROW) ^ 2
END FUNCTION
