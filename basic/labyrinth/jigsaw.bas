' Fills the plan with pieces, as one would a jigsaw: cover the first gap with a piece that fits,
' and take it out again if the rest cannot be done. Each gap has only so many pieces to try, so
' the search always ends.

DIM piecesTried                        ' a measure of the work done

' Lays the piece with this number, and all that follow it. There is no gap above the given row.
FUNCTION CanFinishJigsaw(wall, row)
  DIM column
  IF NOT FindsGap(column, row) THEN RETURN TRUE

  DIM choices(1 TO MOST_POSES), count
  FOR i = 1 TO poseCount
    IF PoseFits(poses(i), column, row) THEN INC count: choices(count) = i
  NEXT

  DO WHILE count > 0
    DIM pick = PickByAppeal(choices, count), chosen = choices(pick)
    INC piecesTried
    LayPose poses(chosen), column, row, wall
    INC plan.pieces(poses(chosen).family)
    IF NOT HasHopelessGap(row) THEN
      IF CanFinishJigsaw(wall + 1, row) THEN RETURN TRUE
    END IF
    DEC plan.pieces(poses(chosen).family)
    LayPose poses(chosen), column, row, NO_WALL
    choices(pick) = choices(count)
    DEC count
  LOOP
  RETURN FALSE
END FUNCTION

' Moves to the first empty cell in reading order, if there is one.
FUNCTION FindsGap(BYREF column, BYREF row)
  DO WHILE row <= PLAN_SIZE
    FOR x = 1 TO MIDDLE_COLUMN
      IF IsGap(x, row) THEN column = x: RETURN TRUE
    NEXT
    INC row
  LOOP
  RETURN FALSE
END FUNCTION

' Whether a cell has been cut off, so that no piece can cover it. To see that early saves most of
' the search.
FUNCTION HasHopelessGap(topRow)
  FOR row = topRow TO MIN(topRow + PIECE_SPAN, PLAN_SIZE)
    FOR column = 1 TO MIDDLE_COLUMN
      IF NOT IsGap(column, row) THEN CONTINUE
      IF IsGap(column - 1, row) OR IsGap(column + 1, row) THEN CONTINUE
      IF column = plan.narrowColumn THEN RETURN TRUE
      IF NOT IsGap(column, row - 1) AND NOT IsGap(column, row + 1) THEN RETURN TRUE
    NEXT
  NEXT
  RETURN FALSE
END FUNCTION

FUNCTION PoseFits(pose AS PiecePose, column, row)
  FOR i = 2 TO pose.size
    DIM x = MAX(0, column + pose.across(i))
    IF plan.wall(x, row + pose.down(i)) <> NO_WALL THEN RETURN FALSE
  NEXT
  IF IsThinAt(pose, plan.narrowColumn - column) THEN RETURN FALSE
  RETURN NOT IsLopsidedAt(pose, MIDDLE_COLUMN - column)
END FUNCTION

' The narrow column is one tile wide. A piece may lie across it or end in it, but not run down it.
FUNCTION IsThinAt(pose AS PiecePose, narrow)
  FOR i = 1 TO pose.size
    IF pose.across(i) <> narrow THEN CONTINUE
    DIM down = pose.down(i)
    IF NOT Covers(pose, narrow - 1, down) AND NOT Covers(pose, narrow + 1, down) THEN RETURN TRUE
  NEXT
  RETURN FALSE
END FUNCTION

' A piece that reaches the middle column must be its own reflection.
FUNCTION IsLopsidedAt(pose AS PiecePose, middle)
  IF pose.reach < middle THEN RETURN FALSE
  FOR i = 1 TO pose.size
    IF NOT Covers(pose, 2 * middle - pose.across(i), pose.down(i)) THEN RETURN TRUE
  NEXT
  RETURN FALSE
END FUNCTION

' Draws lots. A piece loses appeal with each of its family that is in the plan already.
FUNCTION PickByAppeal(choices(), count)
  DIM allLots, winner
  FOR i = 1 TO count
    DIM laid = plan.pieces(poses(choices(i)).family)
    DIM lots = 1 + poses(choices(i)).appeal \ (1 + laid)
    allLots += lots
    IF Roll(1, allLots) <= lots THEN winner = i
  NEXT
  RETURN winner
END FUNCTION

SUB LayPose(pose AS PiecePose, column, row, wall)
  FOR i = 1 TO pose.size
    SetWall column + pose.across(i), row + pose.down(i), wall
  NEXT
END SUB
