' The name on the title, written with a fat round pen. Its C is Pac-Man himself.

' Points to join, as x and y.
LogoStrokes:
DATA 13, 26,  13, 0,  23, 0,  27, 2,  29, 5,  29, 10,  27, 13,  23, 15,  13, 15,  PEN_UP, 0
DATA 33, 26,  45, 0,  57, 26,  PEN_UP, 0,  36, 21,  54, 21,  PEN_UP, 0
DATA 117, 26,  117, 0,  130, 17,  143, 0,  143, 26,  PEN_UP, 0
DATA 154, 26,  166, 0,  178, 26,  PEN_UP, 0,  157, 21,  175, 21,  PEN_UP, 0
DATA 189, 26,  189, 0,  208, 26,  208, 0,  PEN_DONE, 0

SUB DrawLogo(top)
  DrawLettering 1, top + 2, RED
  DrawLettering 1, top + 1, ORANGE
  DrawLettering 0, top, YELLOW
END SUB

SUB DrawLettering(offsetX, top, ink)
  GCOLOR ink
  RESTORE LogoStrokes
  DrawStrokes offsetX, top
  DrawBigPacman offsetX + 79, top + 13
  DrawStroke offsetX + 97, top + 13, offsetX + 104, top + 13
END SUB

SUB Dab(x, y)
  FILL x - 3, y - 1, x + 2, y + 2
  FILL x - 2, y - 2, x + 1, y + 3
END SUB

SUB DrawBigPacman(x, y)
  CONST RADIUS = 15.7, JAW_SLOPE = 0.7, HINGE = 3
  FOR row = -INT(RADIUS) TO INT(RADIUS)
    DIM half = INT(SQR(RADIUS ^ 2 - row ^ 2))
    LINE x - half, y + row, x + MIN(half, ABS(row) / JAW_SLOPE - HINGE), y + row
  NEXT
END SUB
