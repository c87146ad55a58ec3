' Draws the maze as rounded, glowing outlines. A wall's edge runs through the middle of its
' tiles, which leaves a corridor two tiles wide for the actors.

CONST CORNER_RADIUS = 3.5

SUB DrawWalls
  FOR y = TOP_ROW TO BOTTOM_ROW
    FOR x = 0 TO COLUMNS - 1
      IF NOT isOpen(x, y) THEN DrawWallTile x, y
    NEXT
  NEXT
  DrawHouse
END SUB

SUB DrawWallTile(x, y)
  ' Which way is into the wall, from the corridor beside it: -1, 0 or 1. Open is -1.
  DIM inX = isOpen(x + 1, y) - isOpen(x - 1, y), inY = isOpen(x, y + 1) - isOpen(x, y - 1)
  IF inX <> 0 AND inY <> 0 THEN DrawCorner x, y, inX, inY, TRUE: EXIT SUB
  IF inX <> 0 OR inY <> 0 THEN DrawSide x, y, inX, inY: EXIT SUB

  FOR inY = -1 TO 1 STEP 2
    FOR inX = -1 TO 1 STEP 2
      IF isOpen(x - inX, y - inY) THEN DrawCorner x, y, inX, inY, FALSE: EXIT SUB
    NEXT
  NEXT
  GCOLOR WALL_FILL_INK
  FILL x * TILE_SIZE, y * TILE_SIZE, (x + 1) * TILE_SIZE - 1, (y + 1) * TILE_SIZE - 1
END SUB

SUB DrawSide(column, row, inX, inY)
  DIM x = column * TILE_SIZE, y = row * TILE_SIZE
  FOR i = 0 TO TILE_SIZE - 1
    GCOLOR WallInk(Depth(i, inX + inY))
    IF inX <> 0 THEN LINE x + i, y, x + i, y + 7 ELSE LINE x, y + i, x + 7, y + i
  NEXT
END SUB

SUB DrawCorner(column, row, inX, inY, isOuter)
  CONST R = CORNER_RADIUS
  FOR y = 0 TO TILE_SIZE - 1
    FOR x = 0 TO TILE_SIZE - 1
      DIM u = Depth(x, inX), v = Depth(y, inY)
      IF isOuter THEN
        GCOLOR WallInk(R - SQR(Distance(R - u, R - v)))
      ELSE
        GCOLOR WallInk(SQR(Distance(MAX(0, R + u), MAX(0, R + v))) - R)
      END IF
      PLOT column * TILE_SIZE + x, row * TILE_SIZE + y
    NEXT
  NEXT
END SUB

' How far a pixel of a tile lies behind the wall's edge.
FUNCTION Depth(pixel, inward)
  RETURN (pixel - 3.5) * inward - 0.5
END FUNCTION

FUNCTION WallInk(behindEdge)
  IF behindEdge < -0.5 THEN RETURN BLACK
  IF behindEdge < 0.5 THEN RETURN WALL_INK
  IF behindEdge < 1.5 THEN RETURN WALL_GLOW_INK
  RETURN WALL_FILL_INK
END FUNCTION

' The house has been drawn as a solid block. This hollows it out and hangs the door.
SUB DrawHouse
  CONST X = DOORSTEP_X, ROOF = DOORSTEP_Y + TILE_SIZE
  GCOLOR WALL_GLOW_INK
  RECT X - 25, ROOF + 2, X + 26, ROOF + 29
  GCOLOR BLACK
  FILL X - 24, ROOF + 3, X + 25, ROOF + 28
  GCOLOR WALL_INK
  FILL X - 8, ROOF, X + 9, ROOF + 2
  GCOLOR BLACK
  FILL X - 7, ROOF, X + 8, ROOF + 2
  GCOLOR PINK
  LINE X - 7, ROOF + 1, X + 8, ROOF + 1
END SUB

' For these two, x and y are the top left pixel of a tile.
SUB DrawFloor(x, y)
  GCOLOR BLACK
  FILL x, y, x + TILE_SIZE - 1, y + TILE_SIZE - 1
END SUB

SUB DrawFood(kind, x, y)
  IF kind = DOT THEN
    GCOLOR FOOD_INK
    FILL x + 3, y + 3, x + 4, y + 4
  ELSE
    DrawBall FOOD_INK, x, y
    GCOLOR WHITE
    FILL x + 2, y + 2, x + 3, y + 3
  END IF
END SUB
