' Chooses how the fruit, Pac-Man and the ghosts look in each frame of a game.

CONST WARNING_FRAMES = 128             ' at the end of fright, blue ghosts flash
CONST FLASH_FRAMES = 14

SUB DrawActors
  DrawFruit
  DrawPacman
  DIM areOnStage = AreGhostsOnStage
  FOR who = firstGhost TO lastGhost
    IF areOnStage THEN DrawGhost ghosts(who) ELSE HideGhost who
  NEXT
  IF contest >= VERSUS THEN DrawTag ghosts(firstGhost), areOnStage
END SUB

' A tunnel at the screen's side hides an actor by itself. Any other has to be told to.
FUNCTION IsInSight(tile AS Point)
  IF tile.y < maze.top OR tile.y > maze.bottom THEN RETURN FALSE
  IF tile.x < maze.left THEN RETURN maze.left = 0
  RETURN tile.x <= maze.right OR maze.right = COLUMNS - 1
END FUNCTION

' An arrow over a player's ghost, which would be lost among the others when they are all blue.
SUB DrawTag(ghost AS Pursuer, isOnStage)
  IF NOT (isOnStage AND IsInSight(ghost.tile)) THEN SPRITE FIRST_FREE_SPRITE, OFF: EXIT SUB
  ShowSprite FIRST_FREE_SPRITE, TAG_SHAPE, ghost.at.x, ghost.at.y - 4
END SUB

SUB DrawFruit
  IF phase = IN_PLAY AND fruitFrames > 0 THEN
    ShowSprite FRUIT_SPRITE, FRUIT_SHAPE + FruitOf(level), fruitAt.x, fruitAt.y
  ELSEIF phase = IN_PLAY AND fruitPointsFrames > 0 THEN
    ShowSprite FRUIT_SPRITE, FRUIT_POINTS_SHAPE, fruitAt.x, fruitAt.y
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
      IF hasTunnelOnScreen THEN IF NOT IsInSight(pacman.tile) THEN EXIT SUB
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
      IF NOT isBoardBlank THEN ShowPacman x, y, pacman.heading, SHUT
  END SELECT
END SUB

SUB DrawGhost(ghost AS Pursuer)
  DIM who = ghost.who, x = ghost.at.x, y = ghost.at.y, gaze = ghost.heading
  IF ghost.isHidden OR ghost.place = ABSENT THEN HideGhost who: EXIT SUB
  IF hasTunnelOnScreen THEN IF NOT IsInSight(ghost.tile) THEN HideGhost who: EXIT SUB
  ' Its eyes give away the turn that it has already chosen.
  IF gaze <> ghost.nextHeading THEN
    IF ghost.place = ROAMING AND IsSame(ghost.tile, ghost.ahead) THEN gaze = ghost.nextHeading
  END IF

  IF ghost.place < RETURNING THEN
    ShowGhost who, x, y, gaze, CoatOf(ghost), playFrames
  ELSEIF eatenPauseFrames > 0 AND who = eatenGhost THEN
    ShowPoints who, GHOST_POINTS_SHAPE, x, y - (EATEN_PAUSE_FRAMES - eatenPauseFrames) \ 15
  ELSE
    ShowEyes who, x, y, gaze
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
  IF ghost.isBlue THEN RETURN FrightCoat
  RETURN ghost.who
END FUNCTION

' As fright runs out the ghosts flash white. Without flashing, they turn white from the top down.
FUNCTION FrightCoat
  DIM warning = MIN(WARNING_FRAMES, rules.frightFrames), warned = warning - FrightFramesLeft
  IF warned < 0 THEN RETURN BLUE_COAT
  IF PREFERS("steady") THEN
    IF warned < warning / 2 THEN RETURN HALF_WHITE_COAT
  ELSEIF (warned \ FLASH_FRAMES) MOD 2 = 1 THEN
    RETURN BLUE_COAT
  END IF
  RETURN WHITE_COAT
END FUNCTION
