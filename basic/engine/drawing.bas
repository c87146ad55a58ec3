' Shows the state of the game. The maze and its dots stay on the bitmap; all that moves is a sprite.

CONST BLINK_FRAMES = 10, SKIRT_FRAMES = 8
CONST SIGN_ROW = FRUIT_Y \ TILE_SIZE

' From back to front. Each ghost has two, a body and a face, and Blinky's are foremost.
CONST FRUIT_SPRITE = 0, PACMAN_SPRITE = 1, GHOST_SPRITE = 2, FIRST_FREE_SPRITE = 10
CONST LAST_SPRITE = 15

DIM isBoardStale                       ' a new level has not been drawn yet
DIM areEnergizersLit, shownSign$

SUB SetUpScreen
  SCREEN 2
  MODE 2
  FOR n = 0 TO LAST_SPRITE
    SPRITE n, PRIORITY, 1              ' behind the text, so that a menu can cover them
  NEXT
END SUB

SUB ClearScreen
  ClearText
  GCLS
  FOR n = 0 TO LAST_SPRITE
    SPRITE n, OFF
  NEXT
  LightWalls FALSE
END SUB

SUB ClearText
  COLOR TEXT_INK, 0, 0
  CLS
  shownSign$ = ""
  ForgetStatus
END SUB

' The title, the menus and the intermissions draw themselves.
SUB DrawFrame
  IF phase = AT_TITLE OR menu <> NO_MENU OR phase = INTERMISSION THEN EXIT SUB
  IF isBoardStale THEN DrawBoard
  DrawScores
  DrawShelf
  DrawSign
  BlinkEnergizers
  DrawFruit
  DrawPacman
  FOR who = BLINKY TO CLYDE
    DrawGhost ghosts(who)
  NEXT
  IF phase = CLEARED THEN FlashWalls
END SUB

SUB DrawBoard
  isBoardStale = FALSE
  ClearScreen
  DrawWalls
  FOR y = TOP_ROW TO BOTTOM_ROW
    FOR x = 0 TO COLUMNS - 1
      IF food(x, y) <> NO_FOOD THEN DrawFood food(x, y), x * TILE_SIZE, y * TILE_SIZE
    NEXT
  NEXT
  areEnergizersLit = TRUE
END SUB

SUB EraseFood(tile AS Point)
  DrawFloor tile.x * TILE_SIZE, tile.y * TILE_SIZE
END SUB

SUB BlinkEnergizers
  DIM isLit = phase <> IN_PLAY OR (phaseFrames \ BLINK_FRAMES) MOD 2 = 0
  IF isLit = areEnergizersLit THEN EXIT SUB
  areEnergizersLit = isLit
  FOR i = 1 TO energizerCount
    DIM x = energizers(i).x, y = energizers(i).y
    EraseFood energizers(i)
    IF isLit AND food(x, y) = ENERGIZER THEN DrawFood ENERGIZER, x * TILE_SIZE, y * TILE_SIZE
  NEXT
END SUB

SUB FlashWalls
  IF phaseFrames = FLASHES_END THEN
    GCOLOR 0
    FILL 0, TOP_ROW * TILE_SIZE, COLUMNS * TILE_SIZE - 1, (BOTTOM_ROW + 1) * TILE_SIZE
  ELSEIF phaseFrames >= FLASHES_START AND phaseFrames < FLASHES_END THEN
    LightWalls ((phaseFrames - FLASHES_START) \ WALL_FLASH_FRAMES) MOD 2 = 0
  END IF
END SUB

SUB DrawSign
  DIM sign$ = "          ", ink = PACMAN_INK
  IF phase = GET_READY THEN sign$ = "  READY!  "
  IF phase = GAME_OVER THEN sign$ = "GAME  OVER": ink = BLINKY_INK
  IF sign$ = shownSign$ THEN EXIT SUB
  shownSign$ = sign$
  WriteAt (COLUMNS - LEN(sign$)) / 2, SIGN_ROW, ink, sign$
END SUB

SUB DrawFruit
  IF phase = IN_PLAY AND fruitFrames > 0 THEN
    ShowSprite FRUIT_SPRITE, FRUIT_SHAPE + FruitOf(level), FRUIT_X, FRUIT_Y
  ELSEIF phase = IN_PLAY AND fruitPointsFrames > 0 THEN
    ShowSprite FRUIT_SPRITE, FRUIT_POINTS_SHAPE, FRUIT_X, FRUIT_Y
  ELSE
    SPRITE FRUIT_SPRITE, OFF
  END IF
END SUB

SUB DrawPacman
  DIM x = pacman.at.x, y = pacman.at.y
  SPRITE PACMAN_SPRITE, OFF
  SELECT CASE phase
    CASE GET_READY
      IF phaseFrames >= 0 THEN ShowPacman x, y, pacman.heading, HALF_OPEN
    CASE IN_PLAY
      IF eatenPauseFrames > 0 THEN EXIT SUB
      IF IsPacmanBlocked THEN
        ShowPacman x, y, pacman.heading, HALF_OPEN
      ELSE
        ShowPacman x, y, pacman.heading, MouthAt(pacman.stride)
      END IF
    CASE DYING
      ' The last shape is the pop that follows the fold.
      DIM fold = (phaseFrames - FOLD_START) * (FOLD_SHAPES - 1) \ (FOLD_END - FOLD_START)
      IF phaseFrames < FOLD_START THEN
        ShowPacman x, y, pacman.heading, HALF_OPEN
      ELSEIF fold <= FOLD_SHAPES THEN
        ShowSprite PACMAN_SPRITE, FOLD_SHAPE + MIN(fold, FOLD_SHAPES - 1), x, y
      END IF
    CASE CLEARED
      IF phaseFrames < FLASHES_END THEN ShowPacman x, y, pacman.heading, SHUT
  END SELECT
END SUB

' One bite to a tile: half open, wide, half open, shut.
FUNCTION MouthAt(pixelsGone)
  RETURN WIDE_OPEN - ABS((pixelsGone \ 2 + 1) MOD 4 - WIDE_OPEN)
END FUNCTION

SUB DrawGhost(ghost AS Pursuer)
  DIM who = ghost.who, x = ghost.at.x, y = ghost.at.y
  HideGhost who
  IF ghost.isHidden OR NOT AreGhostsOnStage THEN EXIT SUB

  ' Its eyes give away the turn that it has already chosen.
  DIM gaze = ghost.heading
  IF ghost.place = ROAMING AND IsSame(ghost.tile, ghost.ahead) THEN gaze = ghost.nextHeading

  IF eatenPauseFrames > 0 AND who = eatenGhost THEN
    DIM rise = (EATEN_PAUSE_FRAMES - eatenPauseFrames) \ 15
    ShowSprite BodySprite(who), GHOST_POINTS_SHAPE, x, y - rise
  ELSEIF IsEyes(ghost) THEN
    ShowEyes who, x, y, gaze
  ELSE
    ShowGhost who, x, y, gaze, CoatOf(ghost), playFrames
  END IF
END SUB

FUNCTION AreGhostsOnStage
  SELECT CASE phase
    CASE IN_PLAY: RETURN TRUE
    CASE GET_READY: RETURN phaseFrames >= 0
    CASE DYING: RETURN phaseFrames < GHOSTS_VANISH
    CASE CLEARED: RETURN phaseFrames < FLASHES_START
  END SELECT
  RETURN FALSE
END FUNCTION

FUNCTION CoatOf(ghost AS Pursuer)
  IF ghost.isDimmed THEN RETURN DIM_COAT
  IF NOT ghost.isBlue THEN RETURN ghost.who
  IF IsFlashingWhite THEN RETURN WHITE_COAT
  RETURN BLUE_COAT
END FUNCTION

' The rest also serve the title and the intermissions. x and y are an actor's own pixel.

SUB ShowSprite(n, shape, x, y)
  SPRITESHAPE n, shape
  SPRITE n, x - CENTRE_X - 4, y - CENTRE_Y - 4
  SPRITE n, ON
END SUB

SUB ShowPacman(x, y, heading, gape)
  ShowSprite PACMAN_SPRITE, PACMAN_SHAPE + 4 * gape + heading, x, y
END SUB

FUNCTION BodySprite(who)
  RETURN GHOST_SPRITE + 2 * (CLYDE - who)
END FUNCTION

SUB ShowGhost(who, x, y, gaze, worn, frames)
  ShowSprite BodySprite(who), BodyShape(who, worn) + (frames \ SKIRT_FRAMES) MOD 2, x, y
  IF worn = BLUE_COAT OR worn = WHITE_COAT THEN
    ShowSprite BodySprite(who) + 1, SCARED_SHAPE + worn - BLUE_COAT, x, y
  ELSE
    ShowEyes who, x, y, gaze
  END IF
END SUB

SUB ShowEyes(who, x, y, gaze)
  ShowSprite BodySprite(who) + 1, EYES_SHAPE + gaze, x, y
END SUB

SUB HideGhost(who)
  SPRITE BodySprite(who), OFF
  SPRITE BodySprite(who) + 1, OFF
END SUB
