' Points, lives and the high score.

CONST DOT_POINTS = 10, ENERGIZER_POINTS = 50
CONST FIRST_GHOST_POINTS = 200         ' doubled for each further ghost on one energizer
CONST STARTING_LIVES = 3
CONST HIGHEST_SCORE = 9999990          ' all that the display has room for
CONST NO_GOAL = 0

DIM score
DIM lives                              ' the one in play included
DIM livesWon
DIM ghostPoints = FIRST_GHOST_POINTS   ' for the next one eaten
DIM isRanked                           ' a real game: not the demo, a lesson or practice

' It can change at any time, since the player may beat it in another tab.
FUNCTION HighScore
  RETURN RecordOf("highScore")
END FUNCTION

' A real game that rewind, slow motion or other help has barred from the high score.
FUNCTION IsHelped
  RETURN isRanked AND NOT GAMECOUNTS()
END FUNCTION

FUNCTION IsRecord
  RETURN isRanked AND GAMECOUNTS() AND score > 0 AND score = HighScore
END FUNCTION

SUB ResetScore
  score = 0
  lives = STARTING_LIVES
  livesWon = 0
END SUB

SUB AddPoints(points)
  score = MIN(score + points, HIGHEST_SCORE)
  IF LifeGoal(livesWon) <> NO_GOAL AND score >= LifeGoal(livesWon) THEN
    INC livesWon
    INC lives
    StartSound EXTRA_LIFE_SOUND
  END IF
  IF isRanked THEN OfferRecord "highScore", score
END SUB
