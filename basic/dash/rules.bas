' The rules in which Dash differs from other games on this engine.

CONST UP_OVERFLOW = FALSE              ' "ahead" is straight ahead, whichever way he faces
CONST SLOW_OUT_OF_SIGHT = TRUE         ' the tunnel slows a monster from end to end
CONST OFFERS_GHOST_OPTIONS = FALSE
CONST LIFE_POINTS = 10000, MOST_LIVES_WON = 3
CONST FINAL_LEVEL = 16
CONST PRACTICE_LEVELS = FINAL_LEVEL
CONST USUAL_DOTS = 236                 ' the maze for which the tables count dots

' Manhattan distance: the steps it would take if there were no walls. Every exit is one step
' nearer or one further, so ties are common, and their order decides much of the chase.
FUNCTION Distance(across, along)
  RETURN ABS(across) + ABS(along)
END FUNCTION

' They touch when they share a tile or have just swapped tiles, so nobody slips through.
FUNCTION Touches(ghost AS Pursuer)
  IF IsSame(ghost.tile, pacman.tile) THEN RETURN TRUE
  IF NOT IsSame(ghost.tile, pacman.lastTile) THEN RETURN FALSE
  RETURN IsSame(ghost.lastTile, pacman.tile)
END FUNCTION

' The score that wins the next life.
FUNCTION LifeGoal(alreadyWon)
  IF alreadyWon = MOST_LIVES_WON THEN RETURN NO_GOAL
  RETURN (alreadyWon + 1) * LIFE_POINTS
END FUNCTION
