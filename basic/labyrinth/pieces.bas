' The box of pieces that walls are made of. Draw another here, and it turns up in the mazes.
'
' A picture has a slash between its rows. A piece has no hole, since that would shut a corridor
' in, and no zigzag, which would be one tile thick in the narrow column.

ENUM PieceFamily
  BAR_FAMILY, L_FAMILY, T_FAMILY, PLUS_FAMILY, U_FAMILY
END ENUM

Pieces:
'    family       appeal  picture
DATA BAR_FAMILY,    4,    "##"
DATA BAR_FAMILY,   16,    "###"
DATA L_FAMILY,     40,    "##/#."
DATA L_FAMILY,     30,    "###/#.."
DATA L_FAMILY,     20,    "###/#../#.."
DATA T_FAMILY,    120,    "###/.#."
DATA T_FAMILY,     50,    "###/.#./.#."
DATA PLUS_FAMILY, 250,    ".#./###/.#."
DATA U_FAMILY,     16,    "###/#.#"
DATA NO_MORE_PIECES

CONST NO_MORE_PIECES = -1
CONST PIECE_SPAN = 3                   ' the most cells across or down
CONST MOST_CELLS = PIECE_SPAN * PIECE_SPAN, MOST_POSES = 80

' A piece, turned one way. Its cells are in reading order, and are measured from the first.
TYPE PiecePose
  family AS PieceFamily
  appeal
  size
  across(1 TO MOST_CELLS), down(1 TO MOST_CELLS)
  reach                                ' the farthest across
  outline$                             ' the same for two poses that look the same
END TYPE

DIM poses(1 TO MOST_POSES) AS PiecePose, poseCount

SUB UnpackPieces
  DIM family, appeal, picture$
  poseCount = 0
  RESTORE Pieces
  READ family
  DO UNTIL family = NO_MORE_PIECES
    READ appeal, picture$
    FOR turn = 0 TO 7
      AddPose family, appeal, picture$, turn
    NEXT
    READ family
  LOOP
END SUB

SUB AddPose(family, appeal, picture$, turn)
  DIM pose AS PiecePose, firstX, firstY
  pose.family = family
  pose.appeal = appeal
  FOR y = 0 TO PIECE_SPAN - 1
    FOR x = 0 TO PIECE_SPAN - 1
      IF NOT IsInPicture(picture$, turn, x, y) THEN CONTINUE
      IF pose.size = 0 THEN firstX = x: firstY = y
      INC pose.size
      pose.across(pose.size) = x - firstX
      pose.down(pose.size) = y - firstY
      pose.reach = MAX(pose.reach, x - firstX)
      pose.outline$ += STR$(x - firstX) + STR$(y - firstY)
    NEXT
  NEXT
  FOR i = 1 TO poseCount
    IF poses(i).outline$ = pose.outline$ THEN EXIT SUB
  NEXT
  INC poseCount
  poses(poseCount) = pose
END SUB

FUNCTION Covers(pose AS PiecePose, across, down)
  FOR i = 1 TO pose.size
    IF pose.across(i) = across AND pose.down(i) = down THEN RETURN TRUE
  NEXT
  RETURN FALSE
END FUNCTION

' The three bits of a turn flip the picture across, down and about its diagonal.
FUNCTION IsInPicture(picture$, turn, x, y)
  IF turn AND 1 THEN x = PIECE_SPAN - 1 - x
  IF turn AND 2 THEN y = PIECE_SPAN - 1 - y
  IF turn AND 4 THEN SWAP x, y
  DIM stride = INSTR(picture$ + "/", "/")
  RETURN x < stride AND MID$(picture$, y * stride + x + 1, 1) = "#"
END FUNCTION
