' What the arcade machine does that nobody would guess. Each changes where somebody is, sooner
' or later, so each is kept. The best known, UP_OVERFLOW, is a switch in rules.bas.

CONST TICK_FRAMES = 6, TICK_STEPS = TICK_FRAMES * STEPS_PER_FRAME
CONST PAUSE_TICKS = EATEN_PAUSE_FRAMES / TICK_FRAMES
CONST CLOSE_PIXELS = 4

DIM clockSteps                         ' since the free clock ticked
DIM isIndoors(BLINKY TO SIXTH)         ' until its first move outside
DIM isLifted(BLINKY TO SIXTH)          ' see StartLift

' The late start: Pac-Man loses the first step of each life, and if he has eaten anything at this
' level, the idle timer takes him to have just done so.
SUB ResetOddities
  pacman.stall = 1
  hasJustEaten = DotsEaten > 0
  ResetFreeClock
  FOR who = BLINKY TO lastGhost
    isIndoors(who) = IsInHouse(ghosts(who))
    isLifted(who) = FALSE
  NEXT
END SUB

' The free clock: it ticks in every sixth frame, whatever happens. Its first tick is in frame 1
' of the first life on level 1, and in frame 6 of any other.
SUB ResetFreeClock
  IF level = 1 AND NOT usesGlobalCount THEN clockSteps = 0 ELSE clockSteps = STEPS_PER_FRAME
END SUB

SUB RunFreeClock
  clockSteps = (clockSteps + 1) MOD TICK_STEPS
END SUB

' The uneven pause: eating a ghost stops play for ten ticks, and so for 55 to 61 frames. The
' count begins a step late, and misses a tick that falls in that step.
FUNCTION FramesOfPause
  DIM ticks = PAUSE_TICKS
  IF clockSteps = TICK_STEPS - 1 THEN INC ticks
  RETURN ticks * TICK_FRAMES - clockSteps \ STEPS_PER_FRAME
END FUNCTION

' The lopsided reach: in fright a ghost also touches Pac-Man from up to 3 pixels to his left and
' 3 below him, even across the tunnel's join.
FUNCTION IsJustBelowLeft(ghost AS Pursuer)
  DIM below = ghost.at.y - pacman.at.y
  IF below < 0 OR below >= CLOSE_PIXELS THEN RETURN FALSE
  DIM round = WidthOf(lap) * TILE_SIZE
  RETURN (pacman.at.x - ghost.at.x + round) MOD round < CLOSE_PIXELS
END FUNCTION

' The ghost left in its seat: until its first move outside, the machine takes a ghost to be in
' its seat's tile. So it shares no tile with Pac-Man, and Inky aims from Blinky's seat.
FUNCTION IsLeftInSeat(ghost AS Pursuer)
  RETURN IsInHouse(ghost) OR (IsOnDoorstep(ghost) AND isIndoors(ghost.who))
END FUNCTION

SUB TakeSeat(ghost AS Pursuer)
  isIndoors(ghost.who) = TRUE
  isLifted(ghost.who) = FALSE
  FindTile ghost.seat, ghost.ahead
END SUB

' The lift: the house does not notice that a ghost has been eaten in the doorway. Its eyes go on
' up to the doorstep and drop from there, and the house keeps raising them all the while.
SUB StartLift(ghost AS Pursuer)
  ghost.place = RETURNING
  isLifted(ghost.who) = TRUE
END SUB

' If the house is the first to bring them to the doorstep, they leave as any ghost would.
SUB Lift(ghost AS Pursuer)
  Advance ghost.at, ghost.tile, outward
  IF NOT IsOnDoorstep(ghost) THEN EXIT SUB
  DIM place = ghost.place
  LeaveDoorstep ghost
  ghost.place = place
  Aim ghost
  isLifted(ghost.who) = FALSE
END SUB

' The late wrap: the tile that a ghost is heading for goes round the tunnel only when the ghost
' gets there. Until then, Inky aims from one tile beyond the tunnel's end.
SUB FindTileAhead(ghost AS Pursuer, tile AS Point)
  tile = ghost.ahead
  IF ghost.heading = LEFT AND tile.x = lap.right THEN tile.x = lap.left - 1
  IF ghost.heading = RIGHT AND tile.x = lap.left THEN tile.x = lap.right + 1
END SUB

' The blind stretch: from the maze's edge column outward a ghost goes straight on without
' thinking, so a blue one uses up no draw there.
FUNCTION IsInBlindStretch(ghost AS Pursuer)
  RETURN ghost.tile.x <= maze.left OR ghost.tile.x >= maze.right
END FUNCTION

' The queue from the back: a dot's owner is found by going forward from Clyde for as long as
' the next ghost is waiting too. So a waiting Pinky is passed over while Inky is out.
FUNCTION FirstInLine
  DIM first = lastGhost
  FOR who = lastGhost - 1 TO PINKY STEP -1
    IF ghosts(who).place > WAITING THEN EXIT FOR
    IF isCast(who) THEN first = who
  NEXT
  RETURN first
END FUNCTION

' The narrow escape: a catch in the frame of the last dot costs no life.
SUB ForgiveLastCatch
  IF phase = DYING AND dotsLeft = 0 THEN EnterPhase CLEARED
END SUB
