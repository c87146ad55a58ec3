' The board, read from the game's MazeRows:
'   # wall   . dot   o energizer   _ bare path   t tunnel   = door   h house

CONST TOP_ROW = 3, BOTTOM_ROW = 33     ' the rows above and below are for scores and lives
CONST MOST_ENERGIZERS = 8

ENUM FoodKind
  NO_FOOD, DOT, ENERGIZER
END ENUM

' One column wider than the tunnel, so that its last tile has a neighbour to look at.
DIM isOpen(FIRST_COLUMN - 1 TO LAST_COLUMN + 1, ROWS - 1)
DIM isSlow(FIRST_COLUMN - 1 TO LAST_COLUMN + 1, ROWS - 1)
DIM isNoUp(FIRST_COLUMN TO LAST_COLUMN, ROWS - 1)
DIM food(FIRST_COLUMN TO LAST_COLUMN, ROWS - 1) AS FoodKind

DIM energizers(1 TO MOST_ENERGIZERS) AS Point, energizerCount
DIM dotTotal, dotsLeft                 ' energizers count as dots

SUB LoadMaze
  DIM row$, count, x, y
  dotTotal = 0: energizerCount = 0
  RESTORE MazeRows
  FOR y = TOP_ROW TO BOTTOM_ROW
    READ row$
    FOR x = 0 TO COLUMNS - 1
      LoadTile x, y, MID$(row$, x + 1, 1)
    NEXT
    IF isSlow(0, y) THEN ExtendTunnel y
  NEXT
  dotsLeft = dotTotal

  RESTORE NoUpTiles
  READ count
  FOR i = 1 TO count
    READ x, y
    isNoUp(x, y) = TRUE
  NEXT
END SUB

SUB LoadTile(x, y, symbol$)
  SELECT CASE symbol$
    CASE "#", "=", "h": EXIT SUB
    CASE "t": isSlow(x, y) = TRUE
    CASE ".": food(x, y) = DOT
    CASE "o"
      food(x, y) = ENERGIZER
      INC energizerCount
      SetPoint energizers(energizerCount), x, y
  END SELECT
  isOpen(x, y) = TRUE
  IF food(x, y) <> NO_FOOD THEN INC dotTotal
END SUB

SUB ExtendTunnel(y)
  FOR x = FIRST_COLUMN - 1 TO LAST_COLUMN + 1
    IF x < 0 OR x >= COLUMNS THEN isOpen(x, y) = TRUE: isSlow(x, y) = SLOW_OUT_OF_SIGHT
  NEXT
END SUB

FUNCTION CanGo(tile AS Point, way)
  RETURN isOpen(tile.x + stepX(way), tile.y + stepY(way))
END FUNCTION

FUNCTION DotsEaten
  RETURN dotTotal - dotsLeft
END FUNCTION
