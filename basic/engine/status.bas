' The scores above the maze, the sign in its middle, and the shelf of lives and fruit below it.
' Each is redrawn only when it changes.

CONST LABEL_ROW = 0.75, SCORE_ROW = 2, SHELF_Y = (BOTTOM_ROW + 1) * TILE_SIZE
CONST SIGN_ROW = FRUIT_Y \ TILE_SIZE
CONST MOST_SPARES_SHOWN = 5
CONST NOT_SHOWN = -1

DIM shownScore, shownHighScore, isShownHelped, shownSpares, shownSignPhase

SUB ForgetStatus
  shownScore = NOT_SHOWN
  shownSpares = NOT_SHOWN
  shownSignPhase = NOT_SHOWN
END SUB

SUB DrawScores
  IF IsHelped <> isShownHelped THEN shownScore = NOT_SHOWN
  IF score = shownScore AND HighScore = shownHighScore THEN EXIT SUB
  IF shownScore = NOT_SHOWN THEN DrawLabels
  shownScore = score
  shownHighScore = HighScore
  WriteAt 1, SCORE_ROW, TEXT_INK, Digits$(score)
  IF isPractice THEN EXIT SUB
  DIM high$ = Digits$(HighScore), ink = TEXT_INK
  IF IsRecord THEN ink = PACMAN_INK
  WriteAt 11, SCORE_ROW, ink, "       "   ' the last one may have been longer
  WriteRight MAX(15, 10 + LEN(high$)), SCORE_ROW, ink, high$
END SUB

SUB DrawLabels
  isShownHelped = IsHelped
  GCOLOR 0
  FILL 0, 0, RIGHT_EDGE, SCORE_ROW * TILE_SIZE - 1
  IF IsHelped THEN WriteLabel 1, BLINKY_INK, "UNRANKED" ELSE WriteLabel 1, LABEL_INK, "SCORE"
  WriteLabel COLUMNS - 6, LABEL_INK, "LEVEL"
  WriteRight COLUMNS - 2, SCORE_ROW, TEXT_INK, Digits$(level)
  IF isPractice THEN DrawPracticeLabels ELSE WriteCentred LABEL_ROW, LABEL_INK, "HIGH"
END SUB

SUB WriteLabel(column, ink, text$)
  GCOLOR ink
  GTEXT column * TILE_SIZE, LABEL_ROW * TILE_SIZE, 0, 1, text$
END SUB

SUB DrawSign
  IF phase = shownSignPhase THEN EXIT SUB
  shownSignPhase = phase
  DIM sign$ = "          ", ink = PACMAN_INK
  IF phase = GET_READY THEN sign$ = "  READY!  "
  IF phase = GAME_OVER THEN sign$ = "GAME  OVER": ink = BLINKY_INK
  WriteAt (COLUMNS - LEN(sign$)) / 2, SIGN_ROW, ink, sign$
END SUB

SUB DrawShelf
  DIM spares = MAX(0, lives - 1)
  IF phaseFrames < 0 THEN spares = lives   ' in the overture, the first is not yet in play
  IF spares = shownSpares THEN EXIT SUB
  shownSpares = spares
  GCOLOR 0
  FILL 0, SHELF_Y + 1, RIGHT_EDGE, ROWS * TILE_SIZE - 1
  IF isDemo THEN
    WriteCentred BOTTOM_ROW + 1.625, PACMAN_INK, "DEMO - " + StartOrTap$
    EXIT SUB
  END IF

  FOR i = 0 TO MIN(spares, MOST_SPARES_SHOWN) - 1
    Stamp PacmanShape(RIGHT, HALF_OPEN), TILE_SIZE + i * SHAPE_SIZE, SHELF_Y + 1
  NEXT
  IF SHOWS_LIFE_GOAL AND LifeGoal(livesWon) <> NO_GOAL THEN DrawLifeGoal
  DIM x = (COLUMNS - 1) * TILE_SIZE
  FOR shown = MAX(1, level - MOST_FRUIT_SHOWN + 1) TO level
    x = x - SHAPE_SIZE
    Stamp FRUIT_SHAPE + FruitOf(shown), x, SHELF_Y + 1
  NEXT
END SUB

SUB DrawLifeGoal
  WriteCentred BOTTOM_ROW + 1.125, LABEL_INK, "  1UP AT"
  WriteCentred BOTTOM_ROW + 2.125, PACMAN_INK, "  " + Digits$(LifeGoal(livesWon))
END SUB
