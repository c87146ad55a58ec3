' What happens when Pac-Man and a ghost meet. The game's PlayFrame says who moves when.

CONST EATEN_PAUSE_FRAMES = SECOND      ' the pause when a ghost is eaten

DIM eatenPauseFrames, eatenGhost
DIM catcher                            ' the ghost that caught him last
DIM isInvincible
DIM playFrames                         ' wraps; it works the ghosts' skirts

' For each frame of play that is no part of a pause.
SUB CountPlayFrame
  playFrames = (playFrames + 1) MOD CLOCK_WRAP
  AgeWantedTurn
END SUB

FUNCTION IsInterrupted
  RETURN phase <> IN_PLAY OR eatenPauseFrames > 0
END FUNCTION

SUB StepAllEyes(exceptWho)
  FOR who = BLINKY TO lastGhost
    IF ghosts(who).place >= RETURNING THEN IF who <> exceptWho THEN StepEyes ghosts(who)
  NEXT
END SUB

SUB Meet(ghost AS Pursuer)
  IF IsEyes(ghost) OR ghost.isHidden OR ghost.place = ABSENT THEN EXIT SUB
  IF ghost.isBlue THEN
    EatGhost ghost
  ELSEIF NOT isInvincible THEN
    catcher = ghost.who
    ResetFruit
    EnterPhase DYING
  END IF
END SUB

SUB EatGhost(ghost AS Pursuer)
  ghost.isBlue = FALSE
  ghost.homing = UNDECIDED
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
