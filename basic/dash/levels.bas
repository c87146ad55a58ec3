' How the game gets harder: faster monsters, less scatter, and shorter power.

CONST FULL_SPEED = PIXEL_EFFORT / STEPS_PER_FRAME   ' one pixel a frame

' The dungeon's three depths, each with its own stone and its own row of Waves.
ENUM DepthName
  CELLARS, CATACOMBS, ABYSS
END ENUM
CONST CATACOMBS_LEVEL = 5, ABYSS_LEVEL = 11

Waves:
'    from level       seconds of scatter and chase, by turns
DATA 1,               7, 20,   7, 20,   7, 20,   7, ENDLESS
DATA CATACOMBS_LEVEL, 4, 25,   4, 25,   4, 25,   4, ENDLESS
DATA ABYSS_LEVEL,     1, 30,   1, 30,   1, 30,   1, ENDLESS
DATA END_OF_TABLE

' Elroy's numbers stay at 0, so Shadow never speeds up.
SUB LoadDifficulty
  rules.pacmanSpeed = FULL_SPEED
  rules.pacmanFrightSpeed = FULL_SPEED
  rules.ghostSpeed = FULL_SPEED * MIN(75 + 2 * level, 95) / 100
  rules.frightenedSpeed = FULL_SPEED / 2
  rules.tunnelSpeed = FULL_SPEED / 2
  ' A lesson has no ending, and so can pass the final level.
  rules.frightFrames = FramesIn(8 - 0.4 * (MIN(level, FINAL_LEVEL) - 1))
END SUB

FUNCTION DepthOf(number)
  IF number >= ABYSS_LEVEL THEN RETURN ABYSS
  IF number >= CATACOMBS_LEVEL THEN RETURN CATACOMBS
  RETURN CELLARS
END FUNCTION

FUNCTION SceneAfter(number)
  SELECT CASE number
    CASE CATACOMBS_LEVEL - 1: RETURN CATACOMBS_SCENE
    CASE ABYSS_LEVEL - 1: RETURN ABYSS_SCENE
    CASE FINAL_LEVEL: RETURN ENDING_SCENE
  END SELECT
  RETURN NO_SCENE
END FUNCTION
