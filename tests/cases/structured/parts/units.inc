CONST TileSize = 8
PRINT "units"
