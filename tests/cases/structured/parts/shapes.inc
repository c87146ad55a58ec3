INCLUDE "units.inc"

FUNCTION Area (tiles)
  RETURN (tiles * TileSize) ^ 2
END FUNCTION
