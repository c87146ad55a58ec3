' Who the ghosts are, from the game's table at Cast. It has a row for each, from one to six.

' A ghost is known by its rule, which is its CASE in Hunt. They leave the house in this order.
ENUM GhostName
  BLINKY, PINKY, INKY, CLYDE, FIFTH, SIXTH
END ENUM

' Where a ghost scatters to.
ENUM CornerName
  TOP_LEFT, TOP_MIDDLE, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_MIDDLE, BOTTOM_RIGHT
END ENUM

DIM isCast(BLINKY TO SIXTH)
DIM ghostName$(BLINKY TO SIXTH), ghostInk(BLINKY TO SIXTH), character$(BLINKY TO SIXTH)
DIM cornerOf(BLINKY TO SIXTH) AS CornerName
DIM firstGhost, lastGhost, ghostCount

SUB LoadCast
  DIM who
  firstGhost = SIXTH
  FOR part = BLINKY TO SIXTH
    ghostInk(part) = TEXT_INK          ' for one who appears only in an intermission
  NEXT
  RESTORE Cast
  DO
    READ who
    IF who = END_OF_TABLE THEN EXIT DO
    IF who < BLINKY OR who > SIXTH THEN REFUSE "A row starts with BLINKY to CLYDE, FIFTH or SIXTH."
    IF isCast(who) THEN REFUSE "Another row has this rule. Each ghost needs one of its own."
    READ ghostName$(who), ghostInk(who), cornerOf(who), character$(who)
    isCast(who) = TRUE
    firstGhost = MIN(firstGhost, who): lastGhost = MAX(lastGhost, who)
    INC ghostCount
  LOOP
  IF ghostCount = 0 THEN REFUSE "A game needs at least one ghost."
END SUB

' How many of the cast come before this one.
FUNCTION PlaceInCast(who)
  DIM earlier = 0
  FOR other = BLINKY TO who - 1
    IF isCast(other) THEN INC earlier
  NEXT
  RETURN earlier
END FUNCTION

' The arcade's corners are outside the maze, and the upper ones are set in a little.
SUB FindCorner(corner, tile AS Point)
  CONST RISE = 4, INSET = 2
  DIM across = (corner MOD 3) / 2
  IF corner <= TOP_RIGHT THEN
    SetPoint tile, INT(Mix(maze.left + INSET, maze.right - INSET, across)), maze.top - RISE
  ELSE
    SetPoint tile, INT(Mix(maze.left, maze.right, across)), maze.bottom + 1
  END IF
END SUB
