' Designs a maze. The same name always gives the same maze.
'
' The designer sketches plans for a while, keeps the one that the critic likes best, and writes it
' out in the letters of any other maze. Read the files in this order.

INCLUDE "dice.bas"
INCLUDE "pieces.bas"
INCLUDE "plan.bas"
INCLUDE "jigsaw.bas"
INCLUDE "critic.bas"
INCLUDE "lettering.bas"

CONST DESIGNER_PATIENCE = 120          ' pieces to try: about seven plans, in under a frame
CONST NO_PLAN_YET = 1E9

' Fills mazeRow$ and mazeHeight.
SUB DesignMaze(name$)
  IF poseCount = 0 THEN UnpackPieces
  SeedDice name$
  ' These are settled first, or the critic's favourites would be in every maze.
  DIM narrowColumn = Roll(1, 3), tunnels = Roll(1, 2)

  DIM best AS FloorPlan, fewestMarks = NO_PLAN_YET
  piecesTried = 0
  DO
    BeginPlan narrowColumn, tunnels
    INC piecesTried                    ' so that patience runs out even if nothing fits
    IF NOT CanFinishJigsaw(FIRST_PIECE, 1) THEN CONTINUE
    DIM marks = BlackMarks()
    IF marks < fewestMarks THEN best = plan: fewestMarks = marks
  LOOP UNTIL piecesTried >= DESIGNER_PATIENCE
  IF fewestMarks = NO_PLAN_YET THEN REFUSE "These pieces cannot fill a maze. Add a small one."
  plan = best
  WriteMaze
END SUB
