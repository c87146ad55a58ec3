' Tiles, pixels and directions. x grows to the right and y downward.

CONST COLUMNS = 28, ROWS = 36, TILE_SIZE = 8
CONST SCREEN_WIDTH = COLUMNS * TILE_SIZE, RIGHT_EDGE = SCREEN_WIDTH - 1
CONST CENTRE_X = 3, CENTRE_Y = 4       ' the pixel of a tile that counts as its centre

' A tunnel runs on for two hidden tiles at each side before it wraps round.
CONST FIRST_COLUMN = -2, LAST_COLUMN = COLUMNS + 1
CONST WRAP_COLUMNS = LAST_COLUMN - FIRST_COLUMN + 1

' In the order that breaks a ghost's ties.
ENUM Direction
  NO_WAY = -1, UP, LEFT, DOWN, RIGHT
END ENUM

TYPE Point
  x, y
END TYPE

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

FUNCTION WrappedColumn(column)
  RETURN (column - FIRST_COLUMN + WRAP_COLUMNS) MOD WRAP_COLUMNS + FIRST_COLUMN
END FUNCTION

' An actor is a point, and occupies the tile that holds that point.
SUB FindTile(at AS Point, tile AS Point)
  tile.x = INT(at.x / TILE_SIZE)
  tile.y = INT(at.y / TILE_SIZE)
END SUB

' Moves a point by one pixel, through the tunnel if need be, and updates its tile.
SUB Advance(at AS Point, tile AS Point, way)
  at.x = at.x + stepX(way)
  at.y = at.y + stepY(way)
  FindTile at, tile
  IF tile.x < FIRST_COLUMN OR tile.x > LAST_COLUMN THEN
    at.x = at.x - stepX(way) * WRAP_COLUMNS * TILE_SIZE
    FindTile at, tile
  END IF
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
