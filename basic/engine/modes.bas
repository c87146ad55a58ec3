' The ghosts' moods: waves of scatter and chase, and fright, during which the waves stand still.

CONST WARNING_FRAMES = 128             ' at the end of fright, blue ghosts flash
CONST FLASH_FRAMES = 14

DIM wave, waveFrames                   ' which one is running, and for how long it has
DIM frightSteps                        ' left to go
DIM randomState

SUB ResetModes
  wave = 0: waveFrames = 0
  frightSteps = 0
  randomState = 1980                   ' so equal play gives an equal game, and patterns work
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
  FOR who = BLINKY TO CLYDE
    ghosts(who).mustReverse = TRUE
    Aim ghosts(who)
  NEXT
END SUB

' Even at the levels where fright lasts no time at all, an energizer turns the ghosts round.
SUB StartFright
  IF lesson <> NO_LESSON THEN EXIT SUB ' its ghost never stops chasing
  frightSteps = rules.frightFrames * STEPS_PER_FRAME
  ghostPoints = FIRST_GHOST_POINTS
  FOR who = BLINKY TO CLYDE
    IF NOT options(NOTES_RULES).isOn THEN ghosts(who).mustReverse = TRUE
    ghosts(who).isBlue = frightSteps > 0 AND NOT IsEyes(ghosts(who))
  NEXT
END SUB

SUB CountFrightDown
  IF frightSteps = 0 THEN EXIT SUB
  DEC frightSteps
  IF frightSteps = 0 OR HaveAllRevived THEN EndFright
END SUB

FUNCTION HaveAllRevived
  FOR who = BLINKY TO CLYDE
    IF ghosts(who).isBlue OR IsEyes(ghosts(who)) THEN RETURN FALSE
  NEXT
  RETURN TRUE
END FUNCTION

SUB EndFright
  frightSteps = 0
  FOR who = BLINKY TO CLYDE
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

FUNCTION IsFlashingWhite
  DIM warnedFrames = MIN(WARNING_FRAMES, rules.frightFrames) - FrightFramesLeft
  RETURN warnedFrames >= 0 AND (warnedFrames \ FLASH_FRAMES) MOD 2 = 0
END FUNCTION

' A whole number from 0 to count - 1. The products stay below 2^24, so they are exact.
FUNCTION Random(count)
  randomState = (randomState * 75 + 74) MOD 65537
  RETURN randomState MOD count
END FUNCTION

' As uneven as the arcade machine's: 16%, 25%, 29% and 30%.
FUNCTION RandomDirection
  SELECT CASE Random(100)
    CASE IS < 16: RETURN UP
    CASE IS < 41: RETURN RIGHT
    CASE IS < 70: RETURN DOWN
  END SELECT
  RETURN LEFT
END FUNCTION
