' The name on the title, written with a fat round pen. Its C is Pac-Man himself.

CONST PEN_UP = -1, PEN_DONE = -2

' Points to join, as x and y.
LogoStrokes:
DATA 22, 24,  22, 0,  31, 0,  35, 2,  37, 5,  37, 9,  35, 12,  31, 14,  22, 14,  PEN_UP, 0
DATA 43, 24,  52, 0,  61, 24,  PEN_UP, 0,  46, 18,  58, 18,  PEN_UP, 0
DATA 118, 24,  118, 0,  129, 16,  140, 0,  140, 24,  PEN_UP, 0
DATA 151, 24,  160, 0,  169, 24,  PEN_UP, 0,  154, 18,  166, 18,  PEN_UP, 0
DATA 180, 24,  180, 0,  199, 24,  199, 0,  PEN_DONE, 0

SUB DrawLogo(top)
  DrawLettering 2, top + 3, RED
  DrawLettering 1, top + 1, ORANGE
  DrawLettering 0, top, YELLOW
END SUB

SUB DrawLettering(offsetX, top, ink)
  DIM x, y, lastX = PEN_UP, lastY
  GCOLOR ink
  RESTORE LogoStrokes
  DO
    READ x, y
    IF x >= 0 AND lastX >= 0 THEN DrawStroke offsetX + lastX, top + lastY, offsetX + x, top + y
    lastX = x: lastY = y
  LOOP UNTIL x = PEN_DONE
  DrawBigPacman offsetX + 83, top + 12, 15.5, 0.7
  DrawStroke offsetX + 102, top + 12, offsetX + 106, top + 12
END SUB

SUB DrawStroke(x0, y0, x1, y1)
  DIM steps = MAX(ABS(x1 - x0), ABS(y1 - y0))
  FOR i = 0 TO steps
    DIM x = INT(x0 + (x1 - x0) * i / steps + 0.5), y = INT(y0 + (y1 - y0) * i / steps + 0.5)
    FILL x - 3, y - 1, x + 3, y + 1
    FILL x - 2, y - 2, x + 2, y + 2
    FILL x - 1, y - 3, x + 1, y + 3
  NEXT
END SUB

' On the bitmap, in the present colour, facing right. `slope` is that of his jaws.
SUB DrawBigPacman(x, y, radius, slope)
  FOR row = -INT(radius) TO INT(radius)
    DIM half = INT(SQR(radius * radius - row * row)), jaw = half
    IF slope > 0 THEN jaw = MIN(half, ABS(row) / slope - radius / 5)
    IF x + jaw >= 0 THEN LINE MAX(0, x - half), y + row, x + jaw, y + row
  NEXT
END SUB
