' Writes a plan out as the engine reads a maze: a row of letters for each row of tiles.
' Only the left half is written, and the right half is its reflection.

CONST HALF_ACROSS = PLAN_TILES_ACROSS / 2

DIM letters$(0 TO HALF_ACROSS - 1, 0 TO PLAN_TILES_DOWN - 1)

SUB WriteMaze
  WriteBlock "#", 0, 0, HALF_ACROSS - 1, PLAN_TILES_DOWN - 1
  WriteCorridors
  WriteTunnels
  WriteHouse
  WriteEnergizer Roll(1, 2), 1
  WriteEnergizer Roll(PLAN_SIZE - 1, PLAN_SIZE), PLAN_SIZE
  letters$(HALF_ACROSS - 1, plan.laneY(StartRow())) = "P"

  mazeHeight = PLAN_TILES_DOWN
  FOR y = 0 TO mazeHeight - 1
    DIM row$
    FOR x = HALF_ACROSS - 1 TO 0 STEP -1
      row$ = letters$(x, y) + row$ + letters$(x, y)
    NEXT
    mazeRow$(y + 1) = row$
  NEXT
END SUB

SUB WriteCorridors
  FOR row = 0 TO PLAN_SIZE
    FOR column = 0 TO MIDDLE_COLUMN
      DIM x = plan.laneX(column), y = plan.laneY(row)
      IF IsOpenBeside(column, row) THEN WriteBlock ".", x, plan.laneY(row - 1), x, y
      IF column = 0 THEN CONTINUE
      IF IsOpenUnder(column, row) THEN WriteBlock ".", plan.laneX(column - 1), y, x, y
    NEXT
  NEXT
END SUB

' A tunnel runs from the edge to the first turning.
SUB WriteTunnels
  FOR row = 1 TO PLAN_SIZE
    IF NOT IsOpenUnder(0, row) THEN CONTINUE
    DIM column, y = plan.laneY(row)
    DO UNTIL IsOpenBeside(column, row) OR IsOpenBeside(column, row + 1)
      INC column
    LOOP
    WriteBlock "t", 0, y, plan.laneX(column) - 1, y
  NEXT
END SUB

' There are no dots round the house, nor on the ways that lead up to it.
SUB WriteHouse
  FOR y = plan.laneY(HOUSE_ROW - 2) + 1 TO plan.laneY(HOUSE_ROW + 2) - 1
    FOR x = plan.laneX(MIDDLE_COLUMN - 3) + 1 TO HALF_ACROSS - 1
      IF letters$(x, y) = "." THEN letters$(x, y) = "_"
    NEXT
  NEXT
  DIM roof = plan.laneY(HOUSE_ROW - 1) + 1
  WriteBlock "h", plan.laneX(MIDDLE_COLUMN - 2) + 2, roof + 1, HALF_ACROSS - 1, roof + 3
  letters$(HALF_ACROSS - 1, roof) = "="
  letters$(HALF_ACROSS - 1, plan.laneY(HOUSE_ROW + 1)) = "F"   ' where READY! is written
END SUB

' An energizer is near a corner, on the outer corridor, and between two turnings.
SUB WriteEnergizer(row, cornerRow)
  IF NOT IsOpenBeside(0, row) THEN row = cornerRow
  letters$(plan.laneX(0), plan.laneY(row) - Roll(1, 2)) = "o"
END SUB

SUB WriteBlock(letter$, x0, y0, x1, y1)
  FOR y = y0 TO y1
    FOR x = x0 TO MIN(x1, HALF_ACROSS - 1)
      letters$(x, y) = letter$
    NEXT
  NEXT
END SUB
