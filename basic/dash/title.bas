' The title: the name on a torchlit wall, the monsters one by one, and a chase underneath.

CONST CAST_ROW = 13, CHARACTER_COLUMN = 12
CONST PARADE_GAP = 20, ORB_COLUMN = 24

' Points to join, as x and y.
MythicStrokes:
DATA 0, 20,  2, 18,  2, 2,  0, 0,  PEN_UP, 0,  2, 2,  4, 0,  12, 13,  20, 0,  20, 18,  22, 20
DATA PEN_UP, 0,  28, 0,  36, 11,  44, 0,  PEN_UP, 0,  36, 11,  36, 20,  PEN_UP, 0
DATA 51, 2,  53, 0,  69, 0,  PEN_UP, 0,  60, 0,  60, 18,  62, 20,  PEN_UP, 0
DATA 76, 0,  77, 2,  77, 20,  PEN_UP, 0,  77, 10,  90, 10,  PEN_UP, 0,  90, 0,  90, 18,  92, 20
DATA PEN_UP, 0,  99, 0,  101, 2,  101, 18,  103, 20,  PEN_UP, 0
DATA 125, 3,  121, 0,  115, 0,  111, 5,  111, 15,  116, 20,  121, 20,  125, 17,  PEN_DONE, 0

DashStrokes:
DATA 0, 0,  14, 0,  22, 8,  22, 20,  14, 28,  0, 28,  PEN_UP, 0,  4, 0,  4, 28,  PEN_UP, 0
DATA 29, 28,  32, 26,  42, 0,  52, 26,  55, 28,  PEN_UP, 0,  35, 18,  49, 18,  PEN_UP, 0
DATA 80, 4,  76, 0,  67, 0,  63, 4,  63, 9,  80, 18,  80, 24,  76, 28,  66, 28,  62, 24,  PEN_UP, 0
DATA 89, 0,  91, 2,  91, 28,  PEN_UP, 0,  91, 14,  108, 14,  PEN_UP, 0,  108, 0,  108, 26,  111, 28
DATA PEN_DONE, 0

SUB DrawTitle
  DrawBackWall BOARD_TOP, 9
  HangTorch 16, 56
  HangTorch 200, 56
  DrawName 2, BLACK
  DrawName 1, BROWN
  DrawName 0, GOLD
  DrawLedge 0, PARADE_Y + 7, SCREEN_WIDTH
  FOR column = 1 TO ORB_COLUMN - 1
    DrawFood DOT, column * TILE_SIZE, PARADE_Y - CENTRE_Y
  NEXT
  DrawFood ENERGIZER, ORB_COLUMN * TILE_SIZE, PARADE_Y - CENTRE_Y
END SUB

SUB DrawName(offset, ink)
  GCOLOR ink
  RESTORE MythicStrokes
  DrawStrokes 49 + offset, 33 + offset
  RESTORE DashStrokes
  DrawStrokes 56 + offset, 61 + offset
END SUB

' A broad nib, held aslant.
SUB Dab(x, y)
  FILL x - 2, y, x, y + 1
  FILL x, y - 1, x + 2, y
END SUB

SUB DrawHeading(text$)
  WriteLarge 0.75, BROWN, text$
  WriteLarge 0.5, GOLD, text$
  DrawLedge 0, BOARD_TOP, SCREEN_WIDTH
  torchCount = 0
END SUB

SUB RunTitle
  IntroduceCast CAST_ROW, CHARACTER_COLUMN
  IF phaseFrames > PARADE_START THEN Parade phaseFrames - PARADE_TURN
END SUB

' He gathers the coins with the monsters at his heels. At the orb t is 0, and they all turn tail.
SUB Parade(t)
  DIM x = ORB_COLUMN * TILE_SIZE + CENTRE_X - ABS(t), heading = RIGHT
  IF t > 0 THEN heading = LEFT
  ShowPacman x, PARADE_Y, heading, MouthAt(phaseFrames)
  IF x >= 0 THEN Patch BLACK, x - x MOD TILE_SIZE, PARADE_Y - CENTRE_Y, TILE_SIZE, TILE_SIZE
  FOR who = BLINKY TO lastGhost
    IF NOT isCast(who) THEN CONTINUE FOR
    DIM worn = who, y = PARADE_Y
    IF t > 0 THEN worn = BLUE_COAT: y = y - Hop(t, 4 * who, 4 * who + 20, 8)
    ShowGhost who, x - (PlaceInCast(who) + 1.5) * PARADE_GAP, y, heading, worn, phaseFrames
  NEXT
END SUB
