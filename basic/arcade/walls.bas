' Draws the maze as rounded, glowing outlines. A wall's edge runs through the middle of its
' tiles, which leaves a corridor two tiles wide for the actors.

CONST CORNER_RADIUS = 3.5

ENUM CornerKind
  OUTER, INNER
END ENUM

' The inks of a corner whose wall lies down and to the right.
DIM cornerInk(OUTER TO INNER, TILE_SIZE - 1, TILE_SIZE - 1)

' There are few kinds of tile, so each is drawn once and then copied.
SUB DrawWalls
  DIM drawnAt(15)                      ' its address in the bitmap, for each kind
  ShapeCorners
  FOR y = maze.top TO maze.bottom
    FOR x = maze.left TO maze.right
      IF isOpen(x, y) THEN CONTINUE FOR
      DIM kind = WallKind(x, y), address = (y * SCREEN_WIDTH + x) * TILE_SIZE
      IF drawnAt(kind) > 0 THEN CopyTile drawnAt(kind), address: CONTINUE FOR
      DrawWallTile x, y
      drawnAt(kind) = address
    NEXT
  NEXT
  DrawFences
  DrawHouse
END SUB

' A bit for each of its quarters that lies in the wall's body. TRUE is -1.
FUNCTION WallKind(x, y)
  DIM upper = IsBlock(x - 1, y - 1) + 2 * IsBlock(x, y - 1)
  RETURN -(upper + 4 * IsBlock(x - 1, y) + 8 * IsBlock(x, y))
END FUNCTION

SUB CopyTile(source, target)
  CONST BITMAP = 3
  BLITCOPY BITMAP, source, SCREEN_WIDTH, BITMAP, target, SCREEN_WIDTH, TILE_SIZE, TILE_SIZE
END SUB

' Its shape comes from which of its four quarters lie in the wall's body.
SUB DrawWallTile(x, y)
  DIM upLeft = -IsBlock(x - 1, y - 1), upRight = -IsBlock(x, y - 1)
  DIM downLeft = -IsBlock(x - 1, y), downRight = -IsBlock(x, y)
  ' Which way is into the wall: -1, 0 or 1.
  DIM inX = SGN(upRight + downRight - upLeft - downLeft)
  DIM inY = SGN(downLeft + downRight - upLeft - upRight)
  SELECT CASE upLeft + upRight + downLeft + downRight
    CASE 1: DrawCorner x, y, inX, inY, OUTER
    CASE 2
      IF upLeft <> downRight THEN DrawSide x, y, inX, inY: EXIT SUB
      DrawCorner x, y, 1 - 2 * upLeft, -1, OUTER    ' two corners that just touch
      DrawCorner x, y, 2 * upLeft - 1, 1, OUTER
    CASE 3: DrawCorner x, y, inX, inY, INNER
    CASE 4
      GCOLOR WALL_FILL_INK
      FILL x * TILE_SIZE, y * TILE_SIZE, (x + 1) * TILE_SIZE - 1, (y + 1) * TILE_SIZE - 1
  END SELECT
END SUB

SUB DrawFence(x, y, across, tall)
  GCOLOR WALL_INK
  FILL x, y, x + across + 1, y + tall + 1
END SUB

SUB DrawSide(column, row, inX, inY)
  DIM x = column * TILE_SIZE, y = row * TILE_SIZE
  FOR i = 0 TO TILE_SIZE - 1
    GCOLOR WallInk(Depth(i, inX + inY))
    IF inX <> 0 THEN LINE x + i, y, x + i, y + 7 ELSE LINE x, y + i, x + 7, y + i
  NEXT
END SUB

SUB ShapeCorners
  CONST R = CORNER_RADIUS
  FOR y = 0 TO TILE_SIZE - 1
    FOR x = 0 TO TILE_SIZE - 1
      DIM u = Depth(x, 1), v = Depth(y, 1)
      cornerInk(OUTER, x, y) = WallInk(R - SQR(Distance(R - u, R - v)))
      cornerInk(INNER, x, y) = WallInk(SQR(Distance(MAX(0, R + u), MAX(0, R + v))) - R)
    NEXT
  NEXT
END SUB

SUB DrawCorner(column, row, inX, inY, kind)
  DIM originX = column * TILE_SIZE + 3.5 * (1 - inX), originY = row * TILE_SIZE + 3.5 * (1 - inY)
  FOR y = 0 TO TILE_SIZE - 1
    FOR x = 0 TO TILE_SIZE - 1
      DIM ink = cornerInk(kind, x, y)
      IF ink <> BLACK THEN GCOLOR ink: PLOT originX + x * inX, originY + y * inY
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
  DIM room AS Area, bar AS Area
  FindPixels house, room
  GCOLOR WALL_GLOW_INK
  RECT room.left - 2, room.top - 2, room.right + 2, room.bottom + 2
  FillAround BLACK, room, 1, 1

  ' The door is a line, just behind the wall's edge.
  FindPixels door, bar
  DIM isLevel = ABS(stepY(outward)), isUpright = ABS(stepX(outward))
  IF isLevel THEN bar.top += 3.5 - 1.5 * stepY(outward): bar.bottom = bar.top
  IF isUpright THEN bar.left += 3.5 - 1.5 * stepX(outward): bar.right = bar.left
  FillAround WALL_INK, bar, 1, 1
  FillAround BLACK, bar, isUpright, isLevel
  FillAround PINK, bar, 0, 0
END SUB

SUB FillAround(ink, a AS Area, marginX, marginY)
  GCOLOR ink
  FILL a.left - marginX, a.top - marginY, a.right + marginX, a.bottom + marginY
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
