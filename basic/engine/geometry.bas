' Tiles, pixels and directions. x grows to the right and y downward.

CONST COLUMNS = 28, ROWS = 36, TILE_SIZE = 8
CONST SCREEN_WIDTH = COLUMNS * TILE_SIZE, RIGHT_EDGE = SCREEN_WIDTH - 1
CONST CENTRE_X = 3, CENTRE_Y = 4       ' the pixel of a tile that counts as its centre
CONST TOP_ROW = 3, BOTTOM_ROW = 33     ' the rows above and below are for scores and lives

' A tunnel runs on for two hidden tiles at each end before it wraps round.
CONST HIDDEN_TILES = 2
CONST FIRST_COLUMN = -HIDDEN_TILES, LAST_COLUMN = COLUMNS - 1 + HIDDEN_TILES

' In the order that breaks a ghost's ties.
ENUM Direction
  NO_WAY = -1, UP, LEFT, DOWN, RIGHT
END ENUM

TYPE Point
  x, y
END TYPE

TYPE Area                              ' its edges are a part of it
  left, top, right, bottom
END TYPE

DIM maze AS Area                       ' in tiles
DIM lap AS Area                        ' the same with the hidden tiles

DIM stepX(UP TO RIGHT), stepY(UP TO RIGHT)
stepY(UP) = -1: stepX(LEFT) = -1: stepY(DOWN) = 1: stepX(RIGHT) = 1

FUNCTION Opposite(way)
  RETURN (way + 2) MOD 4
END FUNCTION

FUNCTION Clockwise(way)
  RETURN (way + 3) MOD 4
END FUNCTION

SUB SetPoint(p AS Point, x, y)
  p.x = x: p.y = y
END SUB

FUNCTION IsSame(a AS Point, b AS Point)
  RETURN a.x = b.x AND a.y = b.y
END FUNCTION

SUB SetArea(a AS Area, x0, y0, x1, y1)
  a.left = x0: a.top = y0: a.right = x1: a.bottom = y1
END SUB

FUNCTION WidthOf(a AS Area)
  RETURN a.right - a.left + 1
END FUNCTION

FUNCTION HeightOf(a AS Area)
  RETURN a.bottom - a.top + 1
END FUNCTION

FUNCTION IsWithin(a AS Area, x, y)
  RETURN x >= a.left AND x <= a.right AND y >= a.top AND y <= a.bottom
END FUNCTION

' The pixel at the middle of some tiles. For an even number it lies between two.
SUB FindMiddle(tiles AS Area, at AS Point)
  at.x = (tiles.left + tiles.right) * TILE_SIZE / 2 + CENTRE_X
  at.y = (tiles.top + tiles.bottom) * TILE_SIZE / 2 + CENTRE_Y
END SUB

SUB FindPixels(tiles AS Area, pixels AS Area)
  SetArea pixels, tiles.left * TILE_SIZE, tiles.top * TILE_SIZE, _
    (tiles.right + 1) * TILE_SIZE - 1, (tiles.bottom + 1) * TILE_SIZE - 1
END SUB

' Moves on to the next tile, through a tunnel if need be.
SUB StepTile(tile AS Point, way)
  tile.x += stepX(way)
  tile.y += stepY(way)
  IF tile.x < lap.left OR tile.x > lap.right THEN tile.x -= stepX(way) * WidthOf(lap)
  IF tile.y < lap.top OR tile.y > lap.bottom THEN tile.y -= stepY(way) * HeightOf(lap)
END SUB

' An actor is a point, and occupies the tile that holds that point.
SUB FindTile(at AS Point, tile AS Point)
  tile.x = INT(at.x / TILE_SIZE)
  tile.y = INT(at.y / TILE_SIZE)
END SUB

' Moves a point by one pixel, through a tunnel if need be, and updates its tile.
SUB Advance(at AS Point, tile AS Point, way)
  IF stepX(way) <> 0 THEN
    at.x += stepX(way)
    tile.x = INT(at.x / TILE_SIZE)
    IF tile.x >= lap.left THEN IF tile.x <= lap.right THEN EXIT SUB
    at.x -= stepX(way) * WidthOf(lap) * TILE_SIZE
  ELSE
    at.y += stepY(way)
    tile.y = INT(at.y / TILE_SIZE)
    IF tile.y >= lap.top THEN IF tile.y <= lap.bottom THEN EXIT SUB
    at.y -= stepY(way) * HeightOf(lap) * TILE_SIZE
  END IF
  FindTile at, tile
END SUB

' How far a point is to the right of its tile's centre, and below it.
FUNCTION OffCentreX(at AS Point)
  RETURN (at.x AND (TILE_SIZE - 1)) - CENTRE_X
END FUNCTION

FUNCTION OffCentreY(at AS Point)
  RETURN (at.y AND (TILE_SIZE - 1)) - CENTRE_Y
END FUNCTION

FUNCTION IsAtCentre(at AS Point)
  RETURN (at.x AND (TILE_SIZE - 1)) = CENTRE_X AND (at.y AND (TILE_SIZE - 1)) = CENTRE_Y
END FUNCTION
