' Chance. It starts afresh with each life, so equal play gives an equal game, and patterns work.

DIM randomState

SUB ResetChance
  randomState = 1980
  IF options(VARIED_GHOSTS).isOn THEN randomState = INT(RND(1) * 65536)   ' in the lab
END SUB

' A whole number from 0 to count - 1. The products stay below 2^24, so they are exact.
FUNCTION Random(count)
  randomState = (randomState * 75 + 74) MOD 65537
  RETURN randomState MOD count
END FUNCTION

' The way that a frightened monster tries first. The odds are 16%, 25%, 29% and 30%.
FUNCTION RandomDirection(ghost AS Pursuer)
  SELECT CASE Random(100)
    CASE IS < 16: RETURN UP
    CASE IS < 41: RETURN RIGHT
    CASE IS < 70: RETURN DOWN
  END SELECT
  RETURN LEFT
END FUNCTION
