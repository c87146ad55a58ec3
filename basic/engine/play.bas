' One frame of play, in the arcade machine's order.

CONST EATEN_PAUSE_FRAMES = SECOND      ' the pause when a ghost is eaten

DIM eatenPauseFrames, eatenGhost
DIM isInvincible
DIM playFrames                         ' wraps; it works the ghosts' skirts

SUB PlayFrame
  IF eatenPauseFrames > 0 THEN EatenPauseFrame: EXIT SUB
  playFrames = (playFrames + 1) MOD CLOCK_WRAP
  AgeWantedTurn
  FOR half = 1 TO STEPS_PER_FRAME
    PlayStep
    IF IsInterrupted THEN EXIT SUB
  NEXT
  RunIdleTimer
  FOR who = BLINKY TO CLYDE
    MoveInHouse ghosts(who)
  NEXT
  RunWaveTimer
  RunFruitTimer
END SUB

SUB PlayStep
  StepAllEyes NOBODY
  TestCollisions
  IF IsInterrupted THEN EXIT SUB
  StepPacman
  IF dotsLeft = 0 THEN EnterPhase CLEARED: EXIT SUB
  FOR who = BLINKY TO CLYDE
    StepGhost ghosts(who)
  NEXT
  CountFrightDown
  TestDotCounters
  WakeElroy
END SUB

FUNCTION IsInterrupted
  RETURN phase <> IN_PLAY OR eatenPauseFrames > 0
END FUNCTION

SUB StepAllEyes(exceptWho)
  FOR who = BLINKY TO CLYDE
    IF IsEyes(ghosts(who)) AND who <> exceptWho THEN StepEyes ghosts(who)
  NEXT
END SUB

' Pac-Man meets at most one ghost in a step.
SUB TestCollisions
  FOR who = CLYDE TO BLINKY STEP -1
    IF Touches(ghosts(who)) THEN Meet ghosts(who)
    IF IsInterrupted THEN EXIT SUB
  NEXT
END SUB

SUB Meet(ghost AS Pursuer)
  IF IsEyes(ghost) OR ghost.isHidden THEN EXIT SUB
  IF ghost.isBlue THEN
    EatGhost ghost
  ELSEIF NOT isInvincible THEN
    ResetFruit
    EnterPhase DYING
  END IF
END SUB

SUB EatGhost(ghost AS Pursuer)
  ghost.isBlue = FALSE
  ' One caught in the doorway has only to drop back in.
  IF ghost.place = ROAMING THEN ghost.place = RETURNING ELSE ghost.place = ENTERING
  Aim ghost
  eatenGhost = ghost.who
  eatenPauseFrames = EATEN_PAUSE_FRAMES
  StartSound GHOST_EATEN_SOUND
  MakePointsShape GHOST_POINTS_SHAPE, ghostPoints, GHOST_POINTS_INK
  AddPoints ghostPoints
  ghostPoints = 2 * ghostPoints
END SUB

' While the points show, only the eyes of ghosts eaten earlier move.
SUB EatenPauseFrame
  DEC eatenPauseFrames
  FOR half = 1 TO STEPS_PER_FRAME
    StepAllEyes eatenGhost
  NEXT
  RunFruitTimer
END SUB
