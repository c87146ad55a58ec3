' Lettering, written in strokes of the game's own pen: Dab.

CONST PEN_UP = -1, PEN_DONE = -2

' Joins the points of the DATA being read, each an x and a y.
SUB DrawStrokes(originX, originY)
  DIM x, y, lastX = PEN_UP, lastY
  DO
    READ x, y
    IF x >= 0 AND lastX >= 0 THEN
      DrawStroke originX + lastX, originY + lastY, originX + x, originY + y
    END IF
    lastX = x: lastY = y
  LOOP UNTIL x = PEN_DONE
END SUB

SUB DrawStroke(x0, y0, x1, y1)
  DIM steps = MAX(ABS(x1 - x0), ABS(y1 - y0))
  FOR i = 0 TO steps
    Dab INT(x0 + (x1 - x0) * i / steps + 0.5), INT(y0 + (y1 - y0) * i / steps + 0.5)
  NEXT
END SUB
