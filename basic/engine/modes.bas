' The ghosts' moods: waves of scatter and chase, and fright, during which the waves stand still.

DIM wave, waveFrames                   ' which one is running, and for how long it has
DIM frightSteps                        ' left to go

SUB ResetModes
  wave = 0: waveFrames = 0
  frightSteps = 0
END SUB

FUNCTION IsChaseWave
  RETURN wave MOD 2 = 1
END FUNCTION

SUB RunWaveTimer
  IF frightSteps > 0 OR rules.waveFrames(wave) = ENDLESS THEN EXIT SUB
  INC waveFrames
  IF waveFrames < rules.waveFrames(wave) THEN EXIT SUB
  INC wave
  waveFrames = 0
  FOR who = BLINKY TO lastGhost
    ghosts(who).mustReverse = TRUE
    IF isCast(who) THEN Aim ghosts(who)
  NEXT
END SUB

' Even a fright of no seconds lasts for one step, and turns the ghosts round.
SUB StartFright
  IF lesson <> NO_LESSON THEN EXIT SUB ' its ghost never stops chasing
  frightSteps = MAX(1, rules.frightFrames * STEPS_PER_FRAME)
  ghostPoints = FIRST_GHOST_POINTS
  FOR who = BLINKY TO lastGhost
    IF NOT options(NOTES_RULES).isOn THEN ghosts(who).mustReverse = TRUE
    ghosts(who).isBlue = isCast(who) AND NOT IsEyes(ghosts(who))
  NEXT
END SUB

SUB CountFrightDown
  IF frightSteps = 0 THEN EXIT SUB
  DEC frightSteps
  IF frightSteps = 0 OR HaveAllRevived THEN EndFright
END SUB

FUNCTION HaveAllRevived
  FOR who = BLINKY TO lastGhost
    IF ghosts(who).isBlue OR IsEyes(ghosts(who)) THEN RETURN FALSE
  NEXT
  RETURN TRUE
END FUNCTION

SUB EndFright
  frightSteps = 0
  FOR who = BLINKY TO lastGhost
    IF ghosts(who).isBlue THEN
      IF options(NOTES_RULES).isOn THEN ghosts(who).mustReverse = TRUE
      ghosts(who).isBlue = FALSE
      Aim ghosts(who)
    END IF
  NEXT
END SUB

FUNCTION FrightFramesLeft
  RETURN (frightSteps + 1) \ STEPS_PER_FRAME
END FUNCTION
