' Draws the maze and its food, with the game's own DrawWalls, DrawFloor and DrawFood.

CONST BLINK_FRAMES = 10
CONST GENTLE_GLOW = 0.6                ' of a wall's full flash

DIM areEnergizersLit

SUB DrawBoard
  isBoardStale = FALSE
  ClearScreen
  DrawWalls
  FOR y = maze.top TO maze.bottom
    FOR x = maze.left TO maze.right
      IF food(x, y) <> NO_FOOD THEN DrawFood food(x, y), x * TILE_SIZE, y * TILE_SIZE
    NEXT
  NEXT
  areEnergizersLit = TRUE
END SUB

' A corridor is two tiles wide on the screen, so a wall reaches only to the centres of its tiles.
' It has a body where four solid tiles meet: x, y to x + 1, y + 1.
FUNCTION IsBlock(x, y)
  RETURN NOT (isOpen(x, y) OR isOpen(x + 1, y) OR isOpen(x, y + 1) OR isOpen(x + 1, y + 1))
END FUNCTION

' A wall that is one tile thick has no body. The game's DrawFence draws it as a line, from centre
' to centre, or as a post if it stands alone.
SUB DrawFences
  FOR y = maze.top TO maze.bottom
    FOR x = maze.left TO maze.right
      IF isOpen(x, y) THEN CONTINUE FOR
      IF IsBlock(x, y) THEN CONTINUE FOR
      DIM atX = x * TILE_SIZE + CENTRE_X, atY = y * TILE_SIZE + CENTRE_X
      DIM hasAbove = IsBlock(x, y - 1), hasBeside = IsBlock(x - 1, y)
      IF NOT (isOpen(x + 1, y) OR hasAbove) THEN DrawFence atX, atY, TILE_SIZE, 0
      IF NOT (isOpen(x, y + 1) OR hasBeside) THEN DrawFence atX, atY, 0, TILE_SIZE
      IF NOT (hasAbove OR hasBeside OR IsBlock(x - 1, y - 1)) THEN DrawFence atX, atY, 0, 0
    NEXT
  NEXT
END SUB

SUB EraseFood(tile AS Point)
  DrawFloor tile.x * TILE_SIZE, tile.y * TILE_SIZE
END SUB

' A ball that fills the tile whose top left pixel is x, y.
SUB DrawBall(ink, x, y)
  GCOLOR ink
  FILL x + 2, y, x + 5, y + 7
  FILL x + 1, y + 1, x + 6, y + 6
  FILL x, y + 2, x + 7, y + 5
END SUB

SUB BlinkEnergizers
  DIM isLit = phase <> IN_PLAY OR (phaseFrames \ BLINK_FRAMES) MOD 2 = 0
  IF NOT isLit THEN isLit = PREFERS("steady")
  IF isLit = areEnergizersLit THEN EXIT SUB
  areEnergizersLit = isLit
  FOR i = 1 TO energizerCount
    DIM x = energizers(i).x, y = energizers(i).y
    EraseFood energizers(i)
    IF isLit AND food(x, y) = ENERGIZER THEN DrawFood ENERGIZER, x * TILE_SIZE, y * TILE_SIZE
  NEXT
END SUB

' The walls flash four times and go out. For a player who wants no flashing, they glow once.
SUB CelebrateLevel
  IF phaseFrames < FLASHES_START THEN EXIT SUB
  IF PREFERS("steady") THEN
    LightWalls Hop(phaseFrames, FLASHES_START, CLEARED_FRAMES, GENTLE_GLOW)
  ELSEIF phaseFrames < FLASHES_END THEN
    LightWalls 1 - ((phaseFrames - FLASHES_START) \ WALL_FLASH_FRAMES) MOD 2
  ELSEIF NOT isBoardBlank THEN
    isBoardBlank = TRUE
    GCOLOR 0
    FILL 0, TOP_ROW * TILE_SIZE, RIGHT_EDGE, SHELF_Y
  END IF
END SUB
