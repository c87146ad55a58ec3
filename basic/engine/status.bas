' The scores above the maze, and the shelf of lives and fruit below it. Each is redrawn only
' when it changes.

CONST SCORE_ROW = 2, SHELF_Y = (BOTTOM_ROW + 1) * TILE_SIZE
CONST MOST_SPARES_SHOWN = 5, MOST_FRUIT_SHOWN = 7
CONST NOT_SHOWN = -1

DIM shownScore, shownSpares

SUB ForgetStatus
  shownScore = NOT_SHOWN
  shownSpares = NOT_SHOWN
END SUB

SUB DrawScores
  IF score = shownScore THEN EXIT SUB
  IF shownScore = NOT_SHOWN THEN
    WriteCentred 0.75, LABEL_INK, "SCORE      HIGH      LEVEL"
    WriteRight COLUMNS - 2, SCORE_ROW, TEXT_INK, Digits$(level)
  END IF
  shownScore = score
  WriteAt 1, SCORE_ROW, TEXT_INK, Digits$(score)
  DIM high$ = Digits$(highScore), ink = TEXT_INK
  IF isRanked AND score = highScore AND score > 0 THEN ink = PACMAN_INK
  WriteRight MAX(15, 10 + LEN(high$)), SCORE_ROW, ink, high$
END SUB

SUB DrawShelf
  DIM spares = MAX(0, lives - 1)
  IF phaseFrames < 0 THEN spares = lives   ' in the overture, the first is not yet in play
  IF spares = shownSpares THEN EXIT SUB
  shownSpares = spares
  GCOLOR 0
  FILL 0, SHELF_Y + 1, COLUMNS * TILE_SIZE - 1, ROWS * TILE_SIZE - 1
  IF isDemo THEN
    WriteCentred BOTTOM_ROW + 1.625, PACMAN_INK, "DEMO - PRESS START"
    EXIT SUB
  END IF

  FOR i = 0 TO MIN(spares, MOST_SPARES_SHOWN) - 1
    Stamp PACMAN_SHAPE + 4 * HALF_OPEN + RIGHT, TILE_SIZE + i * SHAPE_SIZE, SHELF_Y + 1
  NEXT
  DIM x = (COLUMNS - 1) * TILE_SIZE
  FOR shown = MAX(1, level - MOST_FRUIT_SHOWN + 1) TO level
    x = x - SHAPE_SIZE
    Stamp FRUIT_SHAPE + FruitOf(shown), x, SHELF_Y + 1
  NEXT
END SUB
