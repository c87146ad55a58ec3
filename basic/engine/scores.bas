' Points, lives and the high score.

CONST DOT_POINTS = 10, ENERGIZER_POINTS = 50
CONST FIRST_GHOST_POINTS = 200         ' doubled for each further ghost on one energizer
CONST STARTING_LIVES = 3
CONST HIGHEST_SCORE = 9999990          ' all that the display has room for
CONST NO_GOAL = 0

DIM score, highScore
DIM lives                              ' the one in play included
DIM livesWon
DIM ghostPoints = FIRST_GHOST_POINTS   ' for the next one eaten
DIM isRanked                           ' whether this game can set the high score

SUB LoadHighScore
  highScore = MAX(0, MIN(INT(RECALL("highScore")), HIGHEST_SCORE))
END SUB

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
  IF isRanked AND score > highScore THEN
    highScore = score
    STOREMAX "highScore", highScore
  END IF
END SUB
