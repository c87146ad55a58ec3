' The rules in which Arcade differs from other games on this engine.
' timing.bas and oddities.bas have the rest.

CONST UP_OVERFLOW = TRUE               ' the ghosts keep the arcade machine's famous bug
CONST SLOW_OUT_OF_SIGHT = FALSE        ' the tunnel's hidden tiles do not slow a ghost
CONST OFFERS_GHOST_OPTIONS = TRUE
CONST EXTRA_LIFE_POINTS = 10000
CONST FINAL_LEVEL = 0                  ' none: it cannot be won
CONST PRACTICE_LEVELS = 256
CONST USUAL_DOTS = 244                 ' the maze for which the tables count dots

' As the crow flies. It is only ever compared, so the square root is left out.
FUNCTION Distance(across, along)
  RETURN across * across + along * along
END FUNCTION

' The score that wins the next life.
FUNCTION LifeGoal(alreadyWon)
  IF alreadyWon = 0 THEN RETURN EXTRA_LIFE_POINTS
  RETURN NO_GOAL
END FUNCTION
