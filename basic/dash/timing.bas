' Who moves when. Everybody goes at an even pace: each step adds an actor's speed to its effort,
' and PIXEL_EFFORT of that buys one pixel.

CONST LEAST_FRUIT_FRAMES = 9 * SECOND

DIM pacmanEffort, ghostEffort(BLINKY TO SIXTH)

SUB ResetTiming
  pacmanEffort = 0
  FOR who = BLINKY TO lastGhost
    ghostEffort(who) = 0
  NEXT
END SUB

SUB PlayFrame
  IF eatenPauseFrames > 0 THEN EatenPauseFrame: EXIT SUB
  CountPlayFrame
  FOR half = 1 TO STEPS_PER_FRAME
    PlayStep
    IF IsInterrupted THEN EXIT SUB
  NEXT
  RunIdleTimer
  hasJustEaten = FALSE
  FOR who = BLINKY TO lastGhost
    IF IsInHouse(ghosts(who)) THEN
      IF EarnsPixel(ghosts(who), STEPS_PER_FRAME) THEN MoveInHouse ghosts(who)
    END IF
  NEXT
  RunWaveTimer
  RunFruitTimer
END SUB

SUB PlayStep
  StepAllEyes NOBODY
  FOR who = lastGhost TO BLINKY STEP -1
    IF Touches(ghosts(who)) THEN Meet ghosts(who)
    IF IsInterrupted THEN EXIT SUB
  NEXT
  StepPacman
  IF dotsLeft = 0 THEN EnterPhase CLEARED: EXIT SUB
  FOR who = BLINKY TO lastGhost
    StepGhost ghosts(who)
  NEXT
  CountFrightDown
  TestDotCounters
  WakeElroy
END SUB

' While the points show, only the eyes of monsters caught earlier move.
SUB EatenPauseFrame
  DEC eatenPauseFrames
  FOR half = 1 TO STEPS_PER_FRAME
    StepAllEyes eatenGhost
  NEXT
  RunFruitTimer
END SUB

SUB StepPacman
  pacman.lastTile = pacman.tile
  IF IsSwallowing THEN EXIT SUB
  pacmanEffort = pacmanEffort + PacmanSpeed
  IF pacmanEffort < PIXEL_EFFORT THEN EXIT SUB
  pacmanEffort = pacmanEffort - PIXEL_EFFORT
  DIM dotsBefore = dotsLeft
  MovePacman
  IF dotsLeft < dotsBefore THEN OfferFruit
END SUB

' It stays for over 9 seconds, and 10 at most.
SUB OfferFruit
  IF IsFruitDue THEN ShowFruit LEAST_FRUIT_FRAMES + 1 + Random(SECOND)
END SUB

' Spends some steps' effort, and says whether that has bought a pixel.
FUNCTION EarnsPixel(ghost AS Pursuer, steps)
  DIM who = ghost.who
  ghostEffort(who) = ghostEffort(who) + steps * GhostSpeed(ghost)
  IF ghostEffort(who) < PIXEL_EFFORT THEN RETURN FALSE
  ghostEffort(who) = ghostEffort(who) - PIXEL_EFFORT
  RETURN TRUE
END FUNCTION

SUB StepGhost(ghost AS Pursuer)
  ghost.lastTile = ghost.tile
  IF ghost.place <> ROAMING THEN EXIT SUB
  IF EarnsPixel(ghost, 1) THEN MoveGhost ghost
END SUB

SUB StepEyes(ghost AS Pursuer)
  IF NOT EarnsPixel(ghost, 1) THEN EXIT SUB
  IF IsOnDoorstep(ghost) THEN ghost.place = ENTERING
  IF ghost.place = ENTERING THEN EnterHouse ghost ELSE MoveGhost ghost
END SUB

' A narrow door puts a monster down on a centre, which it has still to pass.
SUB MoveGhost(ghost AS Pursuer)
  IF IsOnDoorstep(ghost) AND firstWay = NO_WAY AND IsSame(ghost.tile, ghost.ahead) THEN
    PassCentre ghost
  END IF
  Advance ghost.at, ghost.tile, ghost.heading
  IF IsAtCentre(ghost.at) THEN PassCentre ghost
END SUB

' A monster turns as soon as it reaches a centre, and chooses for the next tile there and then.
SUB PassCentre(ghost AS Pursuer)
  TurnGhost ghost
  Decide ghost
END SUB

SUB FindTileAhead(ghost AS Pursuer, tile AS Point)
  tile = ghost.ahead
END SUB

FUNCTION FirstInLine
  RETURN FirstWaiting
END FUNCTION
