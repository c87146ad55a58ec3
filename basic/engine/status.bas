' The scores above the maze, the sign in its middle, and the shelf of lives and fruit below it.
' Each is redrawn only when it changes.

CONST LABEL_ROW = 0.75, SCORE_ROW = 2, SHELF_Y = (BOTTOM_ROW + 1) * TILE_SIZE
CONST SIGN_WIDTH = 10
CONST MOST_SPARES_SHOWN = 5
CONST NOT_SHOWN = -1

ENUM SignName
  NO_SIGN, TURN_SIGN, READY_SIGN, OVER_SIGN, WINNER_SIGN
END ENUM

DIM shownScore, shownHighScore, isShownHelped, shownSpares, shownSign

SUB ForgetStatus
  shownScore = NOT_SHOWN
  shownSpares = NOT_SHOWN
  shownSign = NOT_SHOWN
END SUB

' Only another tab changes it while the score stands still, so a look now and then is enough.
FUNCTION HasHighScoreChanged
  IF phaseFrames MOD (SECOND / 4) <> 0 THEN RETURN FALSE
  RETURN HighScore <> shownHighScore
END FUNCTION

SUB DrawScores
  IF IsHelped <> isShownHelped THEN shownScore = NOT_SHOWN
  IF score = shownScore THEN IF NOT HasHighScoreChanged THEN EXIT SUB
  IF shownScore = NOT_SHOWN THEN DrawLabels
  shownScore = score
  shownHighScore = HighScore
  IF IsForTwo THEN
    WriteAt 1, SCORE_ROW, TEXT_INK, Digits$(ScoreOf(0))
    WriteRight COLUMNS - 2, SCORE_ROW, TEXT_INK, Digits$(ScoreOf(1))
  ELSE
    WriteAt 1, SCORE_ROW, TEXT_INK, Digits$(score)
    WriteRight COLUMNS - 2, SCORE_ROW, TEXT_INK, Digits$(level)
  END IF
  IF isPractice OR contest = VERSUS THEN EXIT SUB
  DIM high$ = Digits$(shownHighScore), ink = TEXT_INK
  IF contest = HAUNTING THEN high$ = BestHaunting$
  IF IsRecord THEN ink = PACMAN_INK
  WriteAt 11, SCORE_ROW, ink, "       "   ' the last one may have been longer
  WriteRight MAX(15, 10 + LEN(high$)), SCORE_ROW, ink, high$
END SUB

SUB DrawLabels
  isShownHelped = IsHelped
  GCOLOR 0
  FILL 0, 0, RIGHT_EDGE, SCORE_ROW * TILE_SIZE - 1
  IF IsForTwo THEN DrawPlayerLabels: EXIT SUB
  IF IsHelped THEN
    WriteLabel 1, ALERT_INK, "UNRANKED"
  ELSEIF contest = HAUNTING OR isAutoplay THEN
    WriteLabel 1, LABEL_INK, "BOT"
  ELSE
    WriteLabel 1, LABEL_INK, "SCORE"
  END IF
  WriteLabel COLUMNS - 6, LABEL_INK, "LEVEL"
  IF isPractice THEN
    DrawPracticeLabels
  ELSEIF contest = HAUNTING THEN
    WriteCentred LABEL_ROW, LABEL_INK, "LOWEST"
  ELSE
    WriteCentred LABEL_ROW, LABEL_INK, RecordLabel$
  END IF
END SUB

' Each player's label has the colour of the actor that they steer.
SUB DrawPlayerLabels
  DIM inks(1)
  inks(whoseTurn) = PACMAN_INK
  inks(1 - whoseTurn) = LABEL_INK
  IF contest = VERSUS THEN
    inks(1 - whoseTurn) = ghostInk(firstGhost)
    WriteCentred LABEL_ROW, LABEL_INK, "VERSUS"
  ELSEIF IsHelped THEN
    WriteCentred LABEL_ROW, ALERT_INK, "UNRANKED"
  ELSE
    WriteCentred LABEL_ROW, LABEL_INK, RecordLabel$
  END IF
  WriteLabel 1, inks(0), "P1"
  WriteLabel COLUMNS - 3, inks(1), "P2"
END SUB

SUB WriteLabel(column, ink, text$)
  GCOLOR ink
  GTEXT column * TILE_SIZE, LABEL_ROW * TILE_SIZE, 0, 1, text$
END SUB

FUNCTION WantedSign
  IF phase = GET_READY THEN
    IF IsForTwo AND phaseFrames < 0 THEN RETURN TURN_SIGN
    RETURN READY_SIGN
  END IF
  IF phase <> GAME_OVER THEN RETURN NO_SIGN
  IF IsForTwo AND rival.lives = 0 THEN RETURN WINNER_SIGN
  RETURN OVER_SIGN
END FUNCTION

SUB DrawSign
  DIM sign = WantedSign
  IF sign = shownSign THEN EXIT SUB
  shownSign = sign
  SELECT CASE sign
    CASE NO_SIGN: WriteSign PACMAN_INK, "          "
    CASE TURN_SIGN: WriteSign TEXT_INK, " PLAYER " + Digits$(whoseTurn + 1) + " "
    CASE READY_SIGN: WriteSign PACMAN_INK, "  READY!  "
    CASE OVER_SIGN: WriteSign ALERT_INK, "GAME  OVER"
    CASE WINNER_SIGN: WriteSign PACMAN_INK, Verdict$
  END SELECT
END SUB

FUNCTION Verdict$
  IF ScoreOf(0) > ScoreOf(1) THEN RETURN " P1 WINS! "
  IF ScoreOf(0) < ScoreOf(1) THEN RETURN " P2 WINS! "
  RETURN "DEAD  HEAT"
END FUNCTION

' At the fruit's place. Where it would lie over walls or food, it gets a board behind it.
SUB WriteSign(ink, sign$)
  DIM row = FRUIT_Y \ TILE_SIZE, column = (FRUIT_X + TILE_SIZE) \ TILE_SIZE - SIGN_WIDTH / 2
  IF FRUIT_Y = START_Y THEN row += 2   ' clear of Pac-Man
  column = MAX(0, MIN(column, COLUMNS - SIGN_WIDTH))
  DIM isClear = MID$(mapRow$(row), column + 1, SIGN_WIDTH) = Repeated$("_", SIGN_WIDTH)
  IF shownSign <> NO_SIGN AND NOT isClear THEN REVERSE ink, PANEL_INK
  WriteAt column, row, ink, sign$
  REVERSEOFF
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
