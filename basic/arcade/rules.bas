' The rules in which Arcade differs from other games on this engine.

CONST UP_OVERFLOW = TRUE               ' the ghosts keep the arcade machine's famous bug
CONST OFFERS_NOTES_RULES = TRUE
CONST EXTRA_LIFE_POINTS = 10000
CONST FINAL_LEVEL = 0                  ' none: it cannot be won
CONST PRACTICE_LEVELS = 256

' In pixels.
CONST START_X = 111, START_Y = 212
CONST DOORSTEP_X = 111, DOORSTEP_Y = 116
CONST FRUIT_X = 111, FRUIT_Y = 164

' As the crow flies. It is only ever compared, so the square root is left out.
FUNCTION Distance(across, along)
  RETURN across * across + along * along
END FUNCTION

' They touch when they share a tile, so two that swap tiles in one step pass through each other.
' During fright a second test, by pixels, makes that rarer.
FUNCTION Touches(ghost AS Pursuer)
  IF IsSame(ghost.tile, pacman.tile) THEN RETURN TRUE
  IF frightSteps = 0 THEN RETURN FALSE
  DIM toLeft = pacman.at.x - ghost.at.x, below = ghost.at.y - pacman.at.y
  RETURN toLeft >= 0 AND toLeft <= 3 AND below >= 0 AND below <= 3
END FUNCTION

' The score that wins the next life.
FUNCTION LifeGoal(alreadyWon)
  IF alreadyWon = 0 THEN RETURN EXTRA_LIFE_POINTS
  RETURN NO_GOAL
END FUNCTION
