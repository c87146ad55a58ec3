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
    CheckChoice who, SIXTH, "A row starts with BLINKY to CLYDE, FIFTH or SIXTH."
    IF isCast(who) THEN REFUSE "Another row has this rule. Each ghost needs one of its own."
    ReadGhost who
    isCast(who) = TRUE
    firstGhost = MIN(firstGhost, who): lastGhost = MAX(lastGhost, who)
    INC ghostCount
  LOOP
  IF ghostCount = 0 THEN REFUSE "A game needs at least one ghost."
END SUB

SUB ReadGhost(who)
  CONST LAST_COLOUR = 15, LONGEST_NAME = 40, LONGEST_CHARACTER = 120
  READ ghostName$(who)
  CheckWords ghostName$(who), "name", LONGEST_NAME
  READ ghostInk(who)
  CheckChoice ghostInk(who), LAST_COLOUR, "A ghost's colour is one of those in looks.bas."
  READ cornerOf(who)
  CheckChoice cornerOf(who), BOTTOM_RIGHT, "A corner is TOP_ or BOTTOM_ with LEFT, MIDDLE or RIGHT."
  READ character$(who)
  CheckWords character$(who), "character", LONGEST_CHARACTER
END SUB

' These two refuse the item that has just been read.
SUB CheckChoice(item, last, why$)
  IF item < 0 OR item > last OR item <> INT(item) THEN REFUSE why$
END SUB

SUB CheckWords(item$, what$, longest)
  IF UCASE$(item$) = "END_OF_TABLE" THEN REFUSE "The row above this lacks its " + what$ + "."
  IF LEN(item$) <= longest THEN EXIT SUB
  REFUSE "A ghost's " + what$ + " has " + Digits$(longest) + " letters at most."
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
