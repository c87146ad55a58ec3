' The ghosts' bodies: how fast they go, and how they turn. Their minds are in targeting.bas.

ENUM Whereabouts                       ' in the order of a ghost's round, so they can be compared
  ABSENT                               ' from the game's cast
  WAITING, LEAVING                     ' in the house
  ROAMING
  RETURNING, ENTERING                  ' as a pair of eyes
END ENUM

ENUM Gait                              ' which of its speeds an actor goes at
  USUAL_GAIT, FRIGHT_GAIT, TUNNEL_GAIT, FIRST_ELROY_GAIT, SECOND_ELROY_GAIT
  EYES_GAIT, HOUSE_GAIT
END ENUM

ENUM Barrier
  NOT_BARRED, BY_WALL, BY_REVERSE, BY_NO_UP
END ENUM

CONST DECISION_WRAP = 1000000

' A choice of exit, kept as it was made so that the debugger can show it.
TYPE Choice
  isMade, isRandom, count
  tile AS Point
  heading AS Direction
  target AS Point
  barred(UP TO RIGHT) AS Barrier
  distance(UP TO RIGHT)
  chosen AS Direction
END TYPE

TYPE Pursuer
  who AS GhostName
  steerer AS SteererName
  wish AS Direction                    ' of a player who steers it
  place AS Whereabouts
  at AS Point                          ' pixel
  tile AS Point
  lastTile AS Point                    ' where it was a step ago
  heading AS Direction
  ahead AS Point                       ' the tile whose centre it is heading for
  nextHeading AS Direction             ' the way it will leave that tile
  mustReverse, isBlue
  wasBlue                              ' at its last turn, and so it chooses at random
  strayTiles                           ' for which it does so anyway, if the game gives it any
  isHidden, isDimmed                   ' a hidden ghost still moves, but touches nobody

  seat AS Point                        ' its pixel in the house
  homing AS HomingKind
  corner AS Point                      ' its target in scatter
  target AS Point
  prey AS Point                        ' what the target was made from: Pac-Man's tile,
  pivot AS Point                       ' the tile ahead of him,
  partner AS Point                     ' and the one that Blinky was heading for
  decision AS Choice
END TYPE

DIM ghosts(BLINKY TO SIXTH) AS Pursuer
DIM elroy                              ' 1 or 2 while Blinky is "Cruise Elroy"

SUB ResetGhosts
  elroy = 0
  FOR who = BLINKY TO lastGhost
    ghosts(who).who = who
    ResetGhost ghosts(who)
  NEXT
  IF isCast(BLINKY) THEN LeaveDoorstep ghosts(BLINKY)
END SUB

SUB ResetGhost(ghost AS Pursuer)
  FindCorner cornerOf(ghost.who), ghost.corner
  FindSeat ghost.who, ghost.seat
  ghost.at = ghost.seat
  FindTile ghost.at, ghost.tile
  ghost.lastTile = ghost.tile
  IF ghost.who = PINKY THEN ghost.heading = Opposite(outward) ELSE ghost.heading = outward
  ghost.place = WAITING
  IF NOT isCast(ghost.who) THEN ghost.place = ABSENT: ghost.ahead = ghost.tile
  ghost.wish = NO_WAY
  ghost.mustReverse = FALSE
  ghost.isBlue = FALSE
  ghost.decision.isMade = FALSE
END SUB

' Sets a ghost roaming from a pixel, with its way out of that pixel's tile already chosen.
SUB PlaceGhost(ghost AS Pursuer, x, y, heading)
  SetPoint ghost.at, x, y
  FindTile ghost.at, ghost.tile
  ghost.ahead = ghost.tile
  ghost.heading = heading
  ghost.nextHeading = heading
  ghost.place = ROAMING
  ghost.homing = UNDECIDED
  forks(ghost.who).motive = JUST_OUT
  Aim ghost
END SUB

FUNCTION IsEyes(ghost AS Pursuer)
  RETURN ghost.place >= RETURNING
END FUNCTION

FUNCTION IsStraying(ghost AS Pursuer)
  RETURN ghost.strayTiles > 0 AND ghost.place = ROAMING
END FUNCTION

' The first that applies.
FUNCTION GaitOf(ghost AS Pursuer)
  IF ghost.place > ROAMING THEN RETURN EYES_GAIT
  IF ghost.place < ROAMING THEN RETURN HOUSE_GAIT
  IF isSlow(ghost.tile.x, ghost.tile.y) THEN RETURN TUNNEL_GAIT
  IF ghost.isBlue THEN RETURN FRIGHT_GAIT
  IF elroy > 0 THEN IF IsElroy(ghost) THEN RETURN FIRST_ELROY_GAIT + elroy - 1
  RETURN USUAL_GAIT
END FUNCTION

FUNCTION SpeedOf(ghostGait)
  SELECT CASE ghostGait
    CASE USUAL_GAIT: RETURN rules.ghostSpeed
    CASE FRIGHT_GAIT: RETURN rules.frightenedSpeed
    CASE TUNNEL_GAIT: RETURN rules.tunnelSpeed
    CASE EYES_GAIT: RETURN EYES_SPEED
    CASE HOUSE_GAIT: RETURN HOUSE_SPEED
  END SELECT
  RETURN rules.elroySpeed(ghostGait - FIRST_ELROY_GAIT + 1)
END FUNCTION

FUNCTION GhostSpeed(ghost AS Pursuer)
  RETURN SpeedOf(GaitOf(ghost))
END FUNCTION

' A ghost thinks one tile ahead. At a tile's centre it turns as it chose earlier, and must then
' Decide how it will leave the next tile.
SUB TurnGhost(ghost AS Pursuer)
  NoteFork ghost, forks(ghost.who)
  IF ghost.mustReverse THEN
    ' The way back is shut only to a ghost that has just come out of a narrow door.
    IF CanGo(ghost.tile, Opposite(ghost.heading)) THEN ghost.nextHeading = Opposite(ghost.heading)
    ghost.mustReverse = FALSE
    ghost.homing = UNDECIDED
  END IF
  ghost.heading = ghost.nextHeading
  ghost.ahead = ghost.tile
  StepTile ghost.ahead, ghost.heading
  ghost.wasBlue = ghost.isBlue
  IF ghost.strayTiles > 0 THEN DEC ghost.strayTiles
END SUB

' Chooses the exit from ghost.ahead, and records the choice.
SUB Decide(ghost AS Pursuer)
  FindBarriers ghost
  ghost.nextHeading = ChosenExit(ghost)
  ghost.decision.isMade = NOT IsPlayed(ghost)
  ghost.decision.isRandom = ghost.wasBlue OR IsStraying(ghost)
  ghost.decision.count = (ghost.decision.count + 1) MOD DECISION_WRAP
  ghost.decision.tile = ghost.ahead
  ghost.decision.heading = ghost.heading
  ghost.decision.target = ghost.target
  ghost.decision.chosen = ghost.nextHeading
END SUB

' In a dead end it may turn back or, with only a door behind it, go up after all.
SUB FindBarriers(ghost AS Pursuer)
  DIM isDeadEnd = TRUE
  FOR way = UP TO RIGHT
    ghost.decision.barred(way) = BarrierTo(ghost, way)
    IF ghost.decision.barred(way) = NOT_BARRED THEN isDeadEnd = FALSE
  NEXT
  IF NOT isDeadEnd THEN EXIT SUB
  DIM escape = Opposite(ghost.heading)
  IF NOT CanGo(ghost.ahead, escape) THEN escape = UP
  ghost.decision.barred(escape) = NOT_BARRED
END SUB

FUNCTION IsElroy(ghost AS Pursuer)
  RETURN ghost.who = BLINKY AND elroy > 0
END FUNCTION

' Blinky speeds up twice as the dots run out, but never while the last ghost waits in the house.
SUB WakeElroy
  IF elroy = 2 OR ghosts(lastGhost).place = WAITING OR NOT isCast(BLINKY) THEN EXIT SUB
  IF dotsLeft > rules.elroyDots(elroy + 1) OR rules.elroyDots(1) = 0 THEN EXIT SUB
  IF dotsLeft > rules.elroyDots(2) THEN elroy = 1 ELSE elroy = 2
  Aim ghosts(BLINKY)
END SUB
