' Chance. It comes from the run's seed and never starts afresh, so no two lives are alike, even
' in the maze of the day.

CONST OPENING_TILES = 32               ' for which each ghost turns at random: about four seconds

SUB ResetChance
  IF lesson <> NO_LESSON THEN EXIT SUB
  FOR who = BLINKY TO lastGhost
    ghosts(who).strayTiles = OPENING_TILES
  NEXT
END SUB

FUNCTION RandomDirection(ghost AS Pursuer)
  RETURN AnyWay
END FUNCTION

FUNCTION AnyWay
  RETURN INT(RND(1) * 4)
END FUNCTION
