' The plan of a maze: nine cells by nine, inside a frame. Each cell belongs to a wall, and a
' corridor runs wherever two walls meet. A border between walls never just stops, so no plan has a
' dead end.
'
' This file begins a plan with what is not a piece: the lanes, the frame and the house.

CONST PLAN_SIZE = 9, MIDDLE_COLUMN = 5
CONST HOUSE_ROW = 4                    ' the upper of its two
CONST HIGHEST_START_ROW = 7
CONST PLAN_TILES_ACROSS = 28, PLAN_TILES_DOWN = 31

' The frame is cut at each tunnel, and its parts are FRAME_WALL, FRAME_WALL - 1 and so on.
' Pieces are numbered up from FIRST_PIECE.
CONST FRAME_WALL = -1, NO_WALL = 0, HOUSE_WALL = 1, FIRST_PIECE = 2

TYPE FloorPlan
  wall(0 TO PLAN_SIZE + 1, 0 TO PLAN_SIZE + 1)
  laneX(0 TO PLAN_SIZE)                ' the tiles that run to the right of each column of cells
  laneY(0 TO PLAN_SIZE)                ' and under each row
  narrowColumn
  pieces(BAR_FAMILY TO U_FAMILY)       ' how many of each family it has
END TYPE

DIM plan AS FloorPlan

SUB BeginPlan(narrowColumn, tunnels)
  DIM blank AS FloorPlan
  plan = blank
  plan.narrowColumn = narrowColumn
  SpaceLanes
  BuildFrame tunnels
  AddStems
  FOR row = HOUSE_ROW TO HOUSE_ROW + 1
    SetWall MIDDLE_COLUMN - 1, row, HOUSE_WALL
    SetWall MIDDLE_COLUMN, row, HOUSE_WALL
  NEXT
END SUB

' Lanes are three tiles apart, which makes a wall two thick. The screen is a tile too narrow for
' that on each side, and a tile too tall, so one column gives way and one row takes up the slack.
SUB SpaceLanes
  DIM tallRows() = {1, 1, 2, 3, 8, 9}, tallRow = tallRows(Roll(0, UBOUND(tallRows)))
  FOR column = 0 TO MIDDLE_COLUMN - 1
    plan.laneX(column) = 1 + 3 * column
    IF column >= plan.narrowColumn THEN DEC plan.laneX(column)
    plan.laneX(PLAN_SIZE - column) = PLAN_TILES_ACROSS - 1 - plan.laneX(column)
  NEXT
  FOR row = 0 TO PLAN_SIZE
    plan.laneY(row) = 1 + 3 * row
    IF row >= tallRow THEN INC plan.laneY(row)
  NEXT
END SUB

SUB BuildFrame(tunnels)
  FOR i = 0 TO PLAN_SIZE + 1
    SetWall 0, i, FRAME_WALL
    SetWall i, 0, FRAME_WALL
    SetWall i, PLAN_SIZE + 1, FRAME_WALL
  NEXT
  IF tunnels = 1 THEN
    CutTunnel Roll(2, 6)
  ELSE
    DIM upper = Roll(2, 3)
    CutTunnel upper
    CutTunnel Roll(upper + 3, 7)
  END IF
END SUB

' Parts the frame under a row, and makes it bulge on both sides, to give the tunnel some length.
SUB CutTunnel(rowAbove)
  DIM lowerPart = plan.wall(0, rowAbove) - 1
  FOR row = rowAbove + 1 TO PLAN_SIZE
    SetWall 0, row, lowerPart
  NEXT
  FOR column = 0 TO MIDDLE_COLUMN
    SetWall column, PLAN_SIZE + 1, lowerPart
  NEXT
  AddBulge rowAbove
  AddBulge rowAbove + 1
END SUB

' A bulge is one cell deep or two, but must leave more than the narrow column beside the house.
SUB AddBulge(row)
  SetWall 1, row, plan.wall(0, row)
  IF plan.narrowColumn < 3 AND Roll(1, 2) = 1 THEN SetWall 2, row, plan.wall(0, row)
END SUB

' A stem grows in from the frame, and breaks up the long corridor at the top or the bottom.
SUB AddStems
  DIM column = Roll(3, MIDDLE_COLUMN + 1)
  IF column <> plan.narrowColumn THEN SetWall MIN(column, MIDDLE_COLUMN), 1, FRAME_WALL
  column = Roll(3, 8)
  IF column <> plan.narrowColumn AND column < MIDDLE_COLUMN THEN
    SetWall column, PLAN_SIZE, plan.wall(column, PLAN_SIZE + 1)
  END IF
END SUB

' Whatever is done to one half is done to the other.
SUB SetWall(column, row, wall)
  plan.wall(column, row) = wall
  plan.wall(PLAN_SIZE + 1 - column, row) = wall
END SUB

FUNCTION IsGap(column, row)
  RETURN plan.wall(column, row) = NO_WALL
END FUNCTION

' Pac-Man starts in the middle, under this row. If no lane crosses sooner, the last one does.
FUNCTION StartRow
  DIM row = HIGHEST_START_ROW
  DO UNTIL IsOpenUnder(MIDDLE_COLUMN, row)
    INC row
  LOOP
  RETURN row
END FUNCTION

' Whether a corridor runs down the right of a cell, and whether one runs along its foot.
FUNCTION IsOpenBeside(column, row)
  RETURN plan.wall(column, row) <> plan.wall(column + 1, row)
END FUNCTION

FUNCTION IsOpenUnder(column, row)
  RETURN plan.wall(column, row) <> plan.wall(column, row + 1)
END FUNCTION
