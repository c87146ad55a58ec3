' The name on the title. Its letters are walls, in the colours of the maze under them.

CONST LOGO_LEFT = 9, LETTER_PITCH = 24, LOGO_LETTERS = 9

' Points to join, as x and y, with a line for each letter.
LogoStrokes:
DATA 0, 0,  0, 20,  14, 20,  PEN_DONE, 0
DATA 0, 20,  0, 0,  14, 0,  14, 20,  PEN_UP, 0,  0, 11,  14, 11,  PEN_DONE, 0
DATA 0, 10,  14, 10,  14, 20,  0, 20,  0, 0,  11, 0,  11, 10,  PEN_DONE, 0
DATA 0, 0,  0, 10,  14, 10,  14, 0,  PEN_UP, 0,  7, 10,  7, 20,  PEN_DONE, 0
DATA 0, 20,  0, 0,  14, 0,  14, 10,  0, 10,  PEN_UP, 0,  9, 10,  9, 20,  14, 20,  PEN_DONE, 0
DATA 0, 0,  14, 0,  PEN_UP, 0,  7, 0,  7, 20,  PEN_UP, 0,  0, 20,  14, 20,  PEN_DONE, 0
DATA 0, 20,  0, 0,  14, 20,  14, 0,  PEN_DONE, 0
DATA 0, 0,  14, 0,  PEN_UP, 0,  7, 0,  7, 20,  PEN_DONE, 0
DATA 0, 0,  0, 20,  PEN_UP, 0,  0, 10,  14, 10,  PEN_UP, 0,  14, 0,  14, 20,  PEN_DONE, 0

DIM penRadius

SUB DrawLogo(top)
  DrawLettering top, WALL_INK, 2
  DrawLettering top, WALL_GLOW_INK, 1
END SUB

SUB DrawLettering(top, ink, radius)
  GCOLOR ink
  penRadius = radius
  RESTORE LogoStrokes
  FOR letter = 0 TO LOGO_LETTERS - 1
    DrawStrokes LOGO_LEFT + letter * LETTER_PITCH, top
  NEXT
END SUB

SUB Dab(x, y)
  FILL x - penRadius, y - penRadius, x + penRadius, y + penRadius
END SUB
