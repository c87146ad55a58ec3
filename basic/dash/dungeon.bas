' Draws the maze as stonework, seen from above and a little in front.

CONST HALF_TILE = TILE_SIZE / 2
CONST BOARD_TOP = TOP_ROW * TILE_SIZE, BOARD_BOTTOM = (BOTTOM_ROW + 1) * TILE_SIZE - 2

SUB DrawWalls
  FOR y = maze.top TO MIN(maze.bottom, BOTTOM_ROW - 1)
    FOR x = maze.left TO maze.right
      DrawFloor x * TILE_SIZE, y * TILE_SIZE
    NEXT
  NEXT
  Patch FLOOR_INK, maze.left * TILE_SIZE, maze.bottom * TILE_SIZE, WidthOf(maze) * TILE_SIZE, 8
  FOR y = maze.top - 1 TO maze.bottom
    FOR x = maze.left - 1 TO maze.right
      IF IsBlock(x, y) THEN DrawBlock x, y
    NEXT
  NEXT
  DrawFences
  DrawLair
  HangTorches
END SUB

SUB DrawFence(x, y, across, tall)
  Patch STEEL, x, y - 1, across + 2, tall + 2
  Patch BRICK_INK, x, y + tall + 1, across + 2, 2
END SUB

' A block shows its top, or its brick face if nothing stands in front of it.
SUB DrawBlock(column, row)
  DIM x = column * TILE_SIZE + HALF_TILE, y = row * TILE_SIZE + HALF_TILE
  IF IsBlock(column, row + 1) THEN
    Patch STONE_INK, x, y, 8, 8
    Weather x, y, (column * 7 + row * row * 3 + 7) MOD 11
    IF NOT IsBlock(column, row - 1) THEN Patch STEEL, x, y, 8, 1
    IF NOT IsBlock(column - 1, row) THEN Patch STEEL, x, y, 1, 8
    IF NOT IsBlock(column + 1, row) THEN Patch BRICK_INK, x + 7, y, 1, 8
  ELSE
    DrawBricks x, y, BRICK_INK
    Patch STEEL, x, y - 1, 8, 1
    Patch BLACK, x, y + 8, 8, 2
  END IF
END SUB

' The joints between the slabs on top of a wall, and now and then a chip.
SUB Weather(x, y, wear)
  DIM isOddRow = (y \ TILE_SIZE) MOD 2
  Patch BRICK_INK, x, y + 7, 8, 1
  IF ((x + HALF_TILE) \ TILE_SIZE) MOD 2 = isOddRow THEN Patch BRICK_INK, x + 3, y, 1, 7
  IF wear < 3 THEN Patch BRICK_INK, x + 5, y + 2 + wear, 2, 1
END SUB

' Two courses, eight pixels square.
SUB DrawBricks(x, y, ink)
  Patch FLOOR_INK, x, y, 8, 8
  Patch ink, x, y, 7, 3
  Patch ink, x, y + 4, 3, 3
  Patch ink, x + 4, y + 4, 4, 3
END SUB

' A rectangle, cut off at the edges of the board.
SUB Patch(ink, x, y, across, tall)
  DIM top = MAX(y, BOARD_TOP), bottom = MIN(y + tall - 1, BOARD_BOTTOM)
  IF x + across <= 0 OR top > bottom THEN EXIT SUB
  GCOLOR ink
  FILL MAX(x, 0), top, x + across - 1, bottom
END SUB

' The monsters' house has been drawn as a solid block. This digs it out and bars the gate.
SUB DrawLair
  DIM room AS Area, gate AS Area
  FindPixels house, room
  FOR brick = room.left TO room.right STEP TILE_SIZE
    DrawBricks brick, room.top - 1, BRICK_INK
  NEXT
  Patch BLACK, room.left, room.top + 6, WidthOf(room), HeightOf(room) - 6
  Patch STONE_INK, room.left - 4, room.bottom - 3, 4, 4
  Patch STONE_INK, room.right + 1, room.bottom - 3, 4, 4
  Patch STEEL, room.left - 4, room.bottom + 1, WidthOf(room) + 8, 1

  FindPixels door, gate
  DIM x = gate.left - HALF_TILE * stepX(outward), y = gate.top - HALF_TILE * stepY(outward)
  Patch BLACK, x, y, WidthOf(gate), HeightOf(gate) + 2
  FOR bar = x + 1 TO x + WidthOf(gate) - 1 STEP 3
    Patch BROWN, bar, y, 2, HeightOf(gate)
  NEXT
  Patch BROWN, x, y + 2, WidthOf(gate), 1
END SUB

' For these two, x and y are the top left pixel of a tile.
SUB DrawFloor(x, y)
  GCOLOR FLOOR_INK
  FILL x, y, x + TILE_SIZE - 1, y + TILE_SIZE - 1
  GCOLOR BLACK
  IF (y \ TILE_SIZE) MOD 2 = 0 THEN LINE x, y, x + 7, y
  IF (x \ TILE_SIZE + y \ (2 * TILE_SIZE)) MOD 2 = 0 THEN LINE x, y, x, y + 7
END SUB

SUB DrawFood(kind, x, y)
  IF kind = DOT THEN
    GCOLOR ORANGE
    FILL x + 3, y + 2, x + 4, y + 5
    FILL x + 2, y + 3, x + 5, y + 4
    GCOLOR GOLD
    FILL x + 3, y + 2, x + 4, y + 4
    FILL x + 2, y + 3, x + 3, y + 4
  ELSE
    DrawBall BLUE, x, y
    GCOLOR CYAN
    FILL x + 2, y + 1, x + 5, y + 5
    FILL x + 1, y + 2, x + 6, y + 4
    GCOLOR WHITE
    FILL x + 2, y + 2, x + 4, y + 3
  END IF
END SUB

' A wall right across the screen, as a backdrop.
SUB DrawBackWall(top, tilesHigh)
  FOR y = top TO top + (tilesHigh - 1) * TILE_SIZE STEP TILE_SIZE
    FOR x = 0 TO RIGHT_EDGE STEP TILE_SIZE
      DrawBricks x, y, BRICK_INK
    NEXT
  NEXT
  DrawLedge 0, top, SCREEN_WIDTH
  DrawLedge 0, top + tilesHigh * TILE_SIZE, SCREEN_WIDTH
  torchCount = 0
END SUB

SUB DrawLedge(x, y, across)
  Patch STONE_INK, x, y, across, 4
  Patch STEEL, x, y, across, 1
END SUB
