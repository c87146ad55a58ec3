' The ghost house: who may leave and when, and the moves in and out.
'
' Three things open the door. Each ghost has a dot counter of its own. After a death one
' global counter takes their place. And if Pac-Man stops eating, the idle timer runs out.

CONST SEAT_Y = DOORSTEP_Y + 3 * TILE_SIZE, BOB = 4
CONST PINKY_GLOBAL_DOTS = 7, INKY_GLOBAL_DOTS = 17, CLYDE_GLOBAL_DOTS = 32
CONST NOBODY = -1

DIM dotCount(PINKY TO CLYDE)
DIM usesGlobalCount, globalCount
DIM idleFrames
DIM hasJustEaten                       ' holds the idle timer at 0, until the game's timing clears it

SUB ResetDotCounters
  FOR who = PINKY TO CLYDE
    dotCount(who) = 0
  NEXT
  usesGlobalCount = FALSE
  globalCount = 0
END SUB

SUB StartGlobalCounter
  usesGlobalCount = TRUE
  globalCount = 0
END SUB

FUNCTION FirstWaiting
  FOR who = PINKY TO CLYDE
    IF ghosts(who).place = WAITING THEN RETURN who
  NEXT
  RETURN NOBODY
END FUNCTION

' Whose own counter the next dot goes to. None of them runs unless Clyde is at home.
FUNCTION CountingGhost
  IF usesGlobalCount OR ghosts(CLYDE).place <> WAITING THEN RETURN NOBODY
  RETURN FirstInLine
END FUNCTION

SUB CountDot
  hasJustEaten = TRUE
  IF usesGlobalCount THEN INC globalCount
  IF CountingGhost <> NOBODY THEN INC dotCount(CountingGhost)
END SUB

' The global count must match exactly. So if Clyde is out when it passes 32 it stays on, and
' a ghost that is eaten after that gets out only by the idle timer.
SUB TestDotCounters
  IF usesGlobalCount THEN
    IF globalCount = PINKY_GLOBAL_DOTS THEN Release PINKY
    IF globalCount = INKY_GLOBAL_DOTS THEN Release INKY
    IF globalCount = CLYDE_GLOBAL_DOTS AND ghosts(CLYDE).place = WAITING THEN
      usesGlobalCount = FALSE
    END IF
  ELSE
    FOR who = PINKY TO CLYDE
      IF dotCount(who) >= rules.dotLimit(who) THEN Release who
    NEXT
  END IF
END SUB

SUB ResetIdleTimer
  idleFrames = 0
  hasJustEaten = FALSE
END SUB

SUB RunIdleTimer
  IF hasJustEaten THEN idleFrames = 0: EXIT SUB
  INC idleFrames
  IF idleFrames < rules.idleFrames THEN EXIT SUB
  ResetIdleTimer
  IF FirstWaiting <> NOBODY THEN Release FirstWaiting
END SUB

SUB Release(who)
  IF ghosts(who).place = WAITING THEN ghosts(who).place = LEAVING
END SUB

FUNCTION IsInHouse(ghost AS Pursuer)
  RETURN ghost.place <= LEAVING
END FUNCTION

FUNCTION IsOnDoorstep(ghost AS Pursuer)
  RETURN ghost.at.x = DOORSTEP_X AND ghost.at.y = DOORSTEP_Y
END FUNCTION

' One pixel: a waiting ghost bobs, and one that is leaving goes to the middle and rises.
SUB MoveInHouse(ghost AS Pursuer)
  IF ghost.place = WAITING THEN
    IF ghost.at.y <= SEAT_Y - BOB THEN ghost.heading = DOWN
    IF ghost.at.y >= SEAT_Y + BOB THEN ghost.heading = UP
  ELSE
    ghost.heading = WayAcross(ghost.at.x, DOORSTEP_X)
  END IF
  Advance ghost.at, ghost.tile, ghost.heading
  IF IsOnDoorstep(ghost) THEN LeaveDoorstep ghost
END SUB

' It always sets off to the left. A reversal signalled while it was inside then turns it right.
SUB LeaveDoorstep(ghost AS Pursuer)
  PlaceGhost ghost, DOORSTEP_X, DOORSTEP_Y, LEFT
END SUB

' Eyes drop to the floor and slide to their seat, where they are a ghost again, and not blue.
SUB EnterHouse(ghost AS Pursuer)
  ghost.heading = DOWN
  IF ghost.at.y = SEAT_Y + BOB THEN ghost.heading = WayAcross(ghost.at.x, ghost.seatX)
  Advance ghost.at, ghost.tile, ghost.heading
  IF ghost.at.y < SEAT_Y + BOB OR ghost.at.x <> ghost.seatX THEN EXIT SUB
  ghost.heading = UP
  ghost.place = WAITING
  IF ghost.who = BLINKY THEN Release BLINKY
END SUB

' Left or right to reach goalX, and up from there.
FUNCTION WayAcross(x, goalX)
  IF x > goalX THEN RETURN LEFT
  IF x < goalX THEN RETURN RIGHT
  RETURN UP
END FUNCTION
