' The title: it shows a small picture of the first maze, while the ghosts look on.

CONST CAPTION_ROW = 6.5, SWITCH_ROW = 25.25
CONST MODEL_TILE = 4                   ' pixels
CONST MODEL_X = (SCREEN_WIDTH - COLUMNS * MODEL_TILE) / 2, MODEL_Y = 56

DIM shownSwitch$

SUB DrawTitle
  IF IsSeriesStale THEN DealSeries
  StartLevel 1                         ' for the picture
  EnterPhase AT_TITLE
  LightWalls 0
  DrawLogo 24
  WriteCentred CAPTION_ROW, FOOD_INK, Caption$
  shownSwitch$ = ""
  DrawSwitch
END SUB

SUB DrawHeading(text$)
  WriteLarge 1.25, PACMAN_INK, text$
END SUB

SUB RunTitle
  IF (pressed AND BUTTON_LEFT) <> 0 AND Today$ <> "" THEN
    wantsDaily = NOT wantsDaily
    isRanked = FALSE                   ' the last score was in the other series
    StartSound MENU_SOUND
  END IF
  IF IsSeriesStale THEN OpenTitle: EXIT SUB

  DrawSwitch
  IF phaseFrames <= HeightOf(maze) + 1 THEN DrawModelRow maze.top + phaseFrames - 2
  ShowOnlookers
END SUB

FUNCTION Caption$
  DIM text$ = "EVERY MAZE IS NEW"
  IF isDaily THEN text$ = "MAZE OF " + series$
  IF options(TURBO).isOn THEN text$ += ", TURBO"
  RETURN text$
END FUNCTION

' The way to the maze of the day and back, which is offered only if there is a date.
SUB DrawSwitch
  DIM text$ = KeyElseTap$("left") + " FOR TODAY'S"
  IF LEN(text$ + " MAZE") <= COLUMNS THEN text$ += " MAZE"
  IF isDaily THEN text$ = KeyElseTap$("left") + " FOR NEW MAZES"
  IF Today$ = "" THEN text$ = ""
  IF text$ = shownSwitch$ THEN EXIT SUB
  shownSwitch$ = text$
  WritePrompt SWITCH_ROW, ON_INK, text$
  leftWordsRow = SWITCH_ROW * SGN(LEN(text$))
END SUB

' A row's outline goes all round its blocks, and is covered wherever a neighbour joins them.
SUB DrawModelRow(y)
  FillModelBlocks y, WALL_INK, 3
  FOR near = MAX(y - 1, maze.top - 1) TO MIN(y + 1, maze.bottom)
    FillModelBlocks near, WALL_FILL_INK, 2
  NEXT
  GCOLOR FOOD_INK
  FOR x = maze.left TO maze.right
    DIM atX = MODEL_X + (x + 0.5) * MODEL_TILE, atY = MODEL_Y + (y + 0.5) * MODEL_TILE
    IF food(x, y) = DOT THEN PLOT atX, atY
    IF food(x, y) = ENERGIZER THEN FILL atX - 1, atY - 1, atX + 1, atY + 1
  NEXT
END SUB

SUB FillModelBlocks(y, ink, radius)
  GCOLOR ink
  FOR x = maze.left - 1 TO maze.right
    IF NOT IsBlock(x, y) THEN CONTINUE
    DIM atX = MODEL_X + (x + 1) * MODEL_TILE, atY = MODEL_Y + (y + 1) * MODEL_TILE
    FILL atX - radius, atY - radius, atX + radius, atY + radius
  NEXT
END SUB

' They hover on both sides of the picture, and cannot tell which way to go.
SUB ShowOnlookers
  CONST MARGIN = 26, TOP = 92, DEPTH = 160
  FOR who = BLINKY TO lastGhost
    IF NOT isCast(who) THEN CONTINUE
    DIM place = PlaceInCast(who), x = MARGIN, beat = phaseFrames + 37 * place
    IF place MOD 2 = 1 THEN x = RIGHT_EDGE - MARGIN
    DIM y = TOP + 16 + (place \ 2) * DEPTH \ MAX(3, ghostCount) + 3 * SIN(beat / 20)
    ShowGhost who, x, y, (beat \ 45) MOD 4, who, phaseFrames
  NEXT
END SUB
