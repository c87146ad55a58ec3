' The ghost house: who may leave and when, and the moves in and out.
'
' Three things open the door. Each ghost has a dot counter of its own. After a death one
' global counter takes their place. And if Pac-Man stops eating, the idle timer runs out.

CONST NOBODY = -1

DIM dotCount(PINKY TO SIXTH)
DIM globalDots(PINKY TO SIXTH) = {7, 17, 32, 42, 52}
DIM usesGlobalCount, globalCount
DIM idleFrames
DIM hasJustEaten                       ' holds the idle timer at 0, until the timing clears it

SUB ResetDotCounters
  FOR who = PINKY TO SIXTH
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
  FOR who = PINKY TO lastGhost
    IF ghosts(who).place = WAITING THEN RETURN who
  NEXT
  RETURN NOBODY
END FUNCTION

' Whose own counter the next dot goes to. None of them runs unless the last ghost is at home.
FUNCTION CountingGhost
  IF usesGlobalCount OR ghosts(lastGhost).place <> WAITING THEN RETURN NOBODY
  RETURN FirstInLine
END FUNCTION

SUB CountDot
  hasJustEaten = TRUE
  IF usesGlobalCount THEN INC globalCount
  IF CountingGhost <> NOBODY THEN INC dotCount(CountingGhost)
END SUB

' The global count must match exactly. So if Clyde, the last, is out when it passes 32 it stays
' on, and a ghost that is eaten after that gets out only by the idle timer.
SUB TestDotCounters
  FOR who = PINKY TO lastGhost
    IF ghosts(who).place <> WAITING THEN CONTINUE FOR
    IF NOT usesGlobalCount THEN
      IF dotCount(who) >= rules.dotLimit(who) THEN Release who
    ELSEIF globalCount = globalDots(who) THEN
      IF who = lastGhost THEN usesGlobalCount = FALSE ELSE Release who
    END IF
  NEXT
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
  RETURN ghost.place = WAITING OR ghost.place = LEAVING
END FUNCTION

FUNCTION IsOnDoorstep(ghost AS Pursuer)
  RETURN ghost.at.x = DOORSTEP_X AND ghost.at.y = DOORSTEP_Y
END FUNCTION

' One pixel: a waiting ghost bobs, and one that is leaving lines up with the door and goes out.
SUB MoveInHouse(ghost AS Pursuer)
  IF ghost.place = WAITING THEN
    DIM offSeat = DepthIn(ghost.at) - seatDepth
    IF offSeat <= -bob THEN ghost.heading = Opposite(outward)
    IF offSeat >= bob THEN ghost.heading = outward
  ELSE
    ghost.heading = WayAcross(ghost.at, 0)
  END IF
  Advance ghost.at, ghost.tile, ghost.heading
  IF IsOnDoorstep(ghost) THEN LeaveDoorstep ghost
END SUB

' From the arcade's door it always sets off to the left. A reversal signalled while it was inside
' then turns it right. Where it cannot simply go on, it chooses as at any other tile.
SUB LeaveDoorstep(ghost AS Pursuer)
  IF firstWay = NO_WAY THEN
    PlaceGhost ghost, DOORSTEP_X, DOORSTEP_Y, outward
  ELSE
    PlaceGhost ghost, DOORSTEP_X, DOORSTEP_Y, firstWay
    IF CanGo(ghost.tile, firstWay) AND NOT IsPlayed(ghost) THEN EXIT SUB
  END IF
  ghost.wasBlue = ghost.isBlue
  Decide ghost
END SUB

' Eyes drop to the floor and slide to their seat, where they are a ghost again, and not blue.
SUB EnterHouse(ghost AS Pursuer)
  DIM floor = seatDepth + bob, side = SideIn(ghost.seat)
  ghost.heading = Opposite(outward)
  IF DepthIn(ghost.at) = floor THEN ghost.heading = WayAcross(ghost.at, side)
  Advance ghost.at, ghost.tile, ghost.heading
  IF DepthIn(ghost.at) < floor OR SideIn(ghost.at) <> side THEN EXIT SUB
  ghost.heading = outward
  ghost.place = WAITING
  IF ghost.who = BLINKY THEN Release BLINKY
END SUB

' Sideways until it is that far to the side of the door, and outward from there.
FUNCTION WayAcross(at AS Point, side)
  IF SideIn(at) > side THEN RETURN Opposite(sideways)
  IF SideIn(at) < side THEN RETURN sideways
  RETURN outward
END FUNCTION
