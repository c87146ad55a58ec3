' The board as it is in play. maze_reading.bas makes all of it from the maze's text.

CONST MAZE_ROWS = BOTTOM_ROW - TOP_ROW + 1, MOST_TILES = COLUMNS * MAZE_ROWS

ENUM FoodKind
  NO_FOOD, DOT, ENERGIZER
END ENUM

' One tile longer than a tunnel, so that its last tile has a neighbour to look at.
DIM isOpen(FIRST_COLUMN - 1 TO LAST_COLUMN + 1, ROWS)
DIM isSlow(FIRST_COLUMN - 1 TO LAST_COLUMN + 1, ROWS)
DIM isNoUp(FIRST_COLUMN - 1 TO LAST_COLUMN + 1, ROWS)
DIM food(FIRST_COLUMN - 1 TO LAST_COLUMN + 1, ROWS) AS FoodKind
DIM mapRow$(ROWS - 1)                  ' the same in letters, for tools and for a waiting player

DIM energizers(1 TO MOST_TILES) AS Point, energizerCount
DIM dotTotal, dotsLeft                 ' energizers count as dots
DIM hasTunnelOnScreen                  ' one whose hidden tiles are not beyond the screen's edge

' In pixels. They are constants for as long as one maze is in play.
DIM START_X, START_Y, FRUIT_X, FRUIT_Y, DOORSTEP_X, DOORSTEP_Y

FUNCTION CanGo(tile AS Point, way)
  RETURN isOpen(tile.x + stepX(way), tile.y + stepY(way))
END FUNCTION

SUB RemoveFood(x, y)
  food(x, y) = NO_FOOD
  mapRow$(y) = LEFT$(mapRow$(y), x) + "_" + MID$(mapRow$(y), x + 2)
  DEC dotsLeft
END SUB

FUNCTION DotsEaten
  RETURN dotTotal - dotsLeft
END FUNCTION

' A game's tables count dots for its usual maze. This is the same share of the one in play.
FUNCTION Scaled(dots)
  RETURN INT(dots * dotTotal / USUAL_DOTS + 0.5)
END FUNCTION
